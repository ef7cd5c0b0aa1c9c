import { charactersFor, filesOf } from "../../core/paths";
import { mustRescue } from "../../core/saving";
import { readSeal } from "../../core/seal";
import { takeMarker } from "../../platform/api";
import { log } from "../../platform/log";
import type { Overrides } from "../../platform/overrides";
import { carryThrough, failureOf, OwnCall } from "../../platform/steps";
import type { Crew } from "../crew/crew";
import type { Campaign } from "../game/campaign";
import type { Chat } from "../game/chat";
import { deleteIfThere, isInReach } from "../game/files";
import { Journal } from "../store/journal";
import { writeMirror } from "../store/mirror";
import type { Load } from "./load";
import type { Lobby } from "./lobby";
import type { Save } from "./save";
import type { Sync } from "./sync";

/** Writing a campaign to disk, whole or not at all. flows/save.ts has got the crew ready for it. */
export class Write {
  /** Of `SaveGame`. */
  readonly rescuing = new OwnCall();
  private journal: Journal | undefined;
  private failure: string | undefined;

  constructor(
    private readonly sync: Sync,
    private readonly save: Save,
    private readonly load: Load,
    private readonly lobby: Lobby,
    private readonly overrides: Overrides,
    private readonly chat: Chat,
  ) {}

  /** Returns whether the game is to write. `allow` says so to the game. */
  before(
    request: () => readonly [path: string, onLoading: boolean],
    allow: (writes: boolean) => void,
  ): boolean {
    let writes = false;
    const decide = (): void => {
      const [path, onLoading] = request();
      writes = this.decide(path, onLoading);
      allow(writes);
    };
    if (this.sync.crew?.phase === "playing") {
      // Unprepared, a save in mid-round would lack the bots' money, and the last one is as good.
      allow(false);
      decide();
    } else {
      carryThrough([decide]);
    }
    return writes;
  }

  private decide(path: string, onLoading: boolean): boolean {
    if (this.load.forbidsUse()) return false;
    const crew = this.sync.reread();
    const campaign = crew?.campaign;
    if (crew === undefined || campaign === undefined) return true;
    // Even loading a campaign rewrites its save, and the last good one must stay as it is.
    if (this.lobby.holds(campaign)) return false;
    // The game writes a loaded backup's character file over the backup's own, which has to keep its stamp.
    const source = onLoading ? campaign.loadPath() : path;
    const problems = this.save.prepareAndSeal(crew, campaign, source !== path);
    if (!campaign.newer) this.sync.identity?.logSave();
    campaign.noteSaved();
    if (crew.phase === "ending" && !campaign.newer && takeMarker("force-integrity-fail"))
      problems.push("rehearsal (force-integrity-fail)");
    const rescues = mustRescue(crew.phase, problems);
    if (rescues) this.rescue(crew, campaign, problems);
    // Another mod's copy under another name has its character file beside the campaign, and is left to the game.
    else if (path === campaign.savePath()) this.keepJournal(campaign, path, source);
    return !rescues;
  }

  /** As an override, so that it is closed even if the callback after the save is not. */
  private keepJournal(campaign: Campaign, path: string, source: string): void {
    if (!isInReach(path)) return;
    const files = filesOf(path);
    const seal = campaign.newer ? undefined : readSeal(campaign.read("seal"));
    const journal = new Journal(files, charactersFor(files, source), this.load.mending.underWay);
    this.overrides.put((undo) => {
      undo(() => {
        this.failure = journal.end(seal);
        this.journal = undefined;
      });
      this.journal = journal;
    });
  }

  /** The game has made its backup, and writes next. */
  beforeFiles(): void {
    // On a disk that allows no renaming, the game's writing fails too, and `end` says so.
    failureOf(() => this.journal?.begin());
  }

  after(): void {
    const { failure } = this;
    const { crew } = this.sync;
    this.failure = undefined;
    if (failure !== undefined) {
      log(`files: the save failed, and the one before it is back: ${failure}`);
      this.chat.tellPlayers("files.unsaved", {});
    } else if (crew?.campaign?.newer === false) {
      writeMirror(crew, crew.campaign);
    }
  }

  /** Writes the round as a campaign of its own, in place of a save that would spoil the good one. */
  private rescue(crew: Crew, campaign: Campaign, problems: readonly string[]): void {
    log(`integrity: FAILED: ${problems.join("; ")}`);
    const number = campaign.freeNumber("rescue");
    const files = filesOf(campaign.beside(` rescue ${number}.save`));
    const journal = new Journal(files, files.characters, false);
    const [ok, failure] = pcall(() => {
      journal.begin();
      this.rescuing.make(() => campaign.saveAs(files.save));
      return journal.end(undefined);
    });
    this.lobby.hold(crew, campaign);
    if (ok && failure === undefined) {
      log(`integrity: the round is saved as ${files.save}`);
      this.chat.announce("lobby.rescued", { number });
    } else {
      for (const path of [files.save, files.characters, `${files.spare}.tmp`]) pcall(deleteIfThere, path);
      log(`integrity: the rescue could not be written: ${failure}`);
      this.chat.announce("lobby.unrescued", {});
    }
  }
}
