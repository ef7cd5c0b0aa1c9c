import { FORMAT_VERSION } from "../../core/tag";
import { wholeNumber } from "../../core/text";
import { log } from "../../platform/log";

type Key = "version" | "campaign" | "save" | "departed" | "unsaved";

/**
 * The mod's data about a whole campaign. It lives in the game's `CampaignMetadata`, which outlasts a Lua
 * reload, rolls back with the save, and is kept by saves made without the mod. Game 1.15 clears it when the story
 * ends, but for keys that start with `campaign.`.
 */
export class Campaign {
  /** A newer CrewSwap wrote this campaign's data, so it is kept and not used. */
  readonly newer: boolean;
  /** False until the crew has been read once. */
  opened = false;
  /** False until a round has started since it was loaded. */
  played = false;
  minted = 0;
  private touched = false;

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

  savePath(): string {
    return this.session.DataPath.SavePath;
  }

  /** The path of `<campaign><ending>` beside the save. */
  beside(ending: string): string {
    const path = this.savePath();
    return path.substring(0, path.length - ".save".length) + ending;
  }

  isBackup(): boolean {
    return this.session.DataPath.LoadPath !== this.savePath();
  }

  /**
   * Notes that the mod has changed something which an unsaved end must take back. The mark is the campaign's
   * id, which changes at every load, so a mark that slips into a save means nothing afterwards.
   */
  touch(): void {
    if (!this.touched) this.write("unsaved", `${this.game.CampaignID}`);
    this.touched = true;
  }

  untouch(): void {
    this.write("unsaved", "no");
    this.touched = false;
  }

  isTouched(): boolean {
    return this.read("unsaved") === `${this.game.CampaignID}`;
  }
}
