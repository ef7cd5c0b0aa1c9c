import { spawnSync } from "node:child_process";
import { build } from "./build/targets.ts";
import { LUA, ROOT, runMain } from "./project.ts";
import { ensureLua } from "./setup/lua.ts";

const TOOL_TESTS = ["--test", "--test-reporter=spec", "tests/tools/*.test.ts"];

function passes(program: string, words: readonly string[]): boolean {
  const env = { ...process.env, CREWSWAP_BUILT: "1" };
  return spawnSync(program, words, { cwd: ROOT, env, stdio: "inherit" }).status === 0;
}

/** With a filter, only the Lua tests whose name holds it are run. */
await runMain(async () => {
  const words = process.argv.slice(2).join(" ");
  if (words === "--every-call") process.env.CREWSWAP_EVERY_CALL = "1";
  const filter = words === "--every-call" ? "whichever call into the game fails" : words;
  ensureLua();
  await build(["mod", "cli", "suite"]);
  const suites = {
    Lua: passes(LUA, ["tests/run.lua", filter]),
    ...(filter === "" ? { tools: passes(process.execPath, TOOL_TESTS) } : {}),
  };
  for (const [name, passed] of Object.entries(suites))
    console.log(`${name} tests: ${passed ? "passed" : "FAILED"}`);
  return Object.values(suites).every(Boolean) ? 0 : 1;
});
