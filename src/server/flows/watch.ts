import { mustBeWatched } from "../../core/presence";
import type { Activity } from "../crew/activity";
import type { Crew } from "../crew/crew";
import type { Player } from "../crew/players";
import type { Chat } from "../game/chat";
import type { ServerPlatform } from "../game/features";
import { lookAtHomes } from "./alerts";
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
    const watchesHomes = mustBeWatched("home", this.activity.settings);
    for (const { home, driving, round } of crew.players.all) {
      const isAtHome = driving === home && home?.dead !== true;
      if (isAtHome && round.awaited !== true && !(watchesHomes && home !== undefined)) continue;
      this.wake();
      return;
    }
  }

  private look(): void {
    const { platform, grace } = this;
    const crew = this.sync.update();
    const borrowers: Player[] = [];
    if (crew?.phase === "playing") {
      for (const player of crew.players.all) {
        const { round } = player;
        // Returning to the lobby fires no event, so it is looked for.
        if (round.awaited === true || round.arrived !== true || !player.client.InGame)
          this.presence.look(crew, player);
        if (player.driving !== player.home && player.driving !== undefined) borrowers.push(player);
      }
      if (borrowers.length > 0 && this.activity.settings.alerts === "on")
        platform.part("alerts", lookAtHomes, this.chat, borrowers);
      platform.part("respawns", () => this.respawn.look(crew, borrowers));
    }
    const holds = platform.part("grace", () => grace.hold(crew)) === true;
    if (holds || borrowers.length > 0) this.wake();
    else this.wakeIfNeeded(crew);
  }
}
