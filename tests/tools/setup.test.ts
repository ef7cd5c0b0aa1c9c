import assert from "node:assert/strict";
import { chmodSync } from "node:fs";
import path from "node:path";
import { test } from "node:test";
import type { TestContext } from "node:test";
import { ROOT } from "../../tools/project.ts";
import { folderWith, node, read } from "./harness.ts";

const skip = process.platform === "win32" && "the stand-in programs are shell scripts";
const ENSURE_LUA = `import { runMain } from "./tools/project.ts";
import { ensureLua } from "./tools/setup/lua.ts";
await runMain(() => ensureLua() ?? 0);`;
/** Busted is there once an installer has left its mark. */
const LUA_WITHOUT_BUSTED = 'case "$2" in *busted*) test -f "$HERE/installed";; esac';
const INSTALLER = 'case "$*" in *install*) echo "$*" > "$HERE/installed";; esac';

/** An environment in which these scripts are the only programs. */
function machineWith(
  t: TestContext,
  programs: Record<string, string>,
): { PATH: string; HERE: string; LUA: string } {
  const scripts = Object.entries({ sudo: 'shift 2; exec /bin/sh "$@"', ...programs });
  const folder = folderWith(
    t,
    Object.fromEntries(scripts.map(([name, code]) => [name, `#!/bin/sh\n${code}`])),
  );
  for (const [name] of scripts) chmodSync(path.join(folder, name), 0o755);
  return { PATH: folder, HERE: folder, LUA: "lua5.2" };
}

function ensureLua(env: NodeJS.ProcessEnv) {
  return node(["--input-type=module", "--eval", ENSURE_LUA], ROOT, env);
}

for (const [installer, words] of [
  ["apt-get", "install -y lua5.2 lua-busted"],
  ["luarocks", "--lua-version=5.2 install busted"],
] as const) {
  test(`a missing busted is installed through ${installer}, once`, { skip }, (t) => {
    const env = machineWith(t, { "lua5.2": LUA_WITHOUT_BUSTED, [installer]: INSTALLER });
    assert.equal(ensureLua(env).status, 0);
    assert.equal(read(env.HERE, "installed").trim(), words);
    assert.deepEqual(ensureLua(env), { status: 0, output: "" });
  });
}

test("when Lua cannot be installed, the command that would do it is printed", { skip }, (t) => {
  const { status, output } = ensureLua(machineWith(t, { "apt-get": 'test "$1" = --version' }));
  assert.equal(status, 2);
  assert.match(output, /Run this, then npm test:\n.*apt-get install -y lua5\.2 lua-busted/);
});

test("npm packages are installed when one is absent or of another version, and only then", { skip }, (t) => {
  const env = machineWith(t, { npm: 'echo "npm was run"; exit 1' });
  const outcomeWith = (version?: string) => {
    const project = folderWith(t, {
      "package.json": JSON.stringify({ engines: { node: ">=26" }, devDependencies: { tool: "2.0.0" } }),
      ...(version === undefined ? {} : { "node_modules/tool/package.json": JSON.stringify({ version }) }),
    });
    return node([path.join(ROOT, "tools/setup/packages.js")], project, env);
  };
  assert.deepEqual(outcomeWith("2.0.0"), { status: 0, output: "" });
  for (const { status, output } of [outcomeWith(), outcomeWith("1.0.0")]) {
    assert.equal(status, 2);
    assert.match(output, /npm was run.*Run: npm ci/s);
  }
});

test("a Node that is older than the project needs is refused by its version", (t) => {
  const project = folderWith(t, { "package.json": JSON.stringify({ engines: { node: ">=999" } }) });
  assert.deepEqual(node([path.join(ROOT, "tools/setup/packages.js")], project), {
    status: 2,
    output: `crewswap: building needs Node 999 or later, and this is ${process.versions.node}.\n`,
  });
});
