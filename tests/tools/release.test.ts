import assert from "node:assert/strict";
import { test } from "node:test";
import { ROOT, version } from "../../tools/project.ts";
import { releaseNotes } from "../../tools/release-notes.ts";
import { node, read } from "./harness.ts";

const CHANGELOG = "# Changelog\n\n## 1.0.10\n\nLater.\n\n## 1.0.1\n\nOne.\n\n### Part\n\nTwo.\n\n## 1.0.0\n";

test("a release's notes are its own section of the changelog, and no other", () => {
  assert.equal(releaseNotes("v1.0.1", "1.0.1", CHANGELOG), "One.\n\n### Part\n\nTwo.\n");
});

test("a version with no notes is not released", () => {
  for (const each of ["1.0.0", "2.0.0"])
    assert.throws(() => releaseNotes(`v${each}`, each, CHANGELOG), /CHANGELOG\.md has nothing under/);
});

test("this version has notes", () => {
  assert.notEqual(releaseNotes(`v${version()}`, version(), read(ROOT, "CHANGELOG.md")), "");
});

test("npm run package refuses the tag of another version", () => {
  const { status, output } = node(["tools/package.ts", "--tag", "v0.0.1"], ROOT);
  assert.equal(status, 2);
  assert.match(output, /the tag is v0\.0\.1, but package\.json/);
});
