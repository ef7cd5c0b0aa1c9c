import { Clr, Dictionary, enumOf, plain } from "../clr";
import type { Engine } from "./engine";
import { Team } from "./enums";

export const RespawnPhase = enumOf(["Waiting", "Transporting", "Returning"]);

/** `RespawnManager` with no shuttle. Its countdown goes by the wall clock, and so never ends in a test. */
export class Respawns extends Clr {
  readonly clr = ["Barotrauma.Networking.RespawnManager"];
  readonly state = plain("Barotrauma.Networking.RespawnManager+TeamSpecificState", {
    TeamID: Team.Team1,
    CurrentState: RespawnPhase.Waiting,
    PendingRespawnCount: 0,
    RequiredRespawnCount: 1,
    RespawnCountdownStarted: false,
    ReturnCountdownStarted: false,
  });

  constructor(private readonly game: Engine) {
    super();
  }

  get teamSpecificStates(): unknown {
    const { state, game } = this;
    state.PendingRespawnCount = game.server.ConnectedClients.filter((each) =>
      game.rounds.isDueRespawn(each),
    ).length;
    state.RespawnCountdownStarted = state.PendingRespawnCount > 0 && (game.session?.RoundDuration ?? 0) >= 60;
    return new Dictionary([[Team.Team1, state]]);
  }

  DispatchShuttle(): void {
    this.game.rounds.respawn();
  }
}
