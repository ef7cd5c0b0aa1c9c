import { argument } from "../../platform/platform";
import { isActive, isIronman, isPermadeath, mayAdopt } from "../activity";
import { archive } from "../campaign/departures";
import { bank, collect } from "../campaign/wallets";
import type { Crew } from "../crew/crew";
import type { Member } from "../crew/member";
import { isBorrowing } from "../crew/players";
import type { Mod } from "../mod";
import type { Control } from "./control";
import type { Masks } from "./masks";
import type { Presence } from "./presence";

interface Death {
  readonly crew: Crew;
  readonly member: Member;
  readonly body: Character;
  /** A home whose owner was not in it. */
  readonly idle: boolean;
}

/** `Character.Kill` lays every effect of a death on whichever client is in the body. */
export class Deaths {
  /** One death can cause another before it is over. */
  private readonly dying: Death[] = [];

  constructor(
    private readonly mod: Mod,
    private readonly control: Control,
    private readonly masks: Masks,
    private readonly presence: Presence,
  ) {}

  install(): void {
    this.mod.platform.patch({
      feature: "switching",
      type: "Character",
      method: "Kill",
      before: (body: Character, call) => {
        const member = this.mod.crews.last?.byBody.get(body.ID);
        if (member?.body === body) this.before(member, body, call);
      },
      after: (body: Character) => {
        const death = this.dying[this.dying.length - 1];
        if (death?.body !== body) return;
        this.dying.pop();
        this.masks.lift();
        if (body.IsDead) this.after(death);
      },
    });
  }

  private before(member: Member, body: Character, call: PatchCall): void {
    if (body.IsDead || body.GodMode || body.Removed || body.CharacterHealth.Unkillable) return;
    this.masks.lift();
    const crew = this.mod.crews.current();
    if (crew === undefined) return;
    if (argument(call, "causeOfDeath") === CauseOfDeathType.Disconnected) {
      // This is how the game parks the body of a client who is in the lobby or has become a spectator.
      if (member.driver !== undefined && this.presence.leave(crew, member.driver))
        call.PreventExecution = true;
      return;
    }
    if (member.driver !== undefined) this.control.evict(crew, member.driver, "moved.died");
    const idle = member.account !== undefined && !body.IsRemotePlayer;
    if (idle && member.resident !== undefined) this.masks.showIn(member.resident, body, false);
    this.dying.push({ crew, member, body, idle });
  }

  private after({ crew, member, idle }: Death): void {
    const { resident, name } = member;
    this.mod.signals.changed([member]);
    if (member.account === undefined) return;
    crew.unlist(member);
    if (isPermadeath(crew) && isActive(this.mod, crew)) this.makeFinal(crew, member, idle);
    if (resident === undefined) return;
    if (idle && this.mod.settings.alerts === "on") this.mod.talk.say(resident, "alert.dead", { name });
    if (!isBorrowing(resident)) {
      resident.round.down = true;
      this.mod.signals.wake();
    } else if (member.info.PermanentlyDead && mayAdopt(crew)) {
      resident.client.SpectateOnly = false;
      this.mod.talk.say(resident, "alert.adopt", {});
    } else if (member.info.PermanentlyDead) {
      this.control.evict(crew, resident, "moved.final");
    }
  }

  private makeFinal(crew: Crew, home: Member, idle: boolean): void {
    const { record, info } = home;
    const { campaign } = crew;
    if (record === undefined || campaign === undefined) return;
    // The game has done this much if the owner is connected.
    if (!info.PermanentlyDead && (idle || isIronman(crew))) {
      record.ApplyPermadeath();
      if (isIronman(crew)) campaign.game.SaveSingleCharacter(record);
    }
    if (!info.PermanentlyDead) return;
    collect(home);
    bank(crew, home);
    archive(campaign, home);
  }
}
