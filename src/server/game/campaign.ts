import { FORMAT_VERSION } from "../../core/tag";
import { wholeNumber } from "../../core/text";
import { liveList, staticsOf } from "../../platform/api";
import { log } from "../../platform/log";
import { carryThrough } from "../../platform/steps";

type Key = "version" | "campaign" | "save" | "departed" | "unsaved";

export function recordFrom(saved: XElement): CharacterCampaignData {
  return staticsOf("CharacterCampaignData").__new(saved);
}

/**
 * One load of a campaign: its files, its players' records, and the mod's values in its `CampaignMetadata`, which
 * outlasts a Lua reload, rolls back with the save, and is kept by saves made without the mod. Game 1.15 clears it
 * when the story ends, but for keys that start with `campaign.`.
 */
export class Campaign {
  /** A newer CrewSwap wrote this campaign's data, so it is kept and not used. */
  readonly newer: boolean;
  private notedUnsaved = false;

  constructor(
    private readonly session: GameSession,
    readonly game: MultiPlayerCampaign,
  ) {
    const text = this.read("version");
    const version = text === undefined ? FORMAT_VERSION : wholeNumber(text);
    this.newer = version !== undefined && version > FORMAT_VERSION;
    if (version === undefined)
      log(`data: the format version "${text}" is garbage; read as ${FORMAT_VERSION}`);
    if (this.newer)
      log(`data: format ${text} is from a newer CrewSwap; it is kept untouched, and switching is off`);
  }

  read(key: Key): string | undefined {
    const value = this.game.CampaignMetadata.GetValue(Identifier.__new(`campaign.crewswap_${key}`));
    return value === undefined ? undefined : tostring(value);
  }

  write(key: Key, value: string): void {
    if (!this.newer) this.game.CampaignMetadata.SetValue(Identifier.__new(`campaign.crewswap_${key}`), value);
  }

  /** The game itself can add or remove the record of a connected player only. */
  records(): LiveList<CharacterCampaignData> {
    return liveList("Barotrauma.CharacterCampaignData, DedicatedServer", () => this.game.characterData);
  }

  savePath(): string {
    return this.session.DataPath.SavePath;
  }

  /** The path of `<campaign><ending>` beside the save. */
  beside(ending: string): string {
    const path = this.savePath();
    return path.substring(0, path.length - ".save".length) + ending;
  }

  /** The first number for which there is no campaign called `<campaign> <label> <number>`. */
  freeNumber(label: string): number {
    let number = 1;
    while (File.Exists(this.beside(` ${label} ${number}.save`))) number += 1;
    return number;
  }

  /** Writes it as another campaign. The character file goes beside the session's path, whatever the save's is. */
  saveAs(path: string): void {
    const { session } = this;
    const own = session.DataPath;
    session.DataPath = staticsOf("CampaignDataPath").CreateRegular(path);
    const [ok, caught] = pcall(() => Game.SaveGame(path));
    carryThrough([() => (session.DataPath = own)]);
    if (!ok) error(caught, 0);
  }

  isBackup(): boolean {
    return this.session.DataPath.LoadPath !== this.savePath();
  }

  /**
   * The mod has changed something which an unsaved end must take back. The note is the campaign's id, which changes
   * at every load, so one that slips into a save means nothing afterwards.
   */
  noteUnsaved(): void {
    if (!this.notedUnsaved) this.write("unsaved", `${this.game.CampaignID}`);
    this.notedUnsaved = true;
  }

  noteSaved(): void {
    this.write("unsaved", "no");
    this.notedUnsaved = false;
  }

  hasUnsaved(): boolean {
    return this.read("unsaved") === `${this.game.CampaignID}`;
  }
}
