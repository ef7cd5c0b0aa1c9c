import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { chmodSync, existsSync } from "node:fs";
import path from "node:path";
import { test } from "node:test";
import type { TestContext } from "node:test";
import { contentsOf, crewswap, folderWith } from "./harness";
import type { Outcome } from "./harness";

const GAME = { "Content/ContentPackages/Vanilla.xml": "", "MoonSharp.Interpreter.dll": "" };

const canIsolate =
  spawnSync("unshare", ["--map-root-user", "--net", "ip", "link", "add", "type", "veth"]).status === 0;
const skip = !canIsolate && "the stand-in server is a shell script, and runs in a Linux network namespace";

/** The server is a script, which goes on to `script` only if the mod and its marker are in place. */
function selftest(t: TestContext, script: string): Outcome {
  const game = folderWith(t, {
    ...GAME,
    DedicatedServer: `#!/bin/sh
test -f LocalMods/CrewSwap/Lua/server.lua && test -f TestSaves/CrewSwap/selftest || exit 9
grep -q LocalMods/CrewSwap/filelist.xml config_player.xml || exit 9
echo "[CrewSwap] in $PWD"
${script}`,
  });
  chmodSync(path.join(game, "DedicatedServer"), 0o755);
  const before = contentsOf(game);
  const outcome = crewswap("selftest", game);
  assert.deepEqual(contentsOf(game), before);
  const copy = /\[CrewSwap\] in (.*)/.exec(outcome.output)?.[1];
  assert.ok(copy !== undefined && !existsSync(copy), outcome.output);
  return outcome;
}

for (const [counts, expected] of [
  ["3 passed, 0 failed, 1 skipped", 0],
  ["3 passed, 10 failed, 0 skipped", 1],
  ["0 passed, 0 failed, 0 skipped", 1],
] as const) {
  test(`selftest exits with ${expected} after ${counts}, and removes its copy`, { skip }, (t) => {
    const { status, output } = selftest(
      t,
      `echo chatter; echo "[CrewSwap] SELFTEST done: ${counts}"; read line`,
    );
    assert.equal(status, expected);
    assert.ok(output.endsWith(`[CrewSwap] SELFTEST done: ${counts}\n`), output);
    assert.doesNotMatch(output, /chatter/);
  });
}

test("a server that ends before the last line is no pass, and its last words are shown", { skip }, (t) => {
  const { status, output } = selftest(t, 'echo "[CrewSwap] SELFTEST PASS one"; echo "out of memory"');
  assert.equal(status, 2);
  assert.match(output, /did not finish.*out of memory/s);
});

test("selftest refuses a folder that has no server", (t) => {
  const { status, output } = crewswap("selftest", folderWith(t, GAME));
  assert.equal(status, 2);
  assert.match(output, /holds no DedicatedServer/);
});
