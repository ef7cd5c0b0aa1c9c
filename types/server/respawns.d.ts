/** @noSelf @clr Barotrauma.Networking.RespawnManager @feature respawns */
interface RespawnManager {
  /** @hiddenField */
  readonly teamSpecificStates: LuaMap<EnumValue, RespawnState>;
  DispatchShuttle(state: RespawnState): void;
}

/** @noSelf @clr Barotrauma.Networking.RespawnManager+TeamSpecificState @feature respawns */
interface RespawnState {
  readonly TeamID: EnumValue;
  readonly CurrentState: EnumValue;
  readonly PendingRespawnCount: number;
  readonly RequiredRespawnCount: number;
  RespawnCountdownStarted: boolean;
  ReturnCountdownStarted: boolean;
}

/** @noSelf @clr Barotrauma.Networking.ServerSettings @feature respawns */
interface ServerSettings {
  readonly RespawnInterval: number;
}

/** @noSelf @clr Barotrauma.GameSession @feature respawns */
interface GameSession {
  readonly RoundDuration: number;
}
