/** @noSelf @global Game */
interface GameApi {
  readonly IsMultiplayer: boolean;
  readonly Client: GameClient;
}

/** @noSelf @global Networking @feature network */
interface NetworkingApi {
  Receive(name: string, callback: (this: void, message: ReadMessage) => void): void;
  Send(message: WriteMessage): void;
}

/** @noSelf @clr Barotrauma.Networking.GameClient */
interface GameClient {
  readonly SessionId: number;
  /** Unlike `Character.Controlled`, this can be a corpse. */
  readonly Character: Character | undefined;
  /** @feature styling */
  readonly ConnectedClients: LuaIterable<Client>;
  /** @feature panel */
  HasPermission(permission: EnumValue | undefined): boolean;
}

/** @noSelf @clr Barotrauma.Networking.Client @feature styling */
interface Client {
  readonly SessionId: number;
  readonly Name: string;
}

/** @noSelf @clr Barotrauma.Character */
interface Character {
  readonly Name: string;
  /** @feature hiring */
  readonly IsBot: boolean;
  /** @feature tidying */
  readonly SelectedItem: Item | undefined;
  /** @feature tidying */
  readonly SelectedCharacter: Character | undefined;
  /** @feature styling */
  readonly Wallet: Wallet;
  /** The seconds that are left of it. @feature styling */
  readonly Stun: number;
}

/** @noSelf @clr Barotrauma.Wallet @feature styling */
interface Wallet {
  readonly Balance: number;
}

/** @noSelf @clr Barotrauma.CharacterInfo @feature hiring */
interface CharacterInfo {
  readonly Character: Character | undefined;
}

/** @noSelf @clr Barotrauma.Entity @static */
interface EntityStatics {
  FindEntityByID(id: number): unknown;
}

/** @noSelf @clr Barotrauma.Item @feature tidying */
interface Item {
  /** An extension method in the rewritten LuaCs. @unprobed */
  GetComponentString(name: string): unknown;
}

/** @noSelf @clr Barotrauma.Inventory @static @feature tidying */
interface InventoryStatics {
  readonly DraggingItems: Item[];
}

/** @noSelf @clr Barotrauma.GameSession @feature tidying */
interface GameSession {
  readonly DeathPrompt: DeathPrompt | undefined;
  /** @feature styling */
  readonly Campaign: unknown;
}

/** @noSelf @clr Barotrauma.GameSession @static @feature tidying */
interface GameSessionStatics {
  readonly TabMenuInstance: TabMenu | undefined;
}

/** @noSelf @clr Barotrauma.ConversationAction @static */
interface ConversationActionStatics {
  readonly IsDialogOpen: boolean;
}

/** @noSelf @clr Barotrauma.CoroutineManager @static */
interface CoroutineManagerStatics {
  IsCoroutineRunning(name: string): boolean;
}

/** @noSelf @clr Barotrauma.TextManager @static */
interface TextManagerStatics {
  Get(tag: string): LocalizedString;
  /** @feature styling */
  FormatCurrency(amount: number): LocalizedString;
}

/** The static sides of the game's types. */
interface Statics {
  ChatBox: ChatBoxStatics;
  ConversationAction: ConversationActionStatics;
  CoroutineManager: CoroutineManagerStatics;
  DeathPrompt: DeathPromptStatics;
  Entity: EntityStatics;
  GameSession: GameSessionStatics;
  GameSettings: GameSettingsStatics;
  GUI: GUIStatics;
  HintManager: HintManagerStatics;
  Inventory: InventoryStatics;
  KeyOrMouse: KeyOrMouseStatics;
  PlayerInput: PlayerInputStatics;
  TabMenu: TabMenuStatics;
  TextManager: TextManagerStatics;
}
