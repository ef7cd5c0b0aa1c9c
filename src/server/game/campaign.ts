import { isKey } from "../../core/keys";
import { beside } from "../../core/paths";
import { FORMAT_VERSION } from "../../core/tag";
import { wholeNumber } from "../../core/text";
import { liveList, staticsOf } from "../../platform/api";
import { log } from "../../platform/log";
import { carryThrough } from "../../platform/steps";
import { freeNumber } from "./files";

type Key = "version" | "campaign" | "save" | "seal" | "departed" | "unsaved" | "held";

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
  /** Of the last save, or the one that is being made. */
  stamp: string | undefined;
  private notedUnsaved = false;

  constructor(
    private readonly session: GameSession,
    readonly game: MultiPlayerCampaign,
  ) {
    this.newer = (wholeNumber(this.read("version") ?? "") ?? 0) > FORMAT_VERSION;
    const stamp = this.read("save");
    this.stamp = stamp !== undefined && isKey(stamp) ? stamp : undefined;
  }

  logVersion(): void {
    const text = this.read("version");
    if (this.newer)
      log(`data: format ${text} is from a newer CrewSwap; it is kept untouched, and switching is off`);
    else if (text !== undefined && wholeNumber(text) === undefined)
      log(`data: the format version "${text}" is garbage; read as ${FORMAT_VERSION}`);
  }

  setStamp(stamp: string): void {
    this.write("save", stamp);
    this.stamp = stamp;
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
    return beside(this.savePath(), ending);
  }

  /** The first number for which there is no campaign called `<campaign> <label> <number>`. */
  freeNumber(label: string): number {
    return freeNumber((number) => this.beside(` ${label} ${number}.save`));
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

  /** The `.save` that it was loaded from, which may be a backup. */
  loadPath(): string {
    return this.session.DataPath.LoadPath;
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

  /** In memory, where it outlasts a Lua reload and not a load. Nothing is saved meanwhile. */
  hold(why: "rescue" | "damage" | "no"): void {
    this.write("held", `${why} ${this.game.CampaignID}`);
  }

  isHeldFor(why: "rescue" | "damage"): boolean {
    return this.read("held") === `${why} ${this.game.CampaignID}`;
  }

  hasUnsaved(): boolean {
    return this.read("unsaved") === `${this.game.CampaignID}`;
  }
}
