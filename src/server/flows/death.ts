import { afterHomeDeath, beforeDeath } from "../../core/death";
import type { Overrides } from "../../platform/overrides";
import { carryThrough } from "../../platform/steps";
import type { Control } from "../control/control";
import { shownIn } from "../control/masks";
import type { Activity } from "../crew/activity";
import type { Crew } from "../crew/crew";
import { driverOf } from "../crew/facts";
import type { Home, Member } from "../crew/member";
import { livingBody } from "../crew/member";
import { isBorrowing } from "../crew/players";
import { canBeKilled } from "../game/bodies";
import type { Chat } from "../game/chat";
import { archive } from "../store/departed";
import { bank, collect } from "../store/wallets";
import type { Presence } from "./presence";
import { tellWayBack } from "./respawn";
import type { Screens } from "./screens";
import type { Sync } from "./sync";

export interface Killing {
  readonly crew: Crew;
  readonly member: Member;
  /** A home whose owner was not in it. */
  readonly idle: boolean;
}

/** `Character.Kill` lays every effect of a death on whichever client is in the body, so that has to be its owner. */
export class Death {
  constructor(
    private readonly sync: Sync,
    private readonly activity: Activity,
    private readonly control: Control,
    private readonly presence: Presence,
    private readonly screens: Screens,
    private readonly overrides: Overrides,
    private readonly chat: Chat,
  ) {}

  /** Every monster's death comes through here too. */
  before(body: Character, cause: () => unknown, prevent: () => void): Killing | undefined {
    const member = this.sync.crew?.byBody.get(body.ID);
    const crew = member?.body === body && canBeKilled(body) ? this.sync.update() : undefined;
    if (crew === undefined || member === undefined) return undefined;

    const { driver } = member;
    const step = beforeDeath({
      parking: cause() === CauseOfDeathType.Disconnected,
      driver: driverOf(member),
    });
    if (step === "driver-leaves" && driver !== undefined && this.presence.leave(crew, driver)) prevent();
    if (step === "driver-leaves" || step === "nothing") return undefined;
    if (step === "evict" && driver !== undefined) {
      driver.round.outlivedBody = livingBody(driver.home) !== undefined;
      this.control.evict(crew, driver, "died");
      tellWayBack(this.chat, crew, driver);
    }

    const idle = member.kind === "home" && !body.IsRemotePlayer;
    // An explosion is shown its culprit in another body, and this death must see where they are.
    const places = this.overrides.count === 0 ? [] : crew.players.all;
    for (const mask of places.map((each) => shownIn(each, each.client.Character))) this.overrides.put(mask);
    if (idle && member.resident !== undefined) this.overrides.put(shownIn(member.resident, body));
    return { crew, member, idle };
  }

  after(body: Character, { crew, member, idle }: Killing): void {
    if (!body.IsDead) return;
    crew.noteDeath(member);
    this.screens.afterDeath(crew, body);
    if (member.kind === "home") this.afterHomeDeath(crew, member, idle);
    else this.control.changed(crew, [member]);
  }

  private afterHomeDeath(crew: Crew, home: Home, idle: boolean): void {
    const { activity, chat } = this;
    const { resident, record, name } = home;
    const { campaign } = crew;
    const borrowing = resident !== undefined && isBorrowing(resident);
    const owner = resident === undefined ? "absent" : borrowing ? "borrowing" : "present";
    const facts = { idle, final: home.info.PermanentlyDead, owner } as const;
    const aftermath = afterHomeDeath(facts, crew.mortality(), activity.isOn(crew), activity.settings);

    // Also with `absent=work` and no switch, a home that its owner was not in keeps its money.
    if (idle) crew.noteSwitch();
    if (aftermath.bury && campaign !== undefined && record !== undefined) {
      if (aftermath.makeFinal) record.ApplyPermadeath();
      if (aftermath.writeNow) campaign.game.SaveSingleCharacter(record);
      carryThrough([() => collect(crew, home), () => bank(crew, home), () => archive(campaign, home)]);
    }
    this.control.changed(crew, [home]);
    if (resident === undefined) return;
    resident.round.outlivedBody = false;
    if (aftermath.alert) chat.say(resident, "alert.dead", { name });
    if (aftermath.borrower === "is-evicted") this.control.evict(crew, resident, "final");
    if (aftermath.borrower === "may-adopt") resident.client.SpectateOnly = false;
    if (aftermath.alert || aftermath.borrower !== "stays") tellWayBack(chat, crew, resident);
  }
}
