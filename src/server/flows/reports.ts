import { VERSION } from "../../../generated/version";
import { COMMANDS, mayUse } from "../../core/commands";
import type { Command, Role } from "../../core/commands";
import { conditionOf } from "../../core/homes";
import type { Condition } from "../../core/homes";
import { match } from "../../core/names";
import { holderNote, MOST_LISTED } from "../../core/reports";
import { describeSettings } from "../../core/settings";
import type { Activity } from "../crew/activity";
import type { Crew } from "../crew/crew";
import { isFree } from "../crew/facts";
import { isAbsent, isArriving, isParked, livingBody } from "../crew/member";
import type { Member } from "../crew/member";
import { isAdmin } from "../crew/players";
import type { Asker } from "../crew/players";
import type { Chat } from "../game/chat";
import type { Phrasebook } from "../game/phrasebook";
import { prefixFor } from "./lookup";
import type { Sync } from "./sync";

const NO_VALUES = {};

export function roleOf(asker: Asker): Role {
  if (asker === undefined) return "console";
  return isAdmin(asker) ? "admin" : "player";
}

/** The commands that only tell. */
export class Reports {
  constructor(
    private readonly sync: Sync,
    private readonly activity: Activity,
    private readonly faults: readonly string[],
    /** The restrictions that `config.txt` left at their strictest. */
    private readonly closed: string | undefined,
    private readonly chat: Chat,
  ) {}

  status(asker: Asker): void {
    const { activity, chat } = this;
    const hindrance = activity.hindrance(this.sync.update());
    const rival = activity.rivals.current();
    const state = activity.settings.switching === "on" ? "status.active" : "refused.off";
    chat.sayLines(asker, [
      `CrewSwap ${VERSION}: ${chat.text(asker, hindrance === undefined ? state : `inactive.${hindrance}`, {})}`,
      describeSettings(activity.settings),
      ...(rival === undefined ? [] : [rival]),
      ...(this.closed === undefined ? [] : [chat.text(asker, "status.closed", { closed: this.closed })]),
      ...this.faults.map((fault) => chat.text(asker, "status.fault", { fault })),
    ]);
  }

  help(asker: Asker): void {
    const role = roleOf(asker);
    const prefix = prefixFor(asker);
    const usable = COMMANDS.filter((spec) => mayUse(spec, role));
    this.chat.sayLines(
      asker,
      usable.map(({ usage, verb }) => `${prefix} ${usage}: ${this.chat.text(asker, `help.${verb}`, {})}`),
    );
  }

  /** With words, an admin's lookup among everyone. Otherwise all but the homes of players who are not here. */
  list(asker: Asker, { words }: Command): void {
    const { chat } = this;
    const crew = this.sync.update();
    const all = crew?.numbered(asker) ?? [];
    if (words.length > 0 && roleOf(asker) === "player") chat.say(asker, "command.admins", {});
    else if (crew === undefined || all.length === 0) chat.say(asker, "list.empty", {});
    else {
      const phrases = chat.phrasesOf(asker);
      const looksUp = words.length > 0;
      const found = looksUp ? match(all, words, phrases).found : all;
      const lines: string[] = [];
      for (const member of found) {
        const shown = looksUp ? lines.length < MOST_LISTED : member.body !== undefined || !isAbsent(member);
        if (shown) lines.push(this.describe(crew, asker, phrases, member));
      }
      const count = found.length - lines.length;
      if (count > 0) lines.push(phrases.texts[looksUp ? "list.cut" : "list.more"]({ count }));
      if (found.length === 0)
        chat.say(asker, "lookup.nobody", { text: words.join(" "), usage: "list <who>" });
      else chat.sayLines(asker, lines);
    }
  }

  private describe(crew: Crew, asker: Asker, { texts, jobTitles }: Phrasebook, member: Member): string {
    const { body, driver, kind } = member;
    const free = driver === undefined && asker !== undefined && isFree(this.activity, crew, asker, member);
    const well = free || (body !== undefined && !member.benched && !body.IsKnockedDown && !body.Removed);
    let notes = texts[well ? "state.well" : (`state.${conditionIn(crew, member)}` as const)](NO_VALUES);
    if (free) notes += `, ${texts["list.free"](NO_VALUES)}`;
    else if (driver !== undefined) notes += `, ${texts["list.driven"]({ player: driver.client.Name })}`;
    if (kind === "home" || member.tag.owner !== undefined) {
      const holder = crew.holderOf(member);
      const whose = holder === undefined ? "absent" : holder === asker ? "asker" : "other";
      notes += `, ${texts[holderNote(kind, whose)]({ player: holder?.client.Name ?? "" })}`;
    }
    const money = member.tag.wallet + (body?.Wallet.Balance ?? 0);
    if (money > 0) notes += `, ${texts["list.money"]({ money })}`;
    return `${member.number}. ${member.name} (${jobTitles[member.job] ?? ""}): ${notes}`;
  }
}

function conditionIn(crew: Crew, member: Member): Condition {
  const { body, benched } = member;
  return conditionOf({
    benched,
    bot: crew.phase !== "lobby" && isArriving(member),
    spawned: body !== undefined,
    parked: isParked(member),
    lives: livingBody(member) !== undefined,
    down: body?.IsKnockedDown === true,
  });
}
