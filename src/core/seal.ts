// A campaign is two files that the game writes one after the other. The seal in the `.save` says which character
// file belongs to it: docs/format.md has the details.

import { wholeNumber } from "./text";

export interface Seal {
  readonly stamp: string;
  /** Counts the campaign's saves. */
  readonly serial: number;
  readonly homes: number;
}

export function readSeal(text: string | undefined): Seal | undefined {
  const [stamp = "", serial = "", homes = ""] = (text ?? "").split(" ");
  const counts = { serial: wholeNumber(serial), homes: wholeNumber(homes) };
  if (counts.serial === undefined || counts.homes === undefined) return undefined;
  return { stamp, serial: counts.serial, homes: counts.homes };
}

export function sealText({ stamp, serial, homes }: Seal): string {
  return `${stamp} ${serial} ${homes}`;
}

/** What a `.save` says of itself. */
export interface SaveFile {
  readonly seal: Seal | undefined;
  /** It has never been sealed, and is no backup: loading a backup stamps the character file that belongs to it. */
  readonly unknown?: boolean;
  /** Whether the bots on duty have their tags. A round that is saved without the mod drops them, and keeps the seal. */
  readonly bots: "tagged" | "untagged" | "none";
}

/** The stamp on each record of a character file, `""` for none. A file that cannot be read has no list. */
export type CharacterFile = readonly string[] | undefined;

export type Damage = "unreadable" | "mismatched" | "incomplete";

export function damageOf({ seal, unknown, bots }: SaveFile, stamps: CharacterFile): Damage | undefined {
  if (stamps === undefined) return "unreadable";
  if (seal === undefined && unknown !== true) return undefined;
  if (stamps.some((stamp) => stamp !== "" && stamp !== seal?.stamp)) return "mismatched";
  const withoutMod = bots === "untagged" || (bots === "none" && stamps.includes(""));
  const sealed = stamps.filter((stamp) => stamp !== "").length;
  return withoutMod || sealed >= (seal?.homes ?? 0) ? undefined : "incomplete";
}

/** The mod's copy of the character file is as of its own last save, so it will not do after one made without it. */
export function isSpareFor(save: SaveFile, stamps: CharacterFile): boolean {
  return save.seal !== undefined && save.bots !== "untagged" && damageOf(save, stamps) === undefined;
}

export interface Backup {
  readonly seal: Seal | undefined;
  readonly playTime: number;
}

/** By the clock in the stamp, which holds also after an older backup has been loaded. Ties go by what else has grown. */
export function isNewer(a: Backup, b: Backup): boolean {
  const [clockA, clockB] = [a.seal?.stamp.substring(0, 8) ?? "", b.seal?.stamp.substring(0, 8) ?? ""];
  if (clockA !== clockB) return clockA > clockB;
  const [serialA, serialB] = [a.seal?.serial ?? 0, b.seal?.serial ?? 0];
  return serialA === serialB ? a.playTime > b.playTime : serialA > serialB;
}
