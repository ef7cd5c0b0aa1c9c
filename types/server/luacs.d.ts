/** @noSelf @global Game */
interface GameApi {
  readonly Server: GameServer;
  readonly ServerSettings: ServerSettings;
  readonly NetLobbyScreen: NetLobbyScreen;
  GetEnabledContentPackages(): ContentPackage[];
  /** @feature commands */
  AddCommand(name: string, help: string, run: (this: void, words: string[]) => void): void;
  SendDirectChatMessage(from: string, text: string, body: undefined, type: EnumValue, to: Client): void;
  Log(line: string, type: EnumValue): void;
  SaveGame(path: string): void;
  LoadCampaign(path: string): void;
  EndGame(): void;
}

/** @noSelf @global Networking @feature network */
interface NetworkingApi {
  Receive(
    name: string,
    callback: (this: void, message: ReadMessage, client: Client | undefined) => void,
  ): void;
  Send(message: WriteMessage, to: NetworkConnection): void;
}

/** @enum */
declare const CharacterTeamType: Record<"Team1" | "Team2", EnumValue>;
/** @enum */
declare const CauseOfDeathType: Record<"Disconnected", EnumValue>;
/** @enum */
declare const ChatMessageType: Record<"Default", EnumValue>;
/** @enum */
declare const ClientPermissions: Record<"ManageSettings" | "ManageBotTalents" | "ServerLog", EnumValue>;
/** @enum */
declare const ServerLogMessageType: Record<"ServerMessage", EnumValue>;
/** @enum */
declare const AbilityEffectType: Record<"OnRoundEnd", EnumValue>;
/** @enum */
declare const AbilityFlags: Record<"RetainExperienceForNewCharacter", EnumValue>;

/** @noSelf @clr Barotrauma.ContentPackage */
interface ContentPackage {
  readonly Name: string;
}

/** @noSelf @clr Barotrauma.Identifier */
interface Identifier {
  readonly Value: string;
}
/** @noSelf @clr Barotrauma.Identifier @static */
interface IdentifierStatics {
  __new(text: string): Identifier;
}
declare const Identifier: IdentifierStatics;

/** @noSelf @global File @feature files */
interface FileApi {
  DirectoryExists(path: string): boolean;
  GetFiles(folder: string): string[];
}

/** @noSelf @global Hook @feature authors */
interface HookApi {
  Call(event: string, a: unknown, b: unknown, c?: unknown): unknown;
}

/** @noSelf */
interface UserDataApi {
  IsTargetType(value: unknown, type: string): boolean;
}
