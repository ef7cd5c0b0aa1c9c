import assert from "node:assert/strict";
import { test } from "node:test";
import { placesIn } from "../../tools/line-map.ts";
import { MOD, ROOT } from "../../tools/project.ts";
import { node, read } from "./harness.ts";

/** Each line of a bundle that logs a fixed text, which its TypeScript line must then hold too. */
function landmarks(side: string): { line: number; column: number; text: string }[] {
  return read(MOD, `Lua/${side}.lua`)
    .split("\n")
    .flatMap((code, index) => {
      const found = /\blog\("([\w :,.]{8,})/.exec(code);
      return found === null ? [] : [{ line: index + 1, column: found.index, text: found[1] ?? "" }];
    });
}

function sourceOf(error: string): string {
  const source = placesIn(error)[0]?.source;
  assert.ok(source !== undefined, error);
  return read(ROOT, source.file)
    .split("\n")
    .slice(source.line - 1, source.line + 1)
    .join("\n");
}

for (const side of ["server", "client"]) {
  test(`lines of ${side}.lua lead to their TypeScript, in stock Lua's form and MoonSharp's`, () => {
    assert.ok(landmarks(side).length > 0);
    for (const { line, column, text } of landmarks(side)) {
      for (const error of [
        `mod/CrewSwap/Lua/${side}.lua:${line}: attempt to index a nil value`,
        `C:\\Game\\LocalMods\\CrewSwap\\Lua\\${side}.lua:(${line},${column}-${column + 20}): attempt to call`,
        `LocalMods/CrewSwap/Lua/${side}.lua:(${line},0-${line + 2},1)`,
      ])
        assert.ok(sourceOf(error).includes(text), `${error} should lead to "${text}"`);
    }
  });
}

test("a traceback gives each of the mod's places in order, and no source for a line that has none", () => {
  const line = landmarks("server")[0]?.line ?? 0;
  const places = placesIn(`server.lua:${line}\n other.lua:5\n client.lua:2\n server.lua:0 server.lua:999999`);
  assert.deepEqual(
    places.map(({ lua, source }) => [lua, source !== undefined]),
    [
      [`server.lua:${line}`, true],
      ["client.lua:2", false],
      ["server.lua:0", false],
      ["server.lua:999999", false],
    ],
  );
});

test("npm run where prints the place, and its usage for a text that names none", () => {
  const where = (text: string) => node(["tools/where.ts", text], ROOT);
  assert.match(
    where(`server.lua:${landmarks("server")[0]?.line ?? 0}`).output,
    /-> src\/.*\.ts:\d+\n.*log\(/,
  );
  assert.match(where("it broke").output, /usage:/);
});
