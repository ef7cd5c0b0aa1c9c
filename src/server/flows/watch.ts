import type { Activity } from "../crew/activity";
import type { Crew } from "../crew/crew";
import type { Chat } from "../game/chat";
import type { ServerPlatform } from "../game/features";
import { lookAtHome } from "./alerts";
import type { Grace } from "./grace";
import type { Presence } from "./presence";
import type { Respawn } from "./respawn";
import type { Sync } from "./sync";

/**
 * The mod's only recurring work: one look a second, and only while someone is borrowing, down or awaited.
 * The game's shortest wait before it ends a round is two seconds, so that is often enough to hold it open.
 */
export class Watch {
  readonly wake: (this: void) => void;

  constructor(
    private readonly platform: ServerPlatform,
    private readonly sync: Sync,
    private readonly activity: Activity,
    private readonly presence: Presence,
    private readonly grace: Grace,
    private readonly respawn: Respawn,
    private readonly chat: Chat,
  ) {
    this.wake = platform.timer("switching", "watch", 1, () => this.look());
  }

  /** As the game is about to end the round. */
  holdsRoundOpen(): boolean {
    const crew = this.sync.update();
    const holds = this.platform.part("grace", () => this.grace.holdIfExpired(crew)) === true;
    if (holds) this.wake();
    return holds;
  }

  wakeIfNeeded(crew: Crew | undefined): void {
    if (crew?.phase !== "playing") return;
    for (const player of crew.players.all) {
      const { home } = player;
      if (this.presence.isWatched(player) || (home !== undefined && (player.driving !== home || home.dead))) {
        this.wake();
        return;
      }
    }
  }

  private look(): void {
    const { platform, presence } = this;
    const crew = this.sync.update();
    let [again, bodiless, away] = [false, false, false];
    for (const player of crew?.phase === "playing" ? crew.players.all : []) {
      const { home, driving } = player;
      if (presence.look(crew as Crew, player)) again = true;
      if (home === undefined ? driving !== undefined : home.dead || home.body === undefined) bodiless = true;
      else if (driving !== home) away = true;
    }
    if (crew !== undefined && bodiless) platform.part("respawns", () => this.respawn.look(crew));
    else this.respawn.forget();
    if (crew !== undefined && away && this.activity.settings.alerts === "on")
      platform.part("alerts", () => this.warn(crew));
    if (platform.part("grace", () => this.grace.hold(crew)) === true || again || bodiless || away)
      this.wake();
  }

  private warn({ players }: Crew): void {
    for (const player of players.all)
      if (player.driving !== undefined && player.driving !== player.home) lookAtHome(this.chat, player);
  }
}
