import path from "node:path";
import { parseArgs } from "node:util";
import { build } from "./build/targets.ts";
import { MEGABYTE } from "./read-limited.ts";
import { Refusal, ROOT, runMain, userPath } from "./project.ts";
import { Host } from "./server/host.ts";

const USAGE = "usage: npm run bench:memory -- <server folder> [--transitions <how many>]";
const GOAL_PERCENT = 5;

function verdict(percent: number): string {
  return `${percent <= GOAL_PERCENT ? "met" : "MISSED"} (${percent.toFixed(1)}%)`;
}

await runMain(async () => {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: { transitions: { type: "string", default: "100" } },
  });
  const [folder] = positionals;
  if (folder === undefined || !/^[1-9]\d*$/.test(values.transitions)) throw new Refusal(USAGE);
  await build(["mod", "suite", "agent"]);

  const modded = new Map<string, number>();
  const percents: number[] = [];
  const onLine = (line: string): void => {
    const [, run, round = "", bytes] = /^(modded|unmodded) (\d+) (\d+)$/.exec(line) ?? [];
    const megabytes = Number(bytes) / MEGABYTE;
    if (run === undefined) console.log(line);
    else if (run === "modded") modded.set(round, megabytes);
    else {
      const withMod = modded.get(round) ?? NaN;
      const percent = (withMod / megabytes - 1) * 100;
      percents.push(percent);
      console.log(
        `after ${round} transitions: ${withMod.toFixed(1)} MB with the mod, ${megabytes.toFixed(1)} MB without, ${percent.toFixed(1)}%`,
      );
    }
  };
  const status = await new Host(userPath(folder), path.join(ROOT, "build/logs/memory.log")).serve(
    ["build/suite/tests/bench/memory.lua", values.transitions],
    { LUA_PATH: "build/suite/?.lua;;" },
    onLine,
  );
  if (status === 0)
    console.log(
      `The goal is ${GOAL_PERCENT}%. At the end it is ${verdict(percents.at(-1) ?? NaN)}, and at the worst reading ${verdict(Math.max(...percents))}.`,
    );
  return status;
});
