import { spawnSync } from "node:child_process";
import path from "node:path";
import { build } from "./build/targets";
import { filesIn, LUA, ROOT, runMain } from "./project";
import { ensureLua } from "./setup/lua";

const TOOL_TESTS = "tests/tools";

function passes(program: string, words: readonly string[]): boolean {
  const env = { ...process.env, CREWSWAP_BUILT: "1" };
  return spawnSync(program, words, { cwd: ROOT, env, stdio: "inherit" }).status === 0;
}

function toolsPass(): boolean {
  const files = filesIn(path.join(ROOT, TOOL_TESTS))
    .filter((file) => file.endsWith(".test.ts"))
    .map((file) => `${TOOL_TESTS}/${file}`);
  return passes(process.execPath, ["--import", "tsx", "--test", "--test-reporter=spec", ...files]);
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
    ...(filter === "" ? { tools: toolsPass() } : {}),
  };
  for (const [name, passed] of Object.entries(suites))
    console.log(`${name} tests: ${passed ? "passed" : "FAILED"}`);
  return Object.values(suites).every(Boolean) ? 0 : 1;
});
