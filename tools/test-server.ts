import { spawnSync } from "node:child_process";
import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import path from "node:path";
import { parseArgs } from "node:util";
import { build } from "./build/targets.ts";
import { Refusal, ROOT, runMain, userPath } from "./project.ts";
import { Host } from "./server/host.ts";
import { withOwnMounts } from "./server/namespace.ts";
import { ensureLua } from "./setup/lua.ts";

const USAGE =
  "usage: npm run test:server -- <server folder> [filter] [--servers <how many at once>] [--record] [--beside <mod folder>]...";

/** The scenarios of a full disk mount a small one. */
function runWithOwnMounts(): number {
  const [program = "", ...words] = withOwnMounts([
    process.execPath,
    ...process.execArgv,
    ...process.argv.slice(1),
  ]);
  const env = { ...process.env, CREWSWAP_MOUNTS: "1" };
  const { status, error } = spawnSync(program, words, { env, stdio: "inherit" });
  if (error !== undefined) throw new Refusal(`${program} could not be started: ${error.message}`);
  return status ?? 1;
}

await runMain(async () => {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: {
      servers: { type: "string", default: "1" },
      record: { type: "boolean", default: false },
      beside: { type: "string", multiple: true, default: [] },
    },
  });
  const [folder, filter = ""] = positionals;
  const servers = Number(values.servers);
  if (folder === undefined || !Number.isInteger(servers) || servers < 1) throw new Refusal(USAGE);
  const beside = values.beside.map((mod) => userPath(mod));
  for (const mod of beside)
    if (!existsSync(path.join(mod, "filelist.xml"))) throw new Refusal(`${mod} holds no filelist.xml`);
  if (values.record && beside.length > 0) throw new Refusal("recordings are made with no other mod");
  const besideNames: Record<string, string> =
    beside.length === 0 ? {} : { CREWSWAP_BESIDE: beside.map((mod) => path.basename(mod)).join() };
  if (process.env.CREWSWAP_MOUNTS === undefined) {
    ensureLua();
    await build(["mod", "suite", "agent"]);
    if (process.platform === "linux") return runWithOwnMounts();
  }

  const recordings = path.join(ROOT, values.record ? "tests/recordings" : "build/recordings");
  if (values.record && filter === "") rmSync(recordings, { recursive: true, force: true });
  mkdirSync(recordings, { recursive: true });
  const totals = { passed: 0, failed: 0, finished: 0 };
  const onLine = (line: string): void => {
    const [, passed, failed] = /^(\d+) passed, (\d+) failed$/.exec(line) ?? [];
    if (passed === undefined) {
      console.log(line);
      return;
    }
    totals.passed += Number(passed);
    totals.failed += Number(failed);
    totals.finished += 1;
  };
  const logOf = (shard: number): string =>
    path.join(ROOT, "build", "logs", `${path.basename(path.resolve(folder))}-${shard}.log`);
  await Promise.all(
    Array.from({ length: servers }, (_, shard) => {
      const host = new Host(userPath(folder), logOf(shard));
      for (const mod of beside) host.addMod(mod);
      return host.serve(
        ["tests/run.lua", filter],
        { CREWSWAP_SHARD: `${shard}/${servers}`, CREWSWAP_RECORD: recordings, ...besideNames },
        onLine,
      );
    }),
  );
  const game = /Dedicated Server (\S+)/.exec(
    Array.from({ length: servers }, (_, shard) => readFileSync(logOf(shard), "utf8")).join(),
  )?.[1];
  if (game !== undefined) writeFileSync(path.join(recordings, "GAME_VERSION"), `${game}\n`);
  const failed = totals.failed + servers - totals.finished;
  console.log(`${totals.passed} passed, ${failed} failed`);
  return failed === 0 && totals.passed > 0 ? 0 : 1;
});
