// What the game sends to clients.

/** @noSelf @clr Barotrauma.Networking.GameServer @feature screens */
interface GameServer {
  readonly RespawnManager: RespawnManager | undefined;
  readonly EntityEventManager: ServerEntityEventManager;
  /** @feature switching */
  CreateEntityEvent(entity: Character | RespawnManager, data: EventData | undefined): void;
  /** @hiddenMethod */
  ClientWrite(client: Client): void;
  /** @feature console */
  SendConsoleMessage(text: string, client: Client): void;
}
type EventData = { readonly __event: unique symbol };

/** @noSelf @clr Barotrauma.Character @feature screens */
interface Character {
  healthUpdateTimer: number;
}

/** @noSelf @clr Barotrauma.MultiPlayerCampaign @feature screens */
interface MultiPlayerCampaign {
  IncrementLastUpdateIdForFlag(flag: EnumValue | undefined): void;
  SendCrewState(): void;
}

/** @noSelf @clr Barotrauma.Networking.IReadMessage */
interface ReadMessage {
  ReadBoolean(): boolean;
}

/** @noSelf @clr Barotrauma.Networking.ServerEntityEventManager @feature screens */
interface ServerEntityEventManager {
  readonly UniqueEvents: ServerEntityEvent[];
}

/** @noSelf @clr Barotrauma.Networking.ServerEntityEvent @feature screens */
interface ServerEntityEvent {
  /** From game 1.15. @unprobed */
  readonly PluginContentPackageHash: object;
  SetData(data: EventData): void;
}

/** @noSelf @clr Barotrauma.Networking.ServerEntityEvent @static @feature screens */
interface ServerEntityEventStatics {
  __new(entity: Character | undefined, id: number, plugin?: object): ServerEntityEvent;
}

/** @noSelf @clr Barotrauma.Character+ControlEventData @static */
interface ControlEventDataStatics {
  __new(owner: Client): EventData;
}

/** @noSelf @clr Barotrauma.Character+AddToCrewEventData @static @feature screens */
interface AddToCrewEventDataStatics {
  __new(team: EnumValue, items: never[]): EventData;
}

/** @noSelf @clr Barotrauma.Character+UpdateMoneyEventData @static @feature screens */
interface UpdateMoneyEventDataStatics {
  /** Reflection does not list a struct's default constructor. @unprobed */
  __new(): EventData;
}

/** @noSelf @clr Barotrauma.DebugConsole @static @feature console */
interface DebugConsoleStatics {
  NewMessage(line: string): void;
}

/** @noSelf @clr Barotrauma.Networking.ServerSettings @feature console */
interface ServerSettings {
  readonly SaveServerLogs: boolean;
  readonly ServerLog: ServerLog;
}

/** @noSelf @clr Barotrauma.Networking.ServerLog @feature console */
interface ServerLog {
  WriteLine(line: string, type: EnumValue, toConsole: boolean): void;
}

/** @noSelf @clr Barotrauma.Networking.Client @feature signing */
interface Client {
  readonly ChatMsgQueue: ChatMessage[];
}

/** @noSelf @clr Barotrauma.Networking.ChatMessage @feature signing */
interface ChatMessage {
  Text: string;
  readonly Sender: Character | undefined;
}

/** @noSelf @clr Barotrauma.Wallet @feature screens */
interface Wallet {
  DequeueAndMergeTransactions(id: number): WalletTransaction;
  ForceUpdate(): void;
}

/** Declared so that the older LuaCs can hand one over. @noSelf @clr Barotrauma.NetWalletTransaction @feature screens */
interface WalletTransaction {
  readonly Info: object;
}

interface Statics {
  "Character+AddToCrewEventData": AddToCrewEventDataStatics;
  "Character+ControlEventData": ControlEventDataStatics;
  "Character+UpdateMoneyEventData": UpdateMoneyEventDataStatics;
  DebugConsole: DebugConsoleStatics;
  "Networking.ServerEntityEvent": ServerEntityEventStatics;
}
