import type { Command } from "../../core/commands";
import { allowedValues, assign, parseValue } from "../../core/settings";
import type { Settings } from "../../core/settings";
import type { Control } from "../control/control";
import type { Activity } from "../crew/activity";
import type { Crew } from "../crew/crew";
import type { Member } from "../crew/member";
import { isBorrowing } from "../crew/players";
import type { Asker, Player } from "../crew/players";
import type { Chat } from "../game/chat";
import { hasRespawns } from "../game/respawns";
import { storeSetting } from "../store/settings-file";
import { noteLastDriven, setTag } from "../store/tags";
import { give } from "./give";
import { lookUp, lookUpMember, lookUpPair, namedPlayers } from "./lookup";
import type { Sync } from "./sync";

/** The admin's commands for settings, and for who has which body in a running round. */
export class Managing {
  constructor(
    private readonly sync: Sync,
    private readonly activity: Activity,
    private readonly settings: Settings,
    private readonly control: Control,
    private readonly chat: Chat,
  ) {}

  set(asker: Asker, { setting, words }: Command): void {
    if (setting === undefined) return;
    const { key } = setting;
    const value = parseValue(setting, words.join(" "));
    if (value === undefined) {
      this.chat.say(asker, "setting.usage", {
        key,
        value: this.settings[key],
        allowed: allowedValues(setting),
      });
      return;
    }
    assign(this.settings, setting, value);
    const crew = key === "switching" && value === "off" ? this.sync.update() : undefined;
    if (crew?.phase === "playing")
      for (const player of crew.players.all) this.control.evict(crew, player, "off");
    this.sync.soon();
    const reason = storeSetting(this.chat, setting, value);
    this.chat.announce("setting.changed", { key, value });
    if (reason !== undefined) this.chat.say(asker, "setting.unstored", { reason });
  }

  private inRound(asker: Asker): Crew | undefined {
    const crew = this.sync.reread();
    if (crew?.phase === "playing" && this.activity.isOn(crew)) return crew;
    this.chat.say(asker, "command.round", {});
    return undefined;
  }

  private withPair(
    asker: Asker,
    command: Command,
    run: (crew: Crew, member: Member, player: Player) => void,
  ): void {
    const crew = this.inRound(asker);
    const pair = crew && lookUpPair(this.chat, asker, command, crew.numbered(asker), crew.players);
    if (crew !== undefined && pair !== undefined) run(crew, pair[0], pair[1]);
  }

  owner(asker: Asker, command: Command): void {
    const { words } = command;
    const last = string.lower(words[words.length - 1] ?? "");
    if (words.length > 1 && (last === "nobody" || last === "none")) {
      const crew = this.inRound(asker);
      const rest = { ...command, words: words.slice(0, -1) };
      const member = crew && lookUpMember(this.chat, asker, rest, crew.numbered(asker), ` ${last}`);
      if (crew !== undefined && member !== undefined) this.assign(asker, crew, member, undefined);
    } else {
      this.withPair(asker, command, (crew, member, player) => this.assign(asker, crew, member, player));
    }
  }

  private assign(asker: Asker, crew: Crew, member: Member, owner: Player | undefined): void {
    const { name } = member;
    if (member.kind === "home") {
      this.chat.say(asker, "owner.home", { name });
      return;
    }
    const tag = { ...member.tag };
    tag.owner = owner && crew.keyOf(owner);
    crew.campaign?.noteUnsaved();
    setTag(crew, member, tag);
    this.control.changed(crew, [member]);
    if (owner === undefined) this.chat.say(asker, "owner.cleared", { name });
    else this.chat.say(asker, "owner.done", { name, player: owner.client.Name });
  }

  give(asker: Asker, command: Command): void {
    this.withPair(asker, command, (crew, member, player) => {
      const values = { name: member.name, player: player.client.Name };
      const refusal = give(this.sync, this.control, crew, member, player);
      if (refusal !== undefined) this.chat.say(asker, `give.${refusal}`, values);
      else if (member.body !== undefined) this.chat.announce("give.done", values);
      else this.chat.announce(hasRespawns() ? "give.respawn" : "give.round", values);
    });
  }

  release(asker: Asker, command: Command): void {
    const crew = this.inRound(asker);
    const found = crew && lookUp(this.chat, asker, command, namedPlayers(crew.players));
    if (crew === undefined || found === undefined) return;
    const { player, name } = found;
    const borrowing = isBorrowing(player);
    this.control.evict(crew, player, "released");
    if (player.home !== undefined) noteLastDriven(player.home, undefined, player.home.tag.turn);
    this.chat.say(asker, borrowing ? "release.done" : "release.idle", { player: name });
  }
}
