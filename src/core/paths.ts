import { wholeNumber } from "./text";

/** The files of one campaign, as the game names them, and the mod's beside them. */
export interface CampaignFiles {
  readonly save: string;
  readonly characters: string;
  /** The mod's copy of the character file. */
  readonly spare: string;
}

export const SAVE_ENDING = ".save";
/** The most that the game keeps, once the mod has raised it. */
export const MOST_BACKUPS = 20;

/** The path of `<campaign><ending>` beside its save. */
export function beside(save: string, ending: string): string {
  return save.substring(0, save.length - SAVE_ENDING.length) + ending;
}

export function filesOf(save: string): CampaignFiles {
  return {
    save,
    characters: beside(save, "_CharacterData.xml"),
    spare: beside(save, "_CharacterData.spare"),
  };
}

export function nameOf(path: string): string {
  return path.split("\\").join("/").split("/").pop() ?? "";
}

/** Where `SaveUtil.BackupSave` copies a file. */
export function backupOf(path: string, index: number): string {
  const name = nameOf(path);
  return `${path.substring(0, path.length - name.length)}.${name}.bk${index}`;
}

/** The character file that the game reads with this `.save`, which may be one of the campaign's backups. */
export function charactersFor(files: CampaignFiles, loaded: string): string {
  if (loaded === files.save) return files.characters;
  return backupOf(files.characters, wholeNumber(loaded.split(".bk").pop() ?? "") ?? 0);
}
