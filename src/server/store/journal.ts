import { filesOf, SAVE_ENDING } from "../../core/paths";
import type { CampaignFiles } from "../../core/paths";
import { damageOf } from "../../core/seal";
import type { Seal } from "../../core/seal";
import { log } from "../../platform/log";
import { failureOf } from "../../platform/steps";
import { deleteIfThere, freeName, moveIfThere, writeWhole } from "../game/files";
import { stampsInText } from "./seal";

// The game writes over a campaign's two files in place. So both are first renamed, which takes no room, and for as
// long as `<campaign>.save.previous` exists, the renamed pair is the campaign. Deleting it is what makes a save count.

const PREVIOUS = ".previous";

function putBack({ save, characters }: CampaignFiles, keepUnfinished: boolean): void {
  for (const path of [characters, save]) {
    if (!File.Exists(path + PREVIOUS)) continue;
    if (keepUnfinished) moveIfThere(path, freeName(`${path}.unfinished`));
    File.Move(path + PREVIOUS, path);
  }
}

/** The game does not list a campaign whose `.save` is cut short, so this cannot wait until one is loaded. */
export function undoInterruptedSaves(): void {
  const folder = `${Game.SaveFolder}/Multiplayer`;
  for (const path of File.DirectoryExists(folder) ? File.GetFiles(folder) : []) {
    if (!path.endsWith(SAVE_ENDING + PREVIOUS)) continue;
    const save = path.substring(0, path.length - PREVIOUS.length);
    putBack(filesOf(save), true);
    log(`files: the server stopped while it was saving ${save}; the save before that is back`);
  }
}

/** One writing of a campaign's files, which ends with all of the new or all of the old. */
export class Journal {
  private begun = false;

  /** `written` is where the game puts the character file. Loading a backup, that is over the backup's own. */
  constructor(
    private readonly files: CampaignFiles,
    private readonly written: string,
    /** The files that it replaces are damaged, and are kept for the admin. */
    private readonly keepsOld: boolean,
  ) {}

  /** After the game has made its backup, and before it writes. */
  begin(): void {
    const { save, characters } = this.files;
    this.begun = true;
    if (File.Exists(save + PREVIOUS)) putBack(this.files, true);
    deleteIfThere(characters + PREVIOUS);
    if (!File.Exists(save)) return;
    File.Move(save, save + PREVIOUS);
    moveIfThere(characters, characters + PREVIOUS);
  }

  /** Returns why the save does not count, if it does not. */
  end(seal: Seal | undefined): string | undefined {
    const { save, characters, spare } = this.files;
    if (!this.begun) return undefined;
    const failure = failureOf(() => this.readBack(seal));
    if (failure !== undefined) {
      putBack(this.files, false);
      this.begun = false;
      return failure;
    }
    for (const path of [save, characters]) {
      if (this.keepsOld) moveIfThere(path + PREVIOUS, freeName(`${path}.damaged`));
      else deleteIfThere(path + PREVIOUS);
    }
    this.begun = false;
    File.Move(`${spare}.tmp`, spare);
    return undefined;
  }

  /** Lua cannot unpack a `.save`. But a disk that had no room for all of it has none for the spare copy either. */
  private readBack(seal: Seal | undefined): void {
    const { save, characters, spare } = this.files;
    if (!File.Exists(save) || !File.Exists(this.written)) error("the game has not written both files", 0);
    const text = File.Read(this.written);
    if (damageOf({ seal, bots: "tagged" }, stampsInText(text)) !== undefined)
      error("the character file does not read back", 0);
    File.Write(`${spare}.tmp`, text);
    if (this.written !== characters) writeWhole(characters, text);
  }
}
