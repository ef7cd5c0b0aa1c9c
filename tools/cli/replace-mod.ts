import { existsSync, mkdirSync, realpathSync, renameSync, rmSync } from "node:fs";
import path from "node:path";
import { printable } from "../printable.ts";
import { Refusal, ROOT } from "../project.ts";
import { MOD_NAME } from "../shipped.ts";
import { freeName } from "./game-folder.ts";
import { differencesIn, modFolderIn, occupantOf } from "./mod-folder.ts";
import { move } from "./whole-writes.ts";

const FILES_NAMED = 10;

/** On the mod's own disk, and too deep for `PackageSource.Refresh`, which looks one folder into `LocalMods`. */
function placesIn(game: string): Record<"folder" | "work" | "fresh" | "old" | "spent", string> {
  const work = path.join(game, "LocalMods", ".crewswap-install");
  const [fresh, old, spent] = [path.join(work, "new"), path.join(work, "old"), path.join(work, "spent")];
  return { folder: modFolderIn(game), work, fresh, old, spent };
}

function listed(files: readonly string[]): string {
  const more = files.length > FILES_NAMED ? ` and ${files.length - FILES_NAMED} more` : "";
  return printable(files.slice(0, FILES_NAMED).join(", ")) + more;
}

/** Why the folder that was replaced may not be deleted. Only a link and an exact copy of this release may. */
function reasonToKeep(old: string): string | undefined {
  const occupant = occupantOf(old);
  if (occupant !== "ours") return occupant === "other" ? "held something other than this mod" : undefined;
  const { added, changed } = differencesIn(old);
  if (added.length > 0) return `held files that are not part of this release (${listed(added)})`;
  return changed.length > 0 ? "held another release, or an edited one" : undefined;
}

/** What is kept goes outside `LocalMods`, where the game ignores it. */
function clearAway(game: string): void {
  const { folder, work, old, spent } = placesIn(game);
  const reason = reasonToKeep(old);
  if (reason !== undefined) {
    const kept = freeName((number) => path.join(game, `${MOD_NAME}-replaced-${number}`));
    move(old, kept);
    console.log(`${folder} ${reason}. That is now in ${kept}.`);
  }
  // Half deleted, it must not be taken for something to put back.
  if (occupantOf(old) !== "nothing") renameSync(old, spent);
  rmSync(work, { recursive: true, force: true });
}

/** Takes back a replacement that was stopped before the new folder was in place, and else tidies up after it. */
export function recover(game: string): void {
  const { folder, work, old } = placesIn(game);
  if (!existsSync(work)) return;
  if (occupantOf(folder) === "nothing" && occupantOf(old) !== "nothing") renameSync(old, folder);
  clearAway(game);
}

/**
 * Has `make` create the mod's new folder aside, or nothing to remove it, swaps that in, and calls `commit`. If any
 * of this throws, the old folder is back as it was.
 */
export function replaceMod(game: string, make: (folder: string) => void, commit: () => void): void {
  const { folder, work, fresh, old } = placesIn(game);
  const occupant = occupantOf(folder);
  if (occupant === "other" && (ROOT + path.sep).startsWith(realpathSync(folder) + path.sep))
    throw new Refusal(`${folder} holds this program itself. Move it out of LocalMods first.`);
  let isSwapped = false;
  try {
    mkdirSync(work, { recursive: true });
    make(fresh);
    if (occupant !== "nothing") move(folder, old);
    if (occupantOf(fresh) !== "nothing") {
      renameSync(fresh, folder);
      isSwapped = true;
    }
    commit();
  } catch (error) {
    if (isSwapped) renameSync(folder, fresh);
    recover(game);
    if (!(error instanceof Error && "syscall" in error)) throw error;
    const isFull = "code" in error && (error.code === "ENOSPC" || error.code === "EDQUOT");
    const remedy = isFull
      ? "The disk is full: free some space"
      : `Close the game, check that you may write to ${game}`;
    throw new Refusal(`${error.message}\nNothing was changed. ${remedy}, and run this again.`);
  }
  try {
    clearAway(game);
  } catch (error) {
    if (!(error instanceof Error && "syscall" in error)) throw error;
    console.error(`Warning: the old files are left in ${work}, which the game ignores: ${error.message}`);
  }
}
