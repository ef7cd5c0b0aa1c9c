// Where the game tells players from bots, or remembers a player by their body.

/** @noSelf @clr Barotrauma.Character */
interface Character {
  readonly IsHuman: boolean;
  readonly AIController: HumanAIController | undefined;
  readonly CurrentOrders: Order[];
  CheckTalents(when: EnumValue): void;
  /** @feature events */
  IsTraitor: boolean;
  /** @feature grabs */
  readonly AllowInput: boolean;
  /** @feature grabs */
  readonly AnimController: AnimController;
  /** @feature recipes */
  HasRecipeForItem(item: Identifier): boolean;
}

/** Only a body that was made with an AI has this. @noSelf @clr Barotrauma.AICharacter */
interface Character {
  SetAI(ai: HumanAIController | undefined): void;
}

/** @noSelf @clr Barotrauma.HumanAIController */
interface HumanAIController {
  readonly Character: Character;
  readonly ObjectiveManager: AIObjectiveManager;
  SetOrder(order: Order, speak: boolean): void;
  Reset(): void;
}

/** @noSelf @clr Barotrauma.HumanAIController @static */
interface HumanAIControllerStatics {
  __new(body: Character): HumanAIController;
}

/** @noSelf @clr Barotrauma.AIObjectiveManager */
interface AIObjectiveManager {
  readonly CurrentOrders: Order[];
}

/** @noSelf @clr Barotrauma.Order */
interface Order {
  GetDismissal(): Order;
}

/** @noSelf @clr Barotrauma.AnimController @feature grabs */
interface AnimController {
  readonly Character: Character;
  TargetMovement: Vector2;
  TargetDir: EnumValue;
  readonly FlipLockTime: number;
  LockFlipping(seconds: number): void;
}

/** @noSelf @clr Barotrauma.ItemPrefab @feature recipes */
interface ItemPrefab {
  readonly Identifier: Identifier;
}

/** @noSelf @clr Barotrauma.Networking.IReadMessage @feature protection */
interface ReadMessage {
  ReadRangedInteger(least: number, most: number): number;
}

/** @noSelf @clr Barotrauma.GameSession @feature events */
interface GameSession {
  readonly EventManager: EventManager;
}

/** @noSelf @clr Barotrauma.EventManager @feature events */
interface EventManager {
  /** There are other kinds too, which have no `Targets`. */
  readonly ActiveEvents: LuaIterable<ScriptedEvent>;
  EntitySpawned(body: Character): void;
}

/** @noSelf @clr Barotrauma.ScriptedEvent @feature events */
interface ScriptedEvent {
  readonly Targets: LuaMap<Identifier, Character[]>;
  GetTargets(tag: Identifier): Character[];
  AddTarget(tag: Identifier, body: Character): void;
}

/** @noSelf @clr Barotrauma.TraitorEvent @feature screens */
interface TraitorEvent extends ScriptedEvent {
  readonly Traitor: Client | undefined;
}

/** @noSelf @clr Barotrauma.TraitorManager @feature screens */
interface TraitorManager {
  SendCurrentState(event: TraitorEvent): void;
}

/** @noSelf @clr Barotrauma.Networking.GameServer @feature screens */
interface GameServer {
  readonly TraitorManager: TraitorManager;
}

interface Statics {
  HumanAIController: HumanAIControllerStatics;
}
