import { outcomeOf, refuseAsker, refuseTarget } from "../../core/rules";
import type { Refusal } from "../../core/rules";
import { now } from "../../platform/platform";
import { inactivity } from "../activity";
import { stamp } from "../campaign/tags";
import type { Crew } from "../crew/crew";
import { livingBody } from "../crew/member";
import type { Member } from "../crew/member";
import { isBorrowing } from "../crew/players";
import type { Player } from "../crew/players";
import type { Mod } from "../mod";
import type { Control } from "./control";
import { askerOf } from "./facts";
import type { Prospect } from "./facts";

/** Picks the body that a request means. If there is none, it has told the player why. */
export type Choice<Wish> = (this: void, crew: Crew, player: Player, wish: Wish) => Prospect | undefined;

/** Every request for a body, from chat or from a client's click, comes through here. */
export class Requests {
  constructor(
    private readonly mod: Mod,
    private readonly control: Control,
  ) {}

  refuse(player: Player, refusal: Refusal, name = ""): void {
    const { talk, settings } = this.mod;
    if (refusal === "inactive") {
      talk.say(player, `inactive.${inactivity(this.mod, this.mod.crews.last) ?? "fault"}`, {});
    } else {
      const seconds = refusal === "cooldown" ? Math.ceil(player.switchedAt + settings.cooldown - now()) : 0;
      talk.say(player, `refused.${refusal}`, { name, seconds });
    }
  }

  /**
   * An error half way through a switch is switching's fault, whatever feature passed the request on. A `quiet`
   * asker's own game names the new body.
   */
  take<Wish>(player: Player, choose: Choice<Wish>, wish: Wish, quiet: boolean): void {
    const [ok, caught] = pcall(this.tryToTake<Wish>, this, player, choose, wish, quiet);
    if (!ok) this.mod.platform.failed("switching", "request", caught);
  }

  private tryToTake<Wish>(player: Player, choose: Choice<Wish>, wish: Wish, quiet: boolean): void {
    const { mod } = this;
    const crew = mod.crews.current();
    const asker = askerOf(mod, crew, player);
    const barred = refuseAsker(asker, mod.settings);
    if (barred !== undefined) this.refuse(player, barred);
    if (barred !== undefined || crew === undefined) return;
    let target = choose(crew, player, wish);
    if (target === undefined) return;
    const { member } = target;
    const outcome = outcomeOf(asker, target, mod.settings);
    if (member.driver === player) {
      if (target.fit && outcome !== "adopt") {
        mod.talk.say(player, "switch.already", { name: member.name });
        return;
      }
      target = { ...target, driven: false };
    }
    const refusal = refuseTarget(target, mod.settings);
    if (refusal !== undefined) {
      this.refuse(player, refusal, member.name);
      return;
    }
    if (outcome === "adopt" && member.body !== undefined) {
      this.control.adopt(crew, player, member, member.body);
      mod.talk.say(player, "switch.adopted", { name: member.name });
    } else {
      if (outcome === "claim") {
        member.tag.owner = crew.keyOf(player);
        stamp(crew, member);
      }
      this.control.take(crew, player, member);
      if (!quiet) mod.talk.say(player, "switch.done", { name: member.name });
    }
    this.note(crew, player, member, asker.now);
  }

  private note(crew: Crew, player: Player, member: Member, time: number): void {
    const { round } = player;
    player.switchedAt = time;
    round.arrived = true;
    round.awaited = false;
    if (round.home === undefined) return;
    crew.turn += 1;
    round.home.tag.turn = crew.turn;
    round.home.tag.last = member === round.home ? undefined : member.tag.id;
  }

  /** Works on a downed or dead home too: a player has to be in it to be respawned. */
  home(player: Player): void {
    this.mod.platform.attempt("switching", "request", () => {
      const { talk, crews, settings } = this.mod;
      const crew = crews.current();
      const asker = askerOf(this.mod, crew, player);
      // A changed setting evicts nobody, and must not shut anyone out of their home either.
      const barred = refuseAsker(
        isBorrowing(player) ? { ...asker, inactive: false, admin: true } : asker,
        settings,
      );
      const { home, driving } = player.round;
      if (barred !== undefined) this.refuse(player, barred);
      if (barred !== undefined || crew === undefined || home === undefined) return;
      const { name } = home;
      if (asker.home === "lost") {
        this.refuse(player, "unavailable", name);
      } else if (driving === home) {
        talk.say(player, "switch.already", { name });
      } else {
        const lives = livingBody(home) !== undefined;
        if (lives) this.control.take(crew, player, home);
        else this.control.sendHome(crew, player);
        talk.say(player, lives ? "switch.done" : "switch.dead", { name });
        this.note(crew, player, home, asker.now);
      }
    });
  }
}
