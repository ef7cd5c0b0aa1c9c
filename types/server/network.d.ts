/** @noSelf @clr Barotrauma.Networking.GameServer */
interface GameServer {
  readonly ConnectedClients: Client[];
  SetClientCharacter(client: Client, body: Character | undefined): void;
  /** @hiddenSetter @feature grace */
  EndRoundTimer: number;
  /** @feature grace */
  readonly EndRoundDelay: number;
}

/** @noSelf @clr Barotrauma.Networking.ServerSettings */
interface ServerSettings {
  readonly RespawnMode: EnumValue;
  readonly IronmanModeActive: boolean;
  readonly AllowBotTakeoverOnPermadeath: boolean;
  /** Proposed for a later game. @unprobed */
  readonly AllowControllingBots: boolean;
  readonly KarmaEnabled: boolean;
  readonly AutoRestartInterval: number;
  AutoRestartTimer: number;
}

/** @noSelf @clr Barotrauma.Networking.Client */
interface Client {
  readonly SessionId: SessionId;
  readonly Name: string;
  readonly AccountId: AccountId | undefined;
  readonly Connection: NetworkConnection;
  readonly Language: LanguageIdentifier;
  readonly TeamID: EnumValue;
  readonly InGame: boolean;
  readonly NeedsMidRoundSync: boolean;
  HasSpawned: boolean;
  SpectateOnly: boolean;
  UsingFreeCam: boolean;
  WaitForNextRoundRespawn: boolean | undefined;
  Character: Character | undefined;
  CharacterInfo: CharacterInfo | undefined;
  HasPermission(permission: EnumValue): boolean;

  TryTakeOverBot(body: Character): boolean;
}

/** @noSelf @clr Barotrauma.LanguageIdentifier */
interface LanguageIdentifier {
  readonly Value: Identifier;
}

/** @noSelf @clr Barotrauma.Networking.NetworkConnection */
interface NetworkConnection {
  readonly Endpoint: Endpoint;
}

/** @noSelf @clr Barotrauma.Networking.Endpoint */
interface Endpoint {
  readonly Address: Address;
}

/** @noSelf @clr Barotrauma.Networking.Address */
interface Address {
  readonly StringRepresentation: string;
}

/** @noSelf @clr Barotrauma.Networking.AccountId */
interface AccountId {
  readonly StringRepresentation: string;
}

/** @noSelf @clr Barotrauma.NetLobbyScreen */
interface NetLobbyScreen {
  readonly SelectedModeIdentifier: Identifier;
}
