import { spawnSync } from "node:child_process";
import { LUA, Refusal } from "../project.ts";

/** Both install for the whole machine, so that `lua5.2 tests/run.lua` needs no `LUA_PATH`. */
const APT = "apt-get update && apt-get install -y lua5.2 lua-busted";
const LUAROCKS = "luarocks --lua-version=5.2 install busted";
/** For a system whose package manager has no Lua 5.2. */
const HEREROCKS =
  "pipx run hererocks build/lua --lua 5.2 --luarocks latest && build/lua/bin/luarocks install busted";

function works(program: string, ...words: string[]): boolean {
  return spawnSync(program, words).status === 0;
}

function hasLua(): boolean {
  return works(LUA, "-e", 'assert(_VERSION == "Lua 5.2")');
}

function isReady(): boolean {
  return hasLua() && works(LUA, "-e", 'require("busted.runner")');
}

function asAdministrator(command: string): string {
  const needsSudo = process.platform === "linux" && process.getuid?.() !== 0;
  return needsSudo ? `sudo sh -c "${command}"` : command;
}

/** Installs Lua 5.2 and busted if either is missing, or refuses with the command that would. */
export function ensureLua(): void {
  if (isReady()) return;
  const installers = [
    ...(works("apt-get", "--version") ? [APT] : []),
    ...(hasLua() && works("luarocks", "--version") ? [LUAROCKS] : []),
  ].map(asAdministrator);
  for (const command of installers) {
    console.log(`Installing Lua 5.2 and busted: ${command}`);
    // With -n, sudo fails where it would ask for a password.
    spawnSync(command.replace(/^sudo /, "sudo -n "), { shell: true, stdio: "inherit" });
    if (isReady()) return;
  }
  const remedy = installers[0] ?? `${HEREROCKS} && export LUA="$PWD/build/lua/bin/lua"`;
  throw new Refusal(`the tests need Lua 5.2 (as "${LUA}") and busted. Run this, then npm test:\n  ${remedy}`);
}
