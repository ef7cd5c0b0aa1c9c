import assert from "node:assert/strict";
import path from "node:path";
import { test } from "node:test";
import { ESLint } from "eslint";
import ts from "typescript";
import { PRODUCT_TRAPS, TRAPS } from "../../tools/lint/moonsharp-rules.ts";
import { filesIn, ROOT } from "../../tools/project.ts";

const PRELUDE = `declare const list: number[], text: string, maybe: number[] | undefined, spread: { a?: number }, run: () => void;`;

/** One line of code for each trap, and a part of its message. */
const SAMPLES = [
  ["print(maybe?.length);", "field called length"],
  ["print({ ...spread, a: undefined });", "does not override"],
  ["while (list.length > 0) { continue; }", "`continue` in this kind"],
  ["for (let i = 0; i < 2; i++) print(i);", "Closures share"],
  ['print(new RangeError("x"));', "no debug.getinfo"],
  ["try { run(); } catch { run(); }", "across `try`"],
  ["print(new WeakMap());", "Deleting from these"],
  ["list.reduce((a, b) => a + b);", "Without an initial value"],
  ["list.shift();", "On an empty array"],
  ["parseInt(text);", "Use wholeNumber"],
  ["print(Number.EPSILON);", "Use wholeNumber"],
  ["print(NaN);", "NaN compares"],
  ["function* numbers() { yield 1; }", "two megabytes"],
  ["print(async () => 1);", "two megabytes"],
  ["text.trim();", "UTF-16 and bytes differently"],
  ["class Box { get size() { return 1; } }", "An accessor"],
  ["print(...list);", "unpacks an empty array"],
  ['string.match(text, "%a");', "Patterns mean"],
  ['string.format("%d", 1);', "through 32 bits"],
  ["Math.random();", "small range"],
  ["math.random(1, 65536);", "Large ranges"],
  ["list.sort();", "Sorting is unstable"],
  ["print({ ...(maybe && spread) });", "spread undefined"],
  ["print([maybe]);", "ends a Lua array"],
  ["const [, ...rest] = [list, maybe]; print(rest);", "ends a Lua array"],
  ["[list].push(maybe);", "ends a Lua array"],
  ['string.format("%s", maybe);', "throws on nil"],
  ["print(run.length);", "function's length"],
  ["if (list.length) run();", "number value in conditional"],
  ["if (text) run();", "string value in conditional"],
  ["for (const each of list) if (each > 1) list.push(0);", "length once"],
  ["throw spread;", "any thrown value"],
] as const;

const HARMLESS = `for (const each of list) { if (each > 1) continue; print(list.reduce((a, b) => a + b, 0)); }
print([text], { ...spread, a: 1 }, math.random(0, 65535), string.format("%.0f", text.length)); throw "no";`;

// Left to itself in CI, the parser would read each file from disk instead of taking the text given here.
const eslint = new ESLint({
  cwd: ROOT,
  overrideConfig: { languageOptions: { parserOptions: { disallowAutomaticSingleRunInference: true } } },
});

/** The parser takes only files of a project, so a text is linted in the place of one that exists. */
function fileIn(folder: string): string {
  return path.join(
    ROOT,
    folder,
    filesIn(path.join(ROOT, folder)).find((file) => /^[\w-]+\.ts$/.test(file)) ?? "",
  );
}

async function lint(
  folder: string,
  code: string,
  rules: RegExp,
): Promise<{ line: number; message: string }[]> {
  const messages = (await eslint.lintText(code, { filePath: fileIn(folder) })).flatMap(
    (each) => each.messages,
  );
  assert.deepEqual(
    messages.filter(({ fatal }) => fatal === true),
    [],
  );
  return messages.filter(({ ruleId }) => rules.test(ruleId ?? ""));
}

const TRAP_RULES = /restricted-syntax|typed-traps|strict-boolean/;

