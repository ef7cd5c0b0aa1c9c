import { readFileSync } from "node:fs";
import path from "node:path";
import { build } from "./build/targets.ts";
import { placesIn } from "./line-map.ts";
import type { Place } from "./line-map.ts";
import { Refusal, ROOT, runMain } from "./project.ts";

const USAGE = 'usage: npm run where -- "<Lua error text, or server.lua:LINE, or client.lua:LINE>"';

function describe({ lua, source }: Place): string {
  if (source === undefined)
    return `${lua} -> no TypeScript: the compiler's own code, or a line of another build`;
  const code = readFileSync(path.join(ROOT, source.file), "utf8").split("\n")[source.line - 1] ?? "";
  return `${lua} -> ${source.file}:${source.line}\n    ${code.trim()}`;
}

/** The lines are those of the checkout as it is now, so the error must come from a build of the same source. */
await runMain(async () => {
  await build(["mod"]);
  const places = placesIn(process.argv.slice(2).join(" "));
  if (places.length === 0) throw new Refusal(USAGE);
  for (const place of places) console.log(describe(place));
  return places.some(({ source }) => source !== undefined) ? 0 : 1;
});
