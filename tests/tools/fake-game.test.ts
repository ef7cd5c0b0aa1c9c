import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { filesIn, ROOT } from "../../tools/project.ts";

function read(file: string): string {
  return readFileSync(path.join(ROOT, file), "utf8");
}

function found(pattern: RegExp, text: string): string[] {
  return [...new Set([...text.matchAll(pattern)].map((match) => match[1] ?? ""))].sort();
}

const suite = filesIn(path.join(ROOT, "tests"))
  .filter((file) => file.endsWith(".ts") && !file.startsWith("tools/"))
  .map((file) => read(`tests/${file}`))
  .join("\n");
const divergences = read("tests/world/divergences.ts");

await test("every entry on the fake game is exercised by a case, and every case has its entry", () => {
  const exercised = [
    ...found(/fakeScenario\(\s*"(FD-\d+)"/g, suite),
    ...found(/entry: "(FD-\d+)"/g, divergences),
  ];
  assert.deepEqual(exercised.sort(), found(/^- \*\*(FD-\d+)\*\*/gm, read("docs/fake-game.md")));
});

await test("the scenario that shows each divergence has been recorded", () => {
  const names = filesIn(path.join(ROOT, "tests/recordings")).map(
    (file) => read(`tests/recordings/${file}`).split("\n")[0] ?? "",
  );
  const unshown = found(/shownBy: "(.+)"/g, divergences).filter(
    (part) => !names.some((name) => name.includes(part)),
  );
  assert.deepEqual(unshown, []);
});
