import type { Play } from "../world/play";
import type { Cast } from "./cast";

export interface Stage {
  readonly play: Play;
  readonly lobby: LuaSet<string>;
}

/** One kind of step. Each word of a step must be among those that the same place in `words` offers. */
export interface Move {
  readonly weight: number;
  /** Whether it is part of a campaign in which nobody switches, which must go as in the unmodded game. */
  readonly plain?: boolean;
  /** Whether it may make a bot a player's home. */
  readonly adopts?: boolean;
  readonly words: (this: void, cast: Cast) => (readonly string[])[];
  readonly run: (this: void, stage: Stage, a: string, b: string, cast: Cast) => void;
}

/** How often a run has really come to what takes luck to reach. */
export const reached = { guests: 0, posts: 0, adoptions: 0 };

/** They stay in that body: the excuse is "return to the discarded". */
export function hasDiscarded(play: Play, who: string): boolean {
  return (
    play.home(who) === "nobody" &&
    play.driving(who) !== "nobody" &&
    !play.ledger.isInCrew(play.mark(play.driving(who)))
  );
}

export function beginRound({ play, lobby }: Stage, begin: () => void): void {
  for (const player of play.sight.players) lobby.delete(play.playerAt(player.seat));
  begin();
}
