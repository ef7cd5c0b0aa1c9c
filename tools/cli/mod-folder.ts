import { existsSync, lstatSync, mkdirSync, readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { FILE_LIST, LUA_FILES, MOD_NAME, readFileList, shippedFiles } from "../shipped.ts";
import { attributeOf } from "../xml.ts";
import { create } from "./whole-writes.ts";

/** What is at `LocalMods/CrewSwap`. The Lua CrewSwap uses the same folder name, and is `other`. */
export type Occupant = "nothing" | "link" | "ours" | "other";

export function modFolderIn(game: string): string {
  return path.join(game, "LocalMods", MOD_NAME);
}

export function packageAttribute(fileList: string, name: string): string | undefined {
  return attributeOf(readFileList(fileList), name);
}

export function occupantOf(folder: string): Occupant {
  const stats = lstatSync(folder, { throwIfNoEntry: false });
  if (stats === undefined) return "nothing";
  if (stats.isSymbolicLink()) return "link";
  const isOurs =
    packageAttribute(path.join(folder, FILE_LIST), "name") === MOD_NAME &&
    LUA_FILES.every((file) => existsSync(path.join(folder, file)));
  return isOurs ? "ours" : "other";
}

/** What deleting a copy of the mod would lose: files that this release does not have, and those that it has otherwise. */
export function differencesIn(folder: string): { added: string[]; changed: string[] } {
  const shipped = shippedFiles();
  const [added, changed]: [string[], string[]] = [[], []];
  const visit = (within: string): void => {
    for (const entry of readdirSync(path.join(folder, within), { withFileTypes: true })) {
      const file = within + entry.name;
      const bytes = shipped.get(file);
      if (entry.isDirectory()) visit(`${file}/`);
      else if (bytes === undefined) added.push(file);
      else if (!entry.isFile() || !bytes.equals(readFileSync(path.join(folder, file)))) changed.push(file);
    }
  };
  visit("");
  return { added: added.sort(), changed: changed.sort() };
}

export function copyMod(folder: string): void {
  for (const [file, bytes] of shippedFiles()) {
    mkdirSync(path.dirname(path.join(folder, file)), { recursive: true });
    create(path.join(folder, file), bytes);
  }
}
