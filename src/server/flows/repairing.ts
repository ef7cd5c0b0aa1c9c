import type { Command } from "../../core/commands";
import { match, searchText } from "../../core/names";
import { judgeImport, judgeRestore } from "../../core/repairs";
import { reasonOf } from "../../platform/log";
import type { Overrides } from "../../platform/overrides";
import type { Activity } from "../crew/activity";
import type { Crew } from "../crew/crew";
import { mintId } from "../../core/keys";
import type { Asker } from "../crew/players";
import type { Campaign } from "../game/campaign";
import type { Chat } from "../game/chat";
import { tellBalance } from "../game/clients";
import { enlist } from "../game/roster";
import { element, setAttribute } from "../game/xml";
import { departed, replaceDeparted } from "../store/departed";
import type { Departed } from "../store/departed";
import { setTag, taggedHealth } from "../store/tags";
import { bank, collect } from "../store/wallets";
import { carryOutImport, planImport } from "./import";
import type { Lobby } from "./lobby";
import { lookUp } from "./lookup";
import type { Save } from "./save";
import type { Sync } from "./sync";

function bringBack(crew: Crew, campaign: Campaign, { id, character }: Departed): void {
  campaign.noteUnsaved();
  // A permanently dead home stays on record under this id until its owner moves on.
  const grave = crew.withId(id);
  if (grave !== undefined) setTag(crew, grave, { ...grave.tag, id: mintId() });
  for (const name of ["permanentlydead", "IsOnReserveBench"]) setAttribute(character, name, "false");
  enlist(crew.manager, character, { items: element("inventory"), health: taggedHealth({ id, wallet: 0 }) });
  replaceDeparted(campaign, id);
}

/** The admin's commands for a campaign that needs mending. */
export class Repairing {
  constructor(
    private readonly sync: Sync,
    private readonly activity: Activity,
    private readonly lobby: Lobby,
    private readonly save: Save,
    private readonly overrides: Overrides,
    private readonly chat: Chat,
  ) {}

  /** In the lobby, memory may hold an unsaved round, and the start button loads the save again anyway. */
  private open(asker: Asker, fromDisk: boolean, run: (crew: Crew, campaign: Campaign) => void): void {
    const known = this.sync.reread();
    const hindrance = this.activity.hindrance(known);
    if (hindrance !== undefined && hindrance !== "ironman") {
      this.chat.say(asker, `inactive.${hindrance}`, {});
      return;
    }
    const inLobby = known?.phase === "lobby" && !known.session.IsRunning;
    const crew = inLobby && fromDisk ? this.lobby.reload() : known;
    if (crew?.campaign !== undefined && (inLobby || crew.phase === "playing")) run(crew, crew.campaign);
    else this.chat.say(asker, "command.campaign", {});
  }

  check(asker: Asker): void {
    this.open(asker, true, (crew, campaign) => {
      // Loading it has just said what is wrong with the files.
      if (campaign.isHeldFor("damage")) return;
      const problems = this.overrides.during(() => this.save.prepare(crew, campaign));
      if (problems.length > 0) this.chat.say(asker, "check.failed", { problems: problems.join("; ") });
      else this.chat.say(asker, "check.passed", { count: crew.members.length });
      if (problems.length === 0 && this.lobby.holds(campaign)) this.lobby.reopen(campaign);
    });
  }

  /** Before the mod is removed: the unmodded game does not load bots' wallets. */
  bank(asker: Asker): void {
    this.open(asker, true, (crew, campaign) => {
      if (this.lobby.holds(campaign)) {
        this.chat.say(asker, "lobby.held", {});
        return;
      }
      let amount = 0;
      for (const bot of crew.bots()) {
        collect(crew, bot);
        amount += bot.tag.wallet;
        bank(crew, bot);
      }
      for (const { body } of crew.bots()) if (body?.Removed === false) tellBalance(body);
      if (crew.phase === "lobby") Game.SaveGame(campaign.savePath());
      this.chat.announce("bank.done", { amount });
    });
  }

  restore(asker: Asker, command: Command): void {
    const { chat } = this;
    const { words } = command;
    this.open(asker, words.length > 0, (crew, campaign) => {
      const serving = crew.members.filter((member) => !member.info.PermanentlyDead);
      const gone = departed(campaign)
        .filter(({ id }) => !serving.some(({ tag }) => tag.id === id))
        .map((each, index) => ({ ...each, number: index + 1, search: searchText(each.name) }));
      const phrases = chat.phrasesOf(asker);
      const isGone = match(gone, words, phrases).found.length > 0;
      const present = isGone ? undefined : match(serving, words, phrases).found[0];
      const verdict = judgeRestore({
        ironman: crew.mortality() === "ironman",
        held: this.lobby.holds(campaign),
        departed: gone.length,
        names: words.length === 0 ? "nothing" : present === undefined ? "other" : "serving",
      });
      if (verdict === "list")
        chat.sayLines(
          asker,
          gone.map(({ name, number }) => `${number}. ${name}`),
        );
      else if (verdict === "held") chat.say(asker, "lobby.held", {});
      else if (verdict !== "restore") chat.say(asker, `restore.${verdict}`, { name: present?.name ?? "" });
      const chosen = verdict === "restore" ? lookUp(chat, asker, command, gone) : undefined;
      if (chosen === undefined) return;
      bringBack(crew, campaign, chosen);
      this.sync.reread();
      if (crew.phase === "lobby") Game.SaveGame(campaign.savePath());
      chat.announce("restore.done", { name: chosen.name });
    });
  }

  import(asker: Asker, { words, spec }: Command): void {
    const confirmed = string.lower(words.join(" ")) === "confirm";
    if (!confirmed && words.length > 0) {
      this.chat.say(asker, "command.usage", { usage: spec.usage });
      return;
    }
    this.open(asker, false, (crew, campaign) => {
      // The files are another mod's, so an error here is bad input and no fault.
      const [ok, caught] = pcall(() => this.tryImport(asker, crew, campaign, confirmed));
      if (!ok) this.chat.say(asker, "import.failed", { reason: reasonOf(caught) });
    });
  }

  private tryImport(asker: Asker, crew: Crew, campaign: Campaign, confirmed: boolean): void {
    const { chat } = this;
    const { records, repeats } = planImport(crew, campaign);
    const count = records.length;
    const held = this.lobby.holds(campaign);
    const verdict = judgeImport({
      records: count + repeats,
      confirmed,
      inLobby: crew.phase === "lobby",
      held,
    });
    if (verdict === "preview") {
      const names = records.map((record) => record.CharacterInfo.Name);
      chat.sayLines(asker, [chat.text(asker, "import.preview", { count, repeats }), ...names]);
    } else if (verdict === "import") {
      this.open(asker, true, (loaded, onDisk) => {
        carryOutImport(loaded, onDisk);
        chat.announce("import.done", { count });
      });
    } else {
      chat.say(asker, verdict === "held" ? "lobby.held" : `import.${verdict}`, {});
    }
  }
}
