import { Campaign } from "../campaign/campaign";
import { depart } from "../campaign/departures";
import { identify } from "../campaign/identity";
import { Crew } from "./crew";
import type { Players } from "./players";

/** Follows the game from session to session and from round to round, by looking rather than by being told. */
export class Crews {
  /** The crew as last seen. Callbacks that run often look here first, which costs no call into the game. */
  last: Crew | undefined;
  onRefresh: (this: void, crew: Crew) => void = () => undefined;

  /** Unless `enabled`, there never is a crew, and nothing of the game's is read or written. */
  constructor(
    private readonly players: Players,
    private readonly enabled: boolean,
  ) {}

  /** The crew of the present session, whose index may be stale. */
  peek(): Crew | undefined {
    const session = this.enabled ? Game.GameSession : undefined;
    if (this.last !== undefined && this.last.session !== session) {
      this.last.closeRound(this.players.known);
      this.last = undefined;
    }
    if (session === undefined) return undefined;
    const started = Game.RoundStarted;
    if (this.last === undefined) {
      const game = session.Campaign;
      this.last = new Crew(session, game && new Campaign(session, game));
      // After a Lua reload in mid-round, there is no telling.
      this.last.switched = started;
    }
    const crew = this.last;
    if (!started && crew.phase !== "lobby") crew.closeRound(this.players.known);
    if (started && crew.phase === "lobby") {
      crew.phase = "playing";
      crew.stale = true;
    }
    return crew;
  }

  current(): Crew | undefined {
    const crew = this.peek();
    if (crew?.stale === true) this.refresh(crew);
    return crew;
  }

  /** Reads the game again whether or not a change is known: another mod may have made one. */
  fresh(): Crew | undefined {
    const crew = this.peek();
    if (crew !== undefined) this.refresh(crew);
    return crew;
  }

  private refresh(crew: Crew): void {
    // `takeCensus` has normally said so already.
    if (crew.phase === "playing" && (crew.session.RoundEnding || !crew.session.IsRunning))
      crew.phase = "ending";
    if (crew.phase === "ending") return;
    const { arrived, gone } = crew.refresh(this.players.connected());
    identify(crew, arrived);
    for (const member of gone) depart(crew, member);
    this.onRefresh(crew);
  }
}
