import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import path from "node:path";
import { test } from "node:test";
import { LUA, MOD } from "../../tools/project.ts";
import { LUA_FILES } from "../../tools/shipped.ts";

/** The compiler that lies beside the interpreter: luac5.2 for lua5.2. */
const LUAC = LUA.replace(/lua(?=[^/\\]*$)/, "luac");

for (const file of LUA_FILES) {
  test(`${file} is valid Lua 5.2 and assigns to no global`, () => {
    const listing = execFileSync(LUAC, ["-p", "-l", path.join(MOD, file)], {
      encoding: "utf8",
      maxBuffer: Infinity,
    });
    assert.match(listing, /GETTABUP.*; _ENV "/);
    assert.deepEqual(listing.match(/SETTABUP.*; _ENV .*/g), null);
  });
}
