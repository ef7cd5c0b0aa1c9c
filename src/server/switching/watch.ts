import { stepGrace } from "../../core/grace";
import type { Grace } from "../../core/grace";
import { now } from "../../platform/platform";
import type { Crew } from "../crew/crew";
import { livingBody } from "../crew/member";
import type { Member } from "../crew/member";
import type { Player } from "../crew/players";
import type { Mod } from "../mod";
import { ifFree, maySwitch } from "./facts";
import type { Masks } from "./masks";
import type { Presence } from "./presence";

/**
 * The mod's only recurring work: one look a second, and only while someone is borrowing, down or awaited.
 * The game's shortest wait before it ends a round is two seconds, so that is often enough to hold it open.
 */
export class Watch {
  readonly wake: (this: void) => void;
  private grace: Grace | undefined;

  constructor(
    private readonly mod: Mod,
    private readonly presence: Presence,
    private readonly masks: Masks,
  ) {
    this.wake = mod.platform.timer("switching", "watch", 1, () => {
      this.look();
    });
  }

  private look(): void {
    // A method that throws skips the callback that would have done this.
    this.masks.lift();
    const crew = this.mod.crews.current();
    if (crew?.phase !== "playing") {
      this.grace = undefined;
      return;
    }
    const { settings } = this.mod;
    const working = settings.absent === "work";
    let again = false;
    for (const player of this.mod.players.known) {
      const { round } = player;
      if (round.down === true) again = true;
      // A call costs more than all these tests, and most players need neither.
      if (round.driving === round.home && round.awaited !== true && !working) continue;
      if (this.presence.watch(crew, player) || round.down === true) again = true;
      const { home } = round;
      if (round.driving === undefined || round.driving === home || settings.alerts === "off") continue;
      if (home?.body?.IsUnconscious !== home?.alerted) this.alert(player);
    }
    if (this.hold(crew) || again) this.wake();
  }

  private alert(player: Player): void {
    const { home } = player.round;
    if (home?.body === undefined) return;
    const down = home.body.IsUnconscious;
    if (down && home.alerted !== true && livingBody(home) !== undefined) {
      this.mod.talk.say(player, "alert.down", { name: home.name });
    }
    home.alerted = down;
  }

  private isWorthHolding(crew: Crew): boolean {
    const players = this.mod.players.known;
    for (const player of players) {
      if (player.client.Character?.IsIncapacitated === false) return false;
    }
    // From the end, where the bots are.
    for (const place of $range(crew.members.length, 1, -1)) {
      const member = crew.members[place - 1] as Member;
      if (member.driver !== undefined || member.body?.IsUnconscious !== false) continue;
      for (const player of players) {
        if (ifFree(this.mod, crew, player, member) !== undefined && maySwitch(this.mod, crew, player))
          return true;
      }
    }
    return false;
  }

  /** Winds the game's countdown back if the grace period applies, and returns whether it does. */
  hold(crew: Crew): boolean {
    const { settings, health } = this.mod;
    const server = Game.Server;
    const timer = settings.grace > 0 && health.off.grace !== true ? server.EndRoundTimer : 0;
    if (timer <= 0 || !this.isWorthHolding(crew)) {
      this.grace = undefined;
      return false;
    }
    this.grace = stepGrace(this.grace, now(), settings.grace, timer, server.EndRoundDelay);
    if (this.grace === undefined) return false;
    server.EndRoundTimer = this.grace.timer;
    const { notice, secondsLeft: seconds } = this.grace;
    if (notice !== undefined)
      for (const player of this.mod.players.known) this.mod.talk.say(player, `grace.${notice}`, { seconds });
    return seconds > 0;
  }
}
