import { stepGrace } from "../../core/grace";
import type { Grace } from "../../core/grace";
import { now } from "../../platform/platform";
import type { Crew } from "../crew/crew";
import { livingBody } from "../crew/member";
import type { Member } from "../crew/member";
import { isBorrowing } from "../crew/players";
import type { Player } from "../crew/players";
import type { Mod } from "../mod";
import { isFree, maySwitch } from "./facts";
import type { Masks } from "./masks";
import type { Presence } from "./presence";

/**
 * The mod's only recurring work: one look a second, and only while someone is borrowing, down or awaited.
 * The game's shortest wait before it ends a round is two seconds, so that is often enough to hold it open.
 * Its loops use `$range`, which in the game costs half of what `for…of` does.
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
    const { settings, players } = this.mod;
    const [alerts, working] = [settings.alerts === "on", settings.absent === "work"];
    let again = false;
    const { known } = players;
    for (const index of $range(1, known.length)) {
      const player = known[index - 1] as Player;
      const { round } = player;
      // A call costs more than all these tests, and most players need neither.
      if (round.driving !== round.home || round.awaited === true || working) {
        if (this.presence.watch(crew, player)) again = true;
        const { home } = round;
        if (alerts && home?.body?.IsUnconscious !== home?.alerted && isBorrowing(player)) this.alert(player);
      }
      if (round.down === true) again = true;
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
    for (const index of $range(1, players.length)) {
      const body = (players[index - 1] as Player).client.Character;
      if (body !== undefined && !body.IsIncapacitated) return false;
    }
    // From the end, where the bots are.
    for (const place of $range(crew.members.length, 1, -1)) {
      const member = crew.members[place - 1] as Member;
      if (member.driver !== undefined || member.body?.IsUnconscious !== false) continue;
      for (const index of $range(1, players.length)) {
        const player = players[index - 1] as Player;
        if (isFree(this.mod, crew, player, member) && maySwitch(this.mod, crew, player)) return true;
      }
    }
    return false;
  }

  /** Winds the game's countdown back if the grace period applies, and returns whether it does. */
  hold(crew: Crew): boolean {
    const { settings, health, talk, players } = this.mod;
    const server = Game.Server;
    const timer = settings.grace > 0 && health.works("grace") ? server.EndRoundTimer : 0;
    if (timer <= 0 || !this.isWorthHolding(crew)) {
      this.grace = undefined;
      return false;
    }
    const step = stepGrace(this.grace, now(), settings.grace, { timer, delay: server.EndRoundDelay });
    this.grace = step.grace;
    server.EndRoundTimer = step.timer;
    const { notice, secondsLeft: seconds } = step;
    if (notice !== undefined)
      for (const player of players.known) talk.say(player, `grace.${notice}`, { seconds });
    return seconds > 0;
  }
}
