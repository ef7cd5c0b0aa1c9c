import { alertsOfFall } from "../../core/death";
import type { Activity } from "../crew/activity";
import type { Crew } from "../crew/crew";
import { livingBody } from "../crew/member";
import { isBorrowing } from "../crew/players";
import type { Player } from "../crew/players";
import type { Chat } from "../game/chat";
import type { ServerPlatform } from "../game/features";
import type { Grace } from "./grace";
import type { Presence } from "./presence";
import type { Sync } from "./sync";

function isDown({ home, driving }: Player): boolean {
  return home !== undefined && livingBody(driving) === undefined;
}

/**
 * The mod's only recurring work: one look a second, and only while someone is borrowing, down or awaited.
 * The game's shortest wait before it ends a round is two seconds, so that is often enough to hold it open.
 */
export class Watch {
  readonly wake: (this: void) => void;
  private readonly hold: (this: void, crew: Crew | undefined) => unknown;
  private readonly holdIfExpired: (this: void, crew: Crew | undefined) => unknown;

  constructor(
    platform: ServerPlatform,
    private readonly sync: Sync,
    private readonly activity: Activity,
    private readonly presence: Presence,
    grace: Grace,
    private readonly chat: Chat,
  ) {
    this.wake = platform.timer("switching", "watch", 1, () => this.look());
    this.hold = platform.guard("grace", "watch", (crew: Crew | undefined) => grace.hold(crew));
    this.holdIfExpired = platform.guard("grace", "end", (crew: Crew | undefined) =>
      grace.holdIfExpired(crew),
    );
  }

  /** As the game is about to end the round. */
  holdsRoundOpen(): boolean {
    const holds = this.holdIfExpired(this.sync.update()) === true;
    if (holds) this.wake();
    return holds;
  }

  wakeIfNeeded(crew: Crew | undefined): void {
    if (crew?.phase !== "playing") return;
    const { all } = crew.players;
    if (all.some((player) => this.presence.isWatched(player) || isDown(player))) this.wake();
  }

  private look(): void {
    const crew = this.sync.update();
    let again = false;
    if (crew?.phase === "playing")
      for (const player of crew.players.all) {
        if (this.presence.look(crew, player) || isDown(player)) again = true;
        this.lookAtHome(player);
      }
    if (this.hold(crew) === true || again) this.wake();
  }

  private lookAtHome(player: Player): void {
    const { home, round } = player;
    const down = home?.body?.IsKnockedDown === true && isBorrowing(player);
    const wasDown = round.homeWasDown === true;
    if (home === undefined || down === wasDown) return;
    round.homeWasDown = down;
    if (alertsOfFall({ down, wasDown, lives: livingBody(home) !== undefined }, this.activity.settings))
      this.chat.say(player, "alert.down", { name: home.name });
  }
}
