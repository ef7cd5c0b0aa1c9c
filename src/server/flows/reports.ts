import { VERSION } from "../../../generated/version";
import { COMMANDS, mayUse } from "../../core/commands";
import type { Role } from "../../core/commands";
import { conditionOf } from "../../core/homes";
import { describeSettings } from "../../core/settings";
import type { Activity } from "../crew/activity";
import type { Crew } from "../crew/crew";
import { isFree } from "../crew/facts";
import { isParked, livingBody } from "../crew/member";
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
    private readonly chat: Chat,
  ) {}

  status(asker: Asker): void {
    const { activity, chat } = this;
    const hindrance = activity.hindrance(this.sync.update());
    chat.sayLines(asker, [
      `CrewSwap ${VERSION}: ${chat.text(asker, hindrance === undefined ? "status.active" : `inactive.${hindrance}`, {})}`,
      describeSettings(activity.settings),
      ...(activity.rival === undefined ? [] : [activity.rival]),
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

  list(asker: Asker): void {
    const crew = this.sync.reread();
    const lines = crew
      ?.numbered(asker)
      .map((member, index) => `${index + 1}. ${this.describe(crew, asker, member)}`);
    if (lines === undefined || lines.length === 0) this.chat.say(asker, "list.empty", {});
    else this.chat.sayLines(asker, lines);
  }

  private describe(crew: Crew, asker: Asker, member: Member): string {
    const { chat } = this;
    const { body, driver, benched } = member;
    const condition = conditionOf({
      benched,
      spawned: body !== undefined,
      parked: isParked(member),
      lives: livingBody(member) !== undefined,
      down: body?.IsUnconscious === true,
    });
    const notes = [chat.text(asker, `state.${condition}`, {})];
    if (driver !== undefined) notes.push(chat.text(asker, "list.driven", { player: driver.client.Name }));
    else if (asker !== undefined && isFree(this.activity, crew, asker, member))
      notes.push(chat.text(asker, "list.free", {}));
    const whose = this.whose(crew, asker, member);
    if (whose !== undefined) notes.push(whose);
    return `${member.name} (${member.job}): ${notes.join(", ")}`;
  }

  private whose(crew: Crew, asker: Asker, member: Member): string | undefined {
    const { chat } = this;
    if (member.kind === "home") {
      const { resident } = member;
      if (resident === undefined) return chat.text(asker, "list.absent", {});
      return chat.text(asker, resident === asker ? "list.yours" : "list.home", {
        player: resident.client.Name,
      });
    }
    if (member.tag.owner === undefined || this.activity.settings.pool !== "own") return undefined;
    const owner = crew.players.all.find((player) => crew.keyOf(player) === member.tag.owner);
    return chat.text(asker, owner === undefined ? "list.reserved" : "list.owned", {
      player: owner?.client.Name ?? "",
    });
  }
}
