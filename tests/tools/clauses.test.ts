import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import path from "node:path";
import { test } from "node:test";
import ts from "typescript";
import { filesIn, ROOT } from "../../tools/project.ts";

const MANUAL = "docs/behaviour.md";

function read(file: string): string {
  return readFileSync(path.join(ROOT, file), "utf8");
}

function clausesIn(markdown: string): string[] {
  return [...markdown.matchAll(/^- \*\*([A-Z]{2}-\d+)\*\*/gm)].map((match) => match[1] ?? "");
}

/** The ids in the `[…]` that opens a string or a template. An id that is computed cannot be seen. */
function citationsIn(code: string): string[] {
  const ids: string[] = [];
  const visit = (node: ts.Node): void => {
    if (ts.isStringLiteralLike(node) || ts.isTemplateExpression(node)) {
      const tag = /^.\[([^\]]*)\]/.exec(node.getText())?.[1] ?? "";
      ids.push(...(tag.match(/\b[A-Z]{2}-\d+\b/g) ?? []));
    }
    ts.forEachChild(node, visit);
  };
  visit(ts.createSourceFile("spec.ts", code, ts.ScriptTarget.Latest, true));
  return ids;
}

const clauses = clausesIn(read(MANUAL));
const citations = filesIn(path.join(ROOT, "tests"))
  .filter((file) => file.endsWith("_spec.ts"))
  .flatMap((file) => citationsIn(read(`tests/${file}`)).map((id) => ({ id, file })));

await test("a citation is the tag that opens a name, and not a comment or a mention", () => {
  const code = [
    'it("[SW-1 DE-12] plain", () => {});',
    "it(`[${computed} SA-4] in a template`, () => {});",
    '// it("[SW-2] commented out", () => {});',
    'fakeScenario("FD-1", "about SW-3 and [SW-4]");',
  ].join("\n");
  assert.deepEqual(citationsIn(code), ["SW-1", "DE-12", "SA-4"]);
});

await test(`${MANUAL} has clauses, each id once`, () => {
  assert.ok(clauses.length > 0);
  assert.deepEqual(
    clauses.filter((id, index) => clauses.indexOf(id) !== index),
    [],
  );
});

await test("every clause is cited by a test", () => {
  assert.deepEqual(
    clauses.filter((clause) => !citations.some(({ id }) => id === clause)),
    [],
  );
});

await test("every citation names a clause", () => {
  assert.deepEqual(
    citations.filter(({ id }) => !clauses.includes(id)),
    [],
  );
});
