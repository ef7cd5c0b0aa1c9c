import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import { runInNewContext } from "node:vm";
import ts from "typescript";
import * as tstl from "typescript-to-lua";
import { cheapLuaPlugin } from "../../tools/build/cheap-lua-plugin.ts";
import { LUA } from "../../tools/project.ts";

function compiled(source: string): string {
  const { file, diagnostics } = tstl.transpileString(
    `declare function print(text: string): void;\n${source}`,
    {
      strict: true,
      luaTarget: tstl.LuaTarget.Lua52,
      luaLibImport: tstl.LuaLibImportKind.Inline,
      noImplicitSelf: true,
      luaPlugins: [{ plugin: cheapLuaPlugin(() => true) }],
    },
  );
  assert.deepEqual(
    diagnostics.map(({ messageText }) => messageText),
    [],
  );
  return file?.lua ?? "";
}

/** JavaScript is the judge of what the source means. Returns the Lua. */
function meansTheSame(source: string): string {
  let expected = "";
  runInNewContext(ts.transpile(source, { target: ts.ScriptTarget.ESNext }), {
    print: (text: string) => (expected += `${text}\n`),
  });
  const lua = compiled(source);
  assert.notEqual(expected, "");
  assert.equal(execFileSync(LUA, ["-"], { input: lua, encoding: "utf8" }).replaceAll("\r", ""), expected);
  return lua;
}

test("every pairing of comparisons takes the same branch, and gives the same value", () => {
  const tests = ["o", "f", "u"].flatMap((name) => [`${name} === undefined`, `${name} !== undefined`]);
  tests.push("f === true", "f !== true", "!(f === false)", "u === true", "n !== 0");
  const conditions = tests.flatMap((a) => tests.flatMap((b) => [`${a} && (${b})`, `${a} || (${b})`]));
  const probes = conditions.map(
    (condition) => `(o, f, u, n) => {
      // @ts-ignore
      let text = \`\${${condition}} \${(${condition}) ? "y" : "n"}\`;
      // @ts-ignore
      if (${condition}) text += "a"; else if (n !== 0) text += "b"; else text += "c";
      print(text);
    }`,
  );
  meansTheSame(`
    type Probe = (o: { x: number } | undefined, f: boolean | undefined, u: unknown, n: number) => void;
    const probes: Probe[] = [${probes.join(",")}];
    for (const probe of probes) {
      for (const n of [0, 1]) {
        probe(undefined, undefined, undefined, n);
        probe({ x: 0 }, false, false, n);
        probe(undefined, true, 0, n);
        probe({ x: 0 }, undefined, true, n);
      }
    }`);
});

test("a comparison with undefined or true means the same for every kind of type, and is cheaper where it can be", () => {
  const kinds = [
    ["string", '""'],
    ["number", "0"],
    ["{ x: number }", "{ x: 0 }"],
    ["number[]", "[]"],
    ["(() => void)", "() => {}"],
    ["boolean", "false"],
    ["boolean", "true"],
    ["string | false", "false"],
    ["{}", "false"],
    ["{ toString(): string }", "false"],
    ["object | boolean", "false"],
    ["unknown", "false"],
    ["any", "0"],
    ["T", "false"],
    ["U", "false"],
  ];
  const probes = kinds.map(
    ([type = "", value = ""], index) => `
      function probe${index}<T, U extends {}>(value: ${type} | undefined): string {
        // @ts-ignore
        return \`\${value !== undefined} \${value === undefined} \${value === true} \${value !== true}\`;
      }
      print(probe${index}(${value}) + probe${index}(undefined));`,
  );
  const lua = meansTheSame(probes.join(""));
  assert.equal(lua.match(/value ~= nil/g)?.length, kinds.length - 5);
});

test("an optional chain goes on through false", () => {
  meansTheSame(`
    function described(value: boolean | undefined): string { return value?.toString() ?? "none"; }
    print([described(false), described(true), described(undefined)].join(" "));`);
});

test("loops over arrays count, and keep their nesting, exits and closures", () => {
  const lua = meansTheSame(`
    const later: (() => string)[] = [];
    let rows = [[1, 2, 3, 4], [], [5, 6]];
    for (const row of rows) {
      rows = [];
      for (const cell of row) {
        if (cell === 2) continue;
        if (cell === 4) break;
        later.push(() => \`\${row.length}:\${cell}\`);
      }
    }
    for (const say of later) print(say());`);
  assert.doesNotMatch(lua, /ipairs/);
});

test("destructuring does without its copy, and keeps its defaults", () => {
  const lua = meansTheSame(`
    interface Link { link?: Link; name: string }
    function plain(chain: Link): string { const { name, link } = chain; return name + (link?.name ?? "-"); }
    const link: Link = { name: "a", link: { name: "b" } };
    class Walker {
      walk(from: Link): string { const { link: next = from, name } = from; return name + next.name; }
    }
    print(plain(link) + plain({ name: "c" }) + new Walker().walk(link) + new Walker().walk({ name: "d" }));`);
  assert.doesNotMatch(lua, /____chain_/);
});
