import { VERSION } from "../../../generated/version";
import { COMMANDS, mayUse } from "../../core/commands";
import type { Command, Role } from "../../core/commands";
import { conditionOf } from "../../core/homes";
import { match } from "../../core/names";
import { MOST_LISTED, notesOn } from "../../core/reports";
import { describeSettings } from "../../core/settings";
import type { Activity } from "../crew/activity";
import type { Crew } from "../crew/crew";
import { isFree } from "../crew/facts";
import { isAbsent, isParked, livingBody } from "../crew/member";
import type { Member } from "../crew/member";
import { isAdmin } from "../crew/players";
import type { Asker } from "../crew/players";
import type { Chat } from "../game/chat";
import type { Sync } from "./sync";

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
    chat.sayLines(asker, [
      `CrewSwap ${VERSION}: ${chat.text(asker, hindrance === undefined ? "status.active" : `inactive.${hindrance}`, {})}`,
      describeSettings(activity.settings),
      ...(activity.rival === undefined ? [] : [activity.rival]),
      ...(this.closed === undefined ? [] : [chat.text(asker, "status.closed", { closed: this.closed })]),
      ...this.faults.map((fault) => chat.text(asker, "status.fault", { fault })),
    ]);
  }

  help(asker: Asker): void {
    const role = roleOf(asker);
    const prefix = role === "console" ? "crewswap" : "!swap";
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
      const found = words.length > 0 ? match(all, words).found : all;
      const shown =
        words.length > 0 ? found.slice(0, MOST_LISTED) : all.filter((member) => !isAbsent(member));
      const lines = shown.map(
        (member) => `${all.indexOf(member) + 1}. ${this.describe(crew, asker, member)}`,
      );
      const count = found.length - shown.length;
      if (count > 0) lines.push(chat.text(asker, words.length > 0 ? "list.cut" : "list.more", { count }));
      if (found.length === 0)
        chat.say(asker, "lookup.nobody", { text: words.join(" "), usage: "list <who>" });
      else chat.sayLines(asker, lines);
    }
  }

  private describe(crew: Crew, asker: Asker, member: Member): string {
    const { body, driver, benched } = member;
    const home = member.kind === "home";
    const isHeld = home || (member.tag.owner !== undefined && this.activity.settings.pool === "own");
    const holder = isHeld ? crew.holderOf(member) : undefined;
    const named = holder === undefined ? "absent" : { name: holder.client.Name };
    const notes = notesOn({
      condition: conditionOf({
        benched,
        spawned: body !== undefined,
        parked: isParked(member),
        lives: livingBody(member) !== undefined,
        down: body?.IsKnockedDown === true,
      }),
      driver: driver?.client.Name,
      free: asker !== undefined && isFree(this.activity, crew, asker, member),
      home,
      holder: isHeld ? (home && holder !== undefined && holder === asker ? "asker" : named) : undefined,
    });
    const texts = notes.map(([key, player = ""]) => this.chat.text(asker, key, { player }));
    return `${member.name} (${member.job}): ${texts.join(", ")}`;
  }
}
