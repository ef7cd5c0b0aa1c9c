import { cycle, outcomeOf, refuseAsker, refuseTarget } from "../../core/rules";
import type { Asker, Refusal } from "../../core/rules";
import { now } from "../../platform/platform";
import { inactivity } from "../activity";
import { stamp } from "../campaign/tags";
import type { Crew } from "../crew/crew";
import { livingBody, teamOf } from "../crew/member";
import type { Member } from "../crew/member";
import { isBorrowing } from "../crew/players";
import type { Player } from "../crew/players";
import type { Mod } from "../mod";
import type { Control } from "./control";
import { askerOf, isFree, targetOf } from "./facts";

/** Picks the body that a request means. If there is none, it has told the player why. */
export type Choice = (this: void, crew: Crew) => Member | undefined;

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

  /** An error half way through a switch is switching's fault, whatever feature passed the request on. */
  private admit(player: Player, goingHome: boolean, then: (crew: Crew, asker: Asker) => void): void {
    this.mod.platform.attempt("switching", "request", () => {
      const crew = this.mod.crews.current();
      const asker = askerOf(this.mod, crew, player);
      // A changed setting evicts nobody, and must not shut anyone out of their home either.
      const refusal = refuseAsker(
        goingHome ? { ...asker, active: true, admin: true } : asker,
        this.mod.settings,
      );
      if (refusal !== undefined) this.refuse(player, refusal);
      else if (crew !== undefined) then(crew, asker);
    });
  }

  /** A `quiet` asker's own game names the new body. */
  take(player: Player, choose: Choice, quiet = false): void {
    this.admit(player, false, (crew, asker) => {
      const member = choose(crew);
      if (member === undefined) return;
      const { talk, settings } = this.mod;
      const target = targetOf(crew, player, member);
      const outcome = outcomeOf(asker, target, settings);
      if (member.driver === player && target.fit && outcome !== "adopt") {
        talk.say(player, "switch.already", { name: member.name });
        return;
      }
      const refusal = refuseTarget(
        member.driver === player ? { ...target, driven: false } : target,
        settings,
      );
      if (refusal !== undefined) {
        this.refuse(player, refusal, member.name);
        return;
      }
      if (outcome === "adopt" && member.body !== undefined) {
        this.control.adopt(crew, player, member, member.body);
        talk.say(player, "switch.adopted", { name: member.name });
      } else {
        if (outcome === "claim") member.tag.owner = crew.keyOf(player);
        if (outcome === "claim") stamp(crew, member);
        this.control.take(crew, player, member);
        if (!quiet) talk.say(player, "switch.done", { name: member.name });
      }
      this.note(crew, player, member);
    });
  }

  private note(crew: Crew, player: Player, member: Member): void {
    const { round } = player;
    player.switchedAt = now();
    round.arrived = true;
    round.awaited = false;
    if (round.home === undefined) return;
    crew.turn += 1;
    round.home.tag.turn = crew.turn;
    round.home.tag.last = member === round.home ? undefined : member.tag.id;
  }

  step(player: Player, direction: 1 | -1): void {
    this.take(player, (crew) => {
      const list = crew.onDuty(teamOf(player.client));
      const next = cycle(list, player.round.driving, direction, (member) =>
        isFree(this.mod, crew, player, member),
      );
      if (next === undefined) this.mod.talk.say(player, "switch.none", {});
      return next;
    });
  }

  /** Works on a downed or dead home too: a player has to be in it to be respawned. */
  home(player: Player): void {
    this.admit(player, isBorrowing(player), (crew, asker) => {
      const { home, driving } = player.round;
      if (home === undefined) return;
      const { name } = home;
      if (asker.home === "lost") {
        this.refuse(player, "unavailable", name);
      } else if (driving === home) {
        this.mod.talk.say(player, "switch.already", { name });
      } else {
        const lives = livingBody(home) !== undefined;
        if (lives) this.control.take(crew, player, home);
        else this.control.sendHome(crew, player);
        this.mod.talk.say(player, lives ? "switch.done" : "switch.dead", { name });
        this.note(crew, player, home);
      }
    });
  }
}
