import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { withPatchTable } from "../../tools/build/patch-table.ts";
import { ROOT } from "../../tools/project.ts";

test("the manual's table of patches is the source's; npm run docs makes it anew", () => {
  const page = readFileSync(path.join(ROOT, "docs/development.md"), "utf8");
  assert.equal(withPatchTable(page), page);
  assert.match(page, /\| `Character\.Kill` \| before, finish \| `switching` \| Lays a death/);
});
