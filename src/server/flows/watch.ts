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
    const crew = this.sync.update();
    const borrowing = crew?.phase === "playing" && this.lookAtPlayers(crew);
    if (this.platform.part("grace", () => this.grace.hold(crew)) === true || borrowing) this.wake();
    else this.wakeIfNeeded(crew);
  }

  /** Returns whether any of them is borrowing. */
  private lookAtPlayers(crew: Crew): boolean {
    const [withHome, homeless]: [Player[], Player[]] = [[], []];
    for (const player of crew.players.all) {
      const { round } = player;
      // Returning to the lobby fires no event, so it is looked for.
      if (round.awaited === true || round.arrived !== true || !player.client.InGame)
        this.presence.look(crew, player);
      const { home, driving } = player;
      if (driving === home || driving === undefined) continue;
      if (home?.body === undefined || home.dead === true) homeless.push(player);
      else withHome.push(player);
    }
    if (withHome.length > 0 && this.activity.settings.alerts === "on")
      this.platform.part("alerts", lookAtHomes, this.chat, withHome);
    this.platform.part("respawns", () => this.respawn.look(crew, homeless));
    return withHome.length + homeless.length > 0;
  }
}
