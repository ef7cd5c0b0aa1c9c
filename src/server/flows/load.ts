import { backupOf, beside, charactersFor, filesOf, MOST_BACKUPS, nameOf } from "../../core/paths";
import type { CampaignFiles } from "../../core/paths";
import { isNewer, isSpareFor } from "../../core/seal";
import type { Backup, Damage, SaveFile } from "../../core/seal";
import { staticsOf, takeMarker } from "../../platform/api";
import { log } from "../../platform/log";
import { OwnCall } from "../../platform/steps";
import { Campaign } from "../game/campaign";
import type { Chat } from "../game/chat";
import type { ServerPlatform } from "../game/features";
import { freeName, isInReach, moveIfThere, writeWhole } from "../game/files";
import { MIRROR_ENDING } from "../store/mirror";
import { damageAsLoaded, saveFileOf, stampsInFile } from "../store/seal";

interface Verdict extends Backup {
  readonly damage: Damage | "save" | undefined;
  readonly save?: SaveFile;
}

interface Attempt {
  readonly files: CampaignFiles;
  readonly from: string;
  verdict?: Verdict;
}

/** Loading a campaign: its files are checked before anything is written, and mended if they do not belong together. */
export class Load {
  /** Loads that only look: nothing is written, and no round starts. */
  readonly trying = new OwnCall();
  /** Loads that replace damaged files. */
  readonly mending = new OwnCall();
  /** The load under way. The game asks for a round and writes the save again before it returns. */
  private attempt: Attempt | undefined;
  private last: Verdict | undefined;

  private readonly forgetSoon: (this: void) => void;

  constructor(
    private readonly platform: ServerPlatform,
    private readonly chat: Chat,
  ) {
    this.forgetSoon = platform.timer("saving", "unwind", 0, () => (this.attempt = undefined));
  }

  before(path: CampaignDataPath): Attempt | undefined {
    const save = path.SavePath;
    this.attempt = isInReach(save) ? { files: filesOf(save), from: path.LoadPath } : undefined;
    this.forgetSoon();
    return this.attempt;
  }

  /** Whether the campaign that is being loaded must be neither written nor played. */
  forbidsUse(): boolean {
    return (
      this.attempt !== undefined && (this.judge(this.attempt).damage !== undefined || this.trying.underWay)
    );
  }

  private judge(attempt: Attempt): Verdict {
    attempt.verdict ??= this.examine(attempt);
    return attempt.verdict;
  }

  private examine({ files, from }: Attempt): Verdict {
    const session = Game.GameSession;
    const game = session?.Campaign;
    // From an empty file the game unpacks nothing, and goes on with what its last save or load left in `TempPath`.
    if (
      session === undefined ||
      game === undefined ||
      session.SubmarineInfo.IsFileCorrupted ||
      File.Read(from) === ""
    )
      return { damage: "save", seal: undefined, playTime: 0 };
    const campaign = new Campaign(session, game);
    const save = saveFileOf(session, campaign);
    const trusted = campaign.newer || (!this.trying.underWay && takeMarker("accept-edited-save"));
    const damage = trusted ? undefined : damageAsLoaded(save, campaign, charactersFor(files, from));
    if (damage !== undefined) campaign.hold("damage");
    return { damage, save, seal: save.seal, playTime: game.TotalPlayTime };
  }

  after(): void {
    const { attempt } = this;
    if (attempt === undefined) return;
    const verdict = this.judge(attempt);
    this.last = verdict;
    this.attempt = undefined;
    if (verdict.damage === undefined || this.trying.underWay || this.mending.underWay) return;
    const { files, from } = attempt;
    // A `.save` that the game cannot load, of a campaign that the mod has never saved, is the game's business.
    if (verdict.damage === "save" && !File.Exists(beside(files.save, MIRROR_ENDING))) return;
    log(
      `files: ${nameOf(from)} cannot be used: ${verdict.damage === "save" ? "it is damaged" : `its character file is ${verdict.damage}`}`,
    );
    // Trying a backup is safe only while the patch that keeps a load from writing works.
    if (this.platform.health.off.saving === true) this.chat.announce("lobby.held", {});
    else if (from !== files.save) this.chat.announce("files.backup", {});
    else if (!this.useSpare(files, verdict) && !this.useBackup(files)) this.giveUp(files);
  }

  private load(call: OwnCall, files: CampaignFiles, from: string): Verdict | undefined {
    this.last = undefined;
    const path = staticsOf("CampaignDataPath").__new(from, files.save);
    call.make(() => staticsOf("MultiPlayerCampaign").LoadCampaign(path, undefined));
    const verdict = this.last as Verdict | undefined;
    return verdict?.damage === undefined ? verdict : undefined;
  }

  private useSpare(files: CampaignFiles, { save }: Verdict): boolean {
    if (save === undefined || !isSpareFor(save, stampsInFile(files.spare))) return false;
    moveIfThere(files.characters, freeName(`${files.characters}.damaged`));
    writeWhole(files.characters, File.Read(files.spare));
    this.chat.announce("files.spare", {});
    Game.LoadCampaign(files.save);
    return true;
  }

  private useBackup(files: CampaignFiles): boolean {
    let best: (Verdict & { readonly path: string }) | undefined;
    for (const index of $range(0, MOST_BACKUPS - 1)) {
      const path = backupOf(files.save, index);
      const whole = File.Exists(path) ? this.load(this.trying, files, path) : undefined;
      if (whole !== undefined && (best === undefined || isNewer(whole, best))) best = { ...whole, path };
    }
    if (best === undefined || this.load(this.mending, files, best.path) === undefined) return false;
    this.chat.announce("files.restored", { backup: nameOf(best.path) });
    return true;
  }

  /** Memory holds the last backup that was tried, so the campaign itself is loaded again, to be held. */
  private giveUp(files: CampaignFiles): void {
    this.load(this.trying, files, files.save);
    this.chat.announce("files.lost", {});
  }
}
