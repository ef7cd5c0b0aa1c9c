import { spawn } from "node:child_process";
import { once } from "node:events";
import { availableParallelism } from "node:os";
import path from "node:path";
import { createInterface } from "node:readline";
import { parseArgs } from "node:util";
import { build } from "./build/targets.ts";
import { buildHost } from "./moonsharp/build-host.ts";
import { filesIn, Refusal, ROOT, runMain, userPath } from "./project.ts";

const USAGE =
  "usage: npm run test:moonsharp -- [filter] [--dll <a game's MoonSharp.Interpreter.dll>] [--jobs <how many at once>]";
const SUITE = "build/suite";

interface Totals {
  readonly passed: number;
  readonly failed: number;
}

function readArguments(): { filter: string; dll: string | undefined; jobs: number } {
  try {
    const { values, positionals } = parseArgs({
      allowPositionals: true,
      options: { dll: { type: "string" }, jobs: { type: "string" } },
    });
    const jobs = Number(values.jobs ?? Math.min(availableParallelism(), 8));
    const dll = values.dll === undefined ? undefined : userPath(values.dll);
    if (positionals.length <= 1 && Number.isInteger(jobs) && jobs >= 1)
      return { filter: positionals[0] ?? "", dll, jobs };
  } catch (error) {
    throw new Refusal(`${(error as Error).message}\n${USAGE}`);
  }
  throw new Refusal(USAGE);
}

function specModules(): string[] {
  return filesIn(path.join(ROOT, SUITE))
    .filter((file) => file.endsWith("_spec.lua"))
    .map((file) => file.slice(0, -".lua".length).replaceAll("/", "."));
}

async function runShare(host: string, filter: string, share: number, shares: number): Promise<Totals> {
  const child = spawn("dotnet", [host, SUITE, filter, `${share}`, `${shares}`, ...specModules()], {
    cwd: ROOT,
    stdio: ["ignore", "pipe", "inherit"],
  });
  const closed = once(child, "close");
  const totals = { passed: 0, failed: 0 };
  for await (const line of createInterface(child.stdout)) {
    if (line.startsWith("PASS ")) totals.passed += 1;
    if (line.startsWith("FAIL ")) totals.failed += 1;
    console.log(line);
  }
  await closed;
  if (child.exitCode === 0) return totals;
  console.log(`FAIL host ${share + 1} of ${shares}: it stopped with ${child.signalCode ?? child.exitCode}`);
  return { ...totals, failed: totals.failed + 1 };
}

await runMain(async () => {
  const { filter, dll, jobs } = readArguments();
  const host = buildHost(dll);
  await build(["mod", "suite"]);
  const shares = await Promise.all(
    Array.from({ length: jobs }, (_, share) => runShare(host, filter, share, jobs)),
  );
  const passed = shares.reduce((sum, totals) => sum + totals.passed, 0);
  const failed = shares.reduce((sum, totals) => sum + totals.failed, 0);
  console.log(`${passed} passed, ${failed} failed`);
  return failed === 0 && passed > 0 ? 0 : 1;
});
