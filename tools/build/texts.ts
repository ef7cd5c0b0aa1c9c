import { readFileSync } from "node:fs";
import path from "node:path";
import { MOD } from "../project.ts";
import { childrenOf, parseXml } from "../xml.ts";

/** Each key of a language's text file, without the `crewswap.` in front, and the variables in its text. */
export function variablesByKey(file: string): Map<string, string[]> {
  const root = parseXml(readFileSync(path.join(MOD, "Texts", file)), file);
  return new Map(
    childrenOf(root).map((text) => [
      text.tagName.replace(/^crewswap\./, ""),
      [...new Set([...text.textContent.matchAll(/\[(\w+)\]/g)].map((slot) => slot[1] ?? ""))].sort(),
    ]),
  );
}
