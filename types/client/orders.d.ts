/** @noSelf @clr Barotrauma.Character @feature orders */
interface Character {
  readonly IsPlayer: boolean;
  readonly AIController: AIController | undefined;
}
type AIController = { readonly __ai: unique symbol };

/** @noSelf @clr Barotrauma.AICharacter @feature orders */
interface Character {
  SetAI(ai: AIController | undefined): void;
}

/** @noSelf @clr Barotrauma.CrewManager @feature orders */
interface CrewManager {
  GetCharacters(): LuaIterable<Character>;
}
