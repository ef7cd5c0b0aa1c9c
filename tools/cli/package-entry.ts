import { existsSync, realpathSync } from "node:fs";
import path from "node:path";
import { FILE_LIST, MOD_NAME } from "../shipped.ts";
import { attributeOf } from "../xml.ts";
import type { Element } from "../xml.ts";

export const OWN_PATH = `LocalMods/${MOD_NAME}/${FILE_LIST}`;
const MEANS_OWN = new RegExp(`(^|/)LocalMods/${MOD_NAME}(/|/${FILE_LIST})?$`, "i");

/** What a `<package>` of `config_player.xml` comes to. `misspelt` is meant for this mod, but the game finds nothing by it. */
export type Entry =
  | { readonly kind: "own" | "misspelt" }
  | { readonly kind: "other"; readonly fileList: string | undefined; readonly name: string };

/** As `ToolBox.CleanUpPathCrossPlatform` has it. */
function pathOf(element: Element): string {
  return (attributeOf(element, "path") ?? "").replace(/^file:/i, "").replace(/[\\/]+/g, "/");
}

/**
 * `ContentPackageManager.Init` compares a path with `LocalMods/…` as text, in any letter case, so it misses an
 * absolute one and one with `./`. It then goes by the name.
 */
export function entryOf(element: Element, game: string): Entry {
  const [given, name] = [pathOf(element), attributeOf(element, "name") ?? ""];
  if (given.toLowerCase() === OWN_PATH.toLowerCase()) return { kind: "own" };
  const [file, own] = [path.resolve(game, given), path.join(game, OWN_PATH)];
  const isThere = given !== "" && existsSync(file);
  const isSameFile = isThere && existsSync(own) && realpathSync(file) === realpathSync(own);
  if (isSameFile || MEANS_OWN.test(path.posix.normalize(given.trim()))) return { kind: "misspelt" };
  if (!isThere && name.toLowerCase() === MOD_NAME.toLowerCase()) return { kind: "own" };
  return { kind: "other", fileList: isThere ? file : undefined, name };
}
