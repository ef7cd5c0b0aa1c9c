import { readFileSync } from "node:fs";
import path from "node:path";
import { LEAST_UPPER_BOUND, originalPositionFor, TraceMap } from "@jridgewell/trace-mapping";
import { ROOT } from "./project.ts";

/** Stock Lua writes `server.lua:12`. MoonSharp writes `server.lua:(12,4-30)`, or `(12,4-14,1)` across lines. */
const LUA_PLACE = /\b(server|client)\.lua(?:"\])?:\(?(\d+)(?:,(\d+))?/g;

export interface Place {
  /** As `server.lua:12`. */
  readonly lua: string;
  /** The bundle's loader and the compiler's own helpers come from no TypeScript. */
  readonly source?: { readonly file: string; readonly line: number };
}

function locate(side: string, line: number, column: number): Place {
  const lua = `${side}.lua:${line}`;
  if (line < 1) return { lua };
  const map = new TraceMap(readFileSync(path.join(ROOT, "build", side, `${side}.lua.map`), "utf8"));
  const before = originalPositionFor(map, { line, column });
  // Nothing is mapped in a line's indentation.
  const found =
    before.source === null ? originalPositionFor(map, { line, column, bias: LEAST_UPPER_BOUND }) : before;
  if (found.source === null) return { lua };
  // In a bundle, each source's path climbs from where its own Lua file would have been, to the project's root.
  return { lua, source: { file: found.source.replace(/^(\.\.\/)+/, ""), line: found.line } };
}

/** Every place in the mod's bundles that a Lua error or traceback names. */
export function placesIn(text: string): Place[] {
  return [...text.matchAll(LUA_PLACE)].map(([, side = "", line, column = "0"]) =>
    locate(side, Number(line), Number(column)),
  );
}
