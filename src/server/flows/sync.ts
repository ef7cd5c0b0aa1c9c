import { Crew } from "../crew/crew";
import type { Players } from "../crew/players";
import { Campaign } from "../game/campaign";
import type { ServerPlatform } from "../game/features";
import { Minds } from "../game/minds";
import type { Rivals } from "../game/rivals";
import { depart } from "../store/departed";
import { Identity } from "../store/identity";

/**
 * Follows the game from session to session and from round to round, by looking rather than by being told. Reading
 * `crew` changes nothing. The methods bring it up to date, which gives newcomers ids and banks leavers' money.
 */
export class Sync {
  crew: Crew | undefined;
  identity: Identity | undefined;
  stale = true;
  /** Not the crew's, since bodies spawn before a new session has been noticed. */
  readonly minds = new Minds();
  readonly nobodySwitched: (this: void) => boolean = () => this.crew?.switched !== true;
  private readonly updateNextFrame: (this: void) => void;

  /** Beside a rival there is no crew, and nothing of the game's is read or written. */
  constructor(
    platform: ServerPlatform,
    private readonly players: Players,
    private readonly rivals: Rivals,
    private readonly onRead: (this: void, crew: Crew) => void,
  ) {
    this.updateNextFrame = platform.timer("switching", "resync", 0, () => this.update());
  }

  /** The game is about to change the crew, or just has. */
  soon(): void {
    this.stale = true;
    this.updateNextFrame();
  }

  /** Somebody is getting a body. While a round loads, the reading at its start will do for all of them. */
  spawning(): void {
    if (Game.RoundStarted) this.soon();
    else this.stale = true;
  }

  /** Reads the game again if a change is known. */
  update(): Crew | undefined {
    const crew = this.follow();
    if (crew !== undefined && this.stale) this.read(crew);
    return crew;
  }

  /** Reads it even if none is: another mod may have made one. */
  reread(): Crew | undefined {
    const crew = this.follow();
    if (crew !== undefined) this.read(crew);
    return crew;
  }

  /** Reads it and acts on it even if nothing differs: an error may have left something half done. */
  reconcile(): Crew | undefined {
    this.stale = true;
    return this.update();
  }

  /**
   * Fixes who is in the crew as a round begins to end. Whoever has left by now has left for good reason; any change
   * from here to the save is a fault, for the audit to find.
   */
  freeze(): void {
    if (this.crew?.phase === "playing") this.crew.phase = "ending";
  }

  private follow(): Crew | undefined {
    const session = this.rivals.current() === undefined ? Game.GameSession : undefined;
    const started = Game.RoundStarted;
    if (this.crew?.session !== session) {
      this.crew?.closeRound();
      const game = session?.Campaign;
      // After a Lua reload in mid-round, there is no telling whether anyone has switched.
      this.crew =
        session && new Crew(session, game && new Campaign(session, game), this.players, this.minds, started);
      this.crew?.campaign?.logVersion();
      this.identity = this.crew && new Identity(this.crew);
      this.stale = true;
    }
    const { crew } = this;
    if (crew === undefined || started === (crew.phase !== "lobby")) return crew;
    if (!started) crew.closeRound();
    crew.phase = started ? "playing" : "lobby";
    this.stale = true;
    return crew;
  }

  private read(crew: Crew): void {
    // The flows that end a round have normally said so already.
    if (crew.phase === "playing" && (crew.session.RoundEnding || !crew.session.IsRunning)) this.freeze();
    if (crew.phase === "ending") return;
    const expected = this.stale;
    this.stale = true;
    const differs = crew.reindex(expected);
    if (differs) {
      this.minds.forgetRemoved();
      this.identity?.identifyArrivals();
      for (const member of crew.leavers) depart(crew, member);
      crew.leavers = [];
    }
    this.stale = false;
    if (differs) this.onRead(crew);
  }
}
