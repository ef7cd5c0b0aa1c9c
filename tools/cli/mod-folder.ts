import { cpSync, existsSync, lstatSync, mkdirSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import path from "node:path";
import { Refusal, ROOT } from "../project";
import { FILE_LIST, LUA_FILES, MOD_NAME, shippedFiles } from "../shipped";
import { attributeOf, readXml } from "../xml";
import { freeName } from "./game-folder";

/** What is at `LocalMods/CrewSwap`. The Lua CrewSwap uses the same folder name, and is `other`. */
export type Occupant = "nothing" | "link" | "ours" | "other";

export function modFolderIn(game: string): string {
  return path.join(game, "LocalMods", MOD_NAME);
}

/** An attribute of a package's file list. The game skips a package whose list it cannot read, and so does this. */
export function packageAttribute(fileList: string, name: string): string | undefined {
  try {
    return attributeOf(readXml(fileList), name);
  } catch (error) {
    if (error instanceof Refusal) return undefined;
    throw error;
  }
}

export function occupantOf(game: string): Occupant {
  const folder = modFolderIn(game);
  const stats = lstatSync(folder, { throwIfNoEntry: false });
  if (stats === undefined) return "nothing";
  if (stats.isSymbolicLink()) return "link";
  const isOurs =
    packageAttribute(path.join(folder, FILE_LIST), "name") === MOD_NAME &&
    LUA_FILES.every((file) => existsSync(path.join(folder, file)));
  return isOurs ? "ours" : "other";
}

/** Of a link, only the link goes. */
export function removeModFolder(game: string): void {
  rmSync(modFolderIn(game), { recursive: true, force: true });
}

/** Frees the mod's folder name. Somebody else's files are kept outside `LocalMods`, where the game ignores them. */
export function vacate(game: string): void {
  const folder = modFolderIn(game);
  if (occupantOf(game) === "other") {
    if ((ROOT + path.sep).startsWith(realpathSync(folder) + path.sep))
      throw new Refusal(`${folder} holds this program itself. Move it out of LocalMods first.`);
    const kept = freeName((number) => path.join(game, `${MOD_NAME}-replaced-${number}`));
    cpSync(folder, kept, { recursive: true, verbatimSymlinks: true });
    console.log(`${folder} held something other than this mod. That is now in ${kept}.`);
  }
  removeModFolder(game);
  mkdirSync(path.dirname(folder), { recursive: true });
}

export function copyMod(game: string): void {
  const files = shippedFiles();
  vacate(game);
  for (const [file, bytes] of files) {
    const target = path.join(modFolderIn(game), file);
    mkdirSync(path.dirname(target), { recursive: true });
    writeFileSync(target, bytes);
  }
}
