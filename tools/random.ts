import { spawnSync } from "node:child_process";
import path from "node:path";
import { parseArgs } from "node:util";
import { build } from "./build/targets.ts";
import { LUA, ROOT, runMain, userPath } from "./project.ts";
import { Host } from "./server/host.ts";

await runMain(async () => {
  const { values } = parseArgs({
    options: {
      seed: { type: "string", default: "1" },
      steps: { type: "string", default: "10000" },
      replay: { type: "string" },
      server: { type: "string" },
    },
  });
  const { seed, steps, replay, server } = values;
  await build(server === undefined ? ["mod", "suite"] : ["mod", "suite", "agent"]);
  const script = [
    "build/suite/tests/random/main.lua",
    seed,
    steps,
    ...(replay === undefined ? [] : [replay]),
  ];
  const env = { LUA_PATH: "build/suite/?.lua;;" };
  if (server === undefined)
    return (
      spawnSync(LUA, script, { cwd: ROOT, env: { ...process.env, ...env }, stdio: "inherit" }).status ?? 1
    );
  const host = new Host(userPath(server), path.join(ROOT, "build/logs/random.log"));
  return host.serve(script, { ...env, CREWSWAP_SHARD: "0/1" }, console.log);
});
