import { readFileSync } from "node:fs";
import path from "node:path";
import { filesIn, MOD, Refusal, ROOT } from "./project.ts";
import { attributeOf, childrenOf, readXml } from "./xml.ts";
import type { Element } from "./xml.ts";

export const MOD_NAME = "CrewSwap";
export const FILE_LIST = "filelist.xml";
export const LUA_FILES = ["Lua/Autorun/crewswap.lua", "Lua/client.lua", "Lua/server.lua"];

/** The game skips a package whose list it cannot read, and so does this. */
export function readFileList(file: string): Element | undefined {
  try {
    return readXml(file);
  } catch (error) {
    if (error instanceof Refusal || (error instanceof Error && "syscall" in error)) return undefined;
    throw error;
  }
}

/** The built mod by path within its folder, in sorted order. Files are named, so that no stray one ships. */
export function shippedFiles(): Map<string, Buffer> {
  const listed = childrenOf(readXml(path.join(MOD, FILE_LIST))).map((entry) =>
    (attributeOf(entry, "file") ?? "").replace("%ModDir%/", ""),
  );
  // The mod reads these by itself, whether or not the game is told of them.
  const texts = filesIn(path.join(MOD, "Texts")).filter((file) => /^[A-Za-z]+\.xml$/.test(file));
  const files = [
    FILE_LIST,
    "LICENSE",
    ...LUA_FILES,
    ...listed,
    ...texts.map((file) => `Texts/${file}`),
  ].sort();
  return new Map(files.map((file) => [file, readFileSync(path.join(file === "LICENSE" ? ROOT : MOD, file))]));
}
