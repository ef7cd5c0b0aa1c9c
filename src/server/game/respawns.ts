import type { Queue } from "../../core/respawn";

export function hasRespawns(): boolean {
  return Game.Server.RespawnManager !== undefined;
}

/** One for each team, if the round has respawns. */
export function respawnStates(): RespawnState[] {
  const states: RespawnState[] = [];
  const byTeam = Game.Server.RespawnManager?.teamSpecificStates;
  if (byTeam !== undefined) for (const [, state] of byTeam) states.push(state);
  return states;
}

let phases: Record<string, EnumValue | undefined> | undefined;

export function queueOf(state: RespawnState, session: GameSession): Queue {
  phases ??= LuaUserData.CreateEnumTable("Barotrauma.Networking.RespawnManager+State");
  const phase = state.CurrentState;
  const away = phase === phases.Transporting ? "out" : "leaving";
  return {
    shuttle: phase === phases.Waiting ? "ready" : away,
    counting: state.RespawnCountdownStarted,
    pending: state.PendingRespawnCount,
    required: state.RequiredRespawnCount,
    interval: Game.ServerSettings.RespawnInterval,
    roundAge: session.RoundDuration,
  };
}

/** As `UpdateWaiting` does when its countdown ends. */
export function dispatch(state: RespawnState): void {
  Game.Server.RespawnManager?.DispatchShuttle(state);
  state.RespawnCountdownStarted = false;
}

/** As `UpdateTransporting` does when somebody else needs the shuttle. */
export function recallShuttle(state: RespawnState): void {
  const { Server } = Game;
  if (state.ReturnCountdownStarted || Server.RespawnManager === undefined) return;
  state.ReturnCountdownStarted = true;
  Server.CreateEntityEvent(Server.RespawnManager, undefined);
}
