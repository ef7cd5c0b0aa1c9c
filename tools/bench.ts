import path from "node:path";
import { parseArgs } from "node:util";
import { measureLoading } from "./bench/loading.ts";
import { parseFigure, table } from "./bench/table.ts";
import type { Figure } from "./bench/table.ts";
import { BASELINE, judgeFigures, judgeLoading } from "./bench/targets.ts";
import { build } from "./build/targets.ts";
import { Refusal, ROOT, runMain, userPath } from "./project.ts";
import { Host } from "./server/host.ts";

const USAGE =
  "usage: npm run bench -- <server folder> [loading] [<players>+<bots>+<other characters>]... [--only <part of a case's name>]";
/** The third differs from the baseline only in its other characters. */
const EVERYTHING = ["loading", "2+3+16", BASELINE, "8+8+500", "16+16+16", "16+144+500"];

function isSize(text: string): boolean {
  const [players = 0, bots = 0] = text.split("+").map(Number);
  return /^\d+\+\d+\+\d+$/.test(text) && players >= 2 && bots >= players;
}

await runMain(async () => {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: { only: { type: "string", default: "" } },
  });
  const [folder, ...asked] = positionals;
  const parts = asked.length === 0 ? EVERYTHING : asked;
  const sizes = [...new Set(parts)].filter((part) => part !== "loading");
  if (folder === undefined) throw new Refusal(USAGE);
  if (!sizes.every(isSize))
    throw new Refusal(`${USAGE}\nA size has two players or more, and a bot for each.`);
  await build(["mod", "suite", "agent"]);

  const verdicts = parts.includes("loading") ? judgeLoading(await measureLoading(userPath(folder))) : [];
  const figures: Figure[] = [];
  const onLine = (line: string): void => {
    const figure = parseFigure(line);
    if (figure === undefined) console.log(line);
    else figures.push(figure);
  };
  const play = (): Promise<number> =>
    new Host(userPath(folder), path.join(ROOT, "build/logs/bench.log"), "measuring").serve(
      ["build/suite/tests/bench/main.lua", values.only, ...sizes],
      { LUA_PATH: "build/suite/?.lua;;" },
      onLine,
    );
  const status = sizes.length === 0 ? 0 : await play();
  for (const size of new Set(figures.map((figure) => figure.size)))
    console.log(`${table(figures.filter((figure) => figure.size === size))}\n`);
  console.log([...judgeFigures(figures), ...verdicts].join("\n"));
  return status;
});
