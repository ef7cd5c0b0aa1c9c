import { spawnSync } from "node:child_process";
import type { SpawnSyncReturns } from "node:child_process";
import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import path from "node:path";
import { build } from "./build/targets.ts";
import { LUA, Refusal, ROOT, runMain } from "./project.ts";

const FLOOR = 95;
const BUNDLES = ["mod/CrewSwap/Lua/server.lua", "mod/CrewSwap/Lua/client.lua"];
const FOLDER = "build/coverage";
const CONFIG = `${FOLDER}/config.lua`;
const REPORT = `${FOLDER}/report.txt`;

/** A line that luacov counts. */
interface Line {
  readonly bundle: string;
  /** Compiled from src/, and not the bundler's loader, the compiler's runtime library or generated data. */
  readonly isOwn: boolean;
  readonly ran: boolean;
}

function lua(...words: string[]): SpawnSyncReturns<string> {
  const env = { ...process.env, CREWSWAP_BUILT: "1", LUACOV_CONFIG: CONFIG };
  const result = spawnSync(LUA, words, { cwd: ROOT, env, encoding: "utf8", maxBuffer: Infinity });
  if (result.error !== undefined) throw new Refusal(`cannot run ${LUA}: ${result.error.message}`);
  return result;
}

/** luacov prints each file under its name, and each line behind its count: stars and a 0 if it never ran. */
function parseReport(report: string): Line[] {
  const lines: Line[] = [];
  let [bundle, isOwn] = ["", false];
  for (const text of report.split(/\r?\n/)) {
    if (text === "Summary") break;
    if (BUNDLES.includes(text)) [bundle, isOwn] = [text, false];
    const module = /^[ *\d]+\["([^"]+)"\] = function\(\.\.\.\)/.exec(text)?.[1];
    if (module !== undefined) isOwn = module.startsWith("src.");
    if (/^(\*+0| \d+) /.test(text)) lines.push({ bundle, isOwn, ran: !text.startsWith("*") });
  }
  return lines;
}

function printFigure(label: string, lines: readonly Line[]): number {
  const ran = lines.filter((line) => line.ran).length;
  const percent = lines.length === 0 ? 0 : (100 * ran) / lines.length;
  console.log(`${label.padEnd(12)}${percent.toFixed(2).padStart(7)}%  ${ran} of ${lines.length} lines`);
  return percent;
}

await runMain(async () => {
  if (lua("-e", 'require("luacov.runner")').status !== 0)
    throw new Refusal("luacov is not installed: luarocks --lua-version 5.2 install luacov");
  await build(["mod", "suite"]);
  rmSync(path.join(ROOT, FOLDER), { recursive: true, force: true });
  mkdirSync(path.join(ROOT, FOLDER));
  writeFileSync(
    path.join(ROOT, CONFIG),
    [
      `statsfile = "${FOLDER}/stats.txt"`,
      `reportfile = "${REPORT}"`,
      `include = { ${BUNDLES.map((name) => `"${name.replace(/\.lua$/, "$")}"`).join(", ")} }`,
      "runreport = true",
    ].join("\n"),
  );

  const suite = lua(
    "-e",
    'package.path = "build/suite/?.lua;" .. package.path require("tests.coverage.hook")',
    "tests/run.lua",
  );
  process.stdout.write(suite.stdout.replace(/^PASS .*\r?\n/gm, "") + suite.stderr);

  const lines = parseReport(readFileSync(path.join(ROOT, REPORT), "utf8"));
  const perBundle = BUNDLES.map((name) =>
    printFigure(
      path.basename(name),
      lines.filter(({ bundle }) => bundle === name),
    ),
  );
  const inAll = printFigure("in all", lines);
  const own = printFigure(
    "src/ only",
    lines.filter(({ isOwn }) => isOwn),
  );
  console.log(
    `Only the last leaves out TypeScriptToLua's runtime library and generated data. See ${REPORT}.`,
  );
  // luacov leaves out a file that never ran, which would flatter the total.
  const enough = Math.min(inAll, own) >= FLOOR && !perBundle.includes(0);
  if (!enough) console.log(`FAIL under ${FLOOR}% of the product's lines ran`);
  return enough && suite.status === 0 ? 0 : 1;
});
