import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { chmodSync, existsSync, symlinkSync } from "node:fs";
import path from "node:path";
import { test } from "node:test";
import type { TestContext } from "node:test";
import { version } from "../../tools/project.ts";
import { contentsOf, crewswap, crewswapIn, folderWith, GAME, homeAt, WORKSHOP } from "./harness.ts";
import type { Files, Outcome } from "./harness.ts";

const canIsolate =
  spawnSync("unshare", ["--map-root-user", "--net", "ip", "link", "add", "type", "veth"]).status === 0;
const skip = !canIsolate && "the stand-in server is a shell script, and runs in a Linux network namespace";

/** The server is a script, which goes on to `script` only if the mod and its marker are in place. */
function selftest(t: TestContext, script: string, files: Files = {}, home: Files = {}): Outcome {
  const game = folderWith(t, {
    ...GAME,
    ...files,
    DedicatedServer: `#!/bin/sh
test -f LocalMods/CrewSwap/Lua/server.lua && test -f TestSaves/CrewSwap/selftest || exit 9
grep -q LocalMods/CrewSwap/filelist.xml config_player.xml || exit 9
echo "[CrewSwap] in $PWD"
${script}`,
  });
  chmodSync(path.join(game, "DedicatedServer"), 0o755);
  symlinkSync("nowhere", path.join(game, "Lua/steamclient.so"));
  const before = contentsOf(game);
  const outcome = crewswapIn(homeAt(folderWith(t, home)), "selftest", game);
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
      `echo chatter; echo "[CrewSwap] SELFTEST PASS chatter"; echo "[CrewSwap] SELFTEST done: ${counts}"; read line`,
    );
    assert.equal(status, expected);
    assert.ok(output.includes(`SELFTEST done: ${counts}\n${expected === 0 ? "Passed" : "Failed"}: `), output);
    assert.doesNotMatch(output, /chatter/);
  });
}

test("a server that ends before the last line is no pass, and its last words are shown", { skip }, (t) => {
  const { status, output } = selftest(t, 'echo "[CrewSwap] SELFTEST PASS one"; echo "out of memory"');
  assert.equal(status, 2);
  assert.match(output, /did not finish.*out of memory/s);
});

const STARTED = 'echo "  Server started"';
const PASSES = 'echo "[CrewSwap] SELFTEST done: 1 passed, 0 failed"; read line';

for (const [when, script, cause] of [
  ["LuaCs never runs", `${STARTED}; read line`, /the server started, but LuaCs did not run/],
  [
    "a file of LuaCs is missing",
    `${STARTED}; echo "Message='LuaCsForBarotrauma: The file 'a/b.dll' is missing!'"; read line`,
    /LuaCs did not load: its file a\/b\.dll is missing/,
  ],
  [
    "a library of LuaCs is missing",
    `echo "Could not load file or assembly 'Sigil, Version=5'"; yes "   at Main()" | head -40`,
    /LuaCs did not load: Sigil\.dll is missing/,
  ],
  [
    "the game refuses the plugin",
    `echo 'Failed to load plugin "a.dll": OutdatedPlugin'; ${STARTED}; read line`,
    /LuaCs did not load: the game refused its plugin \(OutdatedPlugin\)/,
  ],
  [
    "the mod's Lua fails",
    `echo noise; ${STARTED}; echo "server.lua:(1,0): oops"; echo "   at Main()"; read line`,
    /CrewSwap did not load\.\nThe server's last lines:\n {2}server\.lua:\(1,0\): oops\n$/,
  ],
] as const) {
  test(`selftest stops at once and names the cause when ${when}`, { skip }, (t) => {
    const { status, output } = selftest(t, script);
    assert.equal(status, 2);
    assert.match(output, cause);
    assert.doesNotMatch(output, /Waiting/);
  });
}

test("once the mod has loaded, selftest waits out a silence, whatever the sandbox", { skip }, (t) => {
  const loaded = `echo "[CrewSwap] ${version()} loaded"; echo "LuaCs ignored the sandbox setting"`;
  assert.equal(selftest(t, `${STARTED}; ${loaded}; sleep 3; ${PASSES}`).status, 0);
});

test(
  "the copy gets LuaCs's package from the Workshop, and enables it only if it is a plugin",
  { skip },
  (t) => {
    const home = (content: string): Files => ({
      [`${WORKSHOP}/1/filelist.xml`]: `<contentpackage name="LuaCsForBarotrauma">${content}</contentpackage>`,
    });
    const list = "LocalMods/LuaCsForBarotrauma/filelist.xml";
    const script = `test -f ${list} || exit; echo "[CrewSwap] enabled $(grep -c ${list} config_player.xml)"; ${PASSES}`;
    assert.match(selftest(t, script, {}, home("")).output, /enabled 0/);
    const newGame = { "DedicatedServer.dll": "IBarotraumaPlugin" };
    assert.match(selftest(t, script, newGame, home("<PluginInfo />")).output, /enabled 1/);
  },
);

test(
  "where the network cannot be cut off, selftest starts nothing and gives the other way",
  { skip },
  (t) => {
    const game = folderWith(t, { ...GAME, DedicatedServer: "" });
    const { status, output } = crewswapIn({ PATH: game }, "selftest", game);
    assert.equal(status, 2);
    assert.match(output, /^crewswap: the copy cannot be cut off.*empty file named selftest/s);
  },
);

test("selftest refuses a folder that has no server", (t) => {
  const { status, output } = crewswap("selftest", folderWith(t, GAME));
  assert.equal(status, 2);
  assert.match(output, /holds no DedicatedServer/);
});