test("the linter catches every MoonSharp trap in the product", async () => {
  const found = await lint("src/core", [PRELUDE, ...SAMPLES.map(([code]) => code)].join("\n"), TRAP_RULES);
  const missed = SAMPLES.filter(
    ([, complaint], index) =>
      !found.some(({ line, message }) => line === index + 2 && message.includes(complaint)),
  );
  assert.deepEqual(missed, []);
  const untried = [...TRAPS, ...PRODUCT_TRAPS].filter(
    ([, text]) => !found.some(({ message }) => message === text),
  );
  assert.deepEqual(untried, []);
});

test("the linter lets the safe forms of the same code pass", async () => {
  assert.deepEqual(await lint("src/core", `${PRELUDE}\n${HARMLESS}`, TRAP_RULES), []);
});

const FOLDERS = ["core", "protocol", "platform", "selftest", "server", "client"].map((name) => `src/${name}`);
const MAY_IMPORT = {
  "src/core": [],
  "src/protocol": ["src/core"],
  "src/platform": ["src/core"],
  "src/selftest": ["src/core", "src/protocol", "src/platform"],
  "src/server": ["src/core", "src/protocol", "src/platform", "src/selftest"],
  "src/client": ["src/core", "src/protocol", "src/platform", "src/selftest"],
  fakes: [],
};
for (const [layer, allowed] of Object.entries(MAY_IMPORT)) {
  test(`${layer} may import ${allowed.length === 0 ? "no other layer" : `only ${allowed.join(", ")}`}`, async () => {
    const others = [...FOLDERS, "fakes", "tests", "tools"].filter((other) => other !== layer);
    const code = others.map((other) => `import "${path.posix.relative(layer, other)}/anything";`).join("\n");
    const refused = (await lint(layer, code, /restricted-imports/)).map(({ line }) => others[line - 1]);
    assert.deepEqual(
      others.filter((other) => !refused.includes(other)),
      allowed,
    );
  });
}

test("each of the server's layers may import only those before it", async () => {
  const layers = ["game", "crew", "store", "feed", "control", "flows", "entry"];
  const folders = new Set(filesIn(path.join(ROOT, "src/server")).map((file) => path.posix.dirname(file)));
  assert.deepEqual([...folders].sort(), [".", ...layers].sort());
  for (const [index, layer] of layers.entries()) {
    const others = [...layers.filter((other) => other !== layer), "main"];
    const code = others
      .map((other) => `import "../${other}${other === "main" ? "" : "/anything"}";`)
      .join("\n");
    const refused = (await lint(`src/server/${layer}`, code, /restricted-imports/)).map(
      ({ line }) => others[line - 1],
    );
    assert.deepEqual(refused, others.slice(index));
  }
});

test("only the platform layer may use Hook and Timer", async () => {
  const uses = async (layer: string) =>
    (await lint(layer, "print(Hook, Timer);", /restricted-globals/)).length;
  assert.deepEqual(
    [await uses("src/server"), await uses("src/client"), await uses("src/platform")],
    [2, 2, 0],
  );
});

test("the compiler shows core none of the game, and each side none of the other", () => {
  const sees = (project: string): string[] => {
    const folder = path.join(ROOT, project);
    const config: unknown = ts.readConfigFile(path.join(folder, "tsconfig.json"), (file) =>
      ts.sys.readFile(file),
    ).config;
    const { fileNames, options } = ts.parseJsonConfigFileContent(config, ts.sys, folder);
    const checker = ts.createProgram(fileNames, options).getTypeChecker();
    return ["Hook", "MultiPlayerCampaign", "GUIComponent"].filter(
      (name) =>
        checker.resolveName(name, undefined, ts.SymbolFlags.Value | ts.SymbolFlags.Type, false) !== undefined,
    );
  };
  assert.deepEqual(["src/core", "src/server", "src/client"].map(sees), [
    [],
    ["Hook", "MultiPlayerCampaign"],
    ["Hook", "GUIComponent"],
  ]);
});
