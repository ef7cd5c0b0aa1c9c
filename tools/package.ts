import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { parseArgs } from "node:util";
import { build } from "./build/targets.ts";
import { fill } from "../src/core/text.ts";
import { ROOT, runMain, version } from "./project.ts";
import { releaseNotes } from "./release-notes.ts";
import { releaseZip } from "./release-zip.ts";

const WORKSHOP = path.join(ROOT, "mod", "workshop");
const DIST = path.join(ROOT, "dist");

await runMain(async () => {
  const { tag } = parseArgs({ options: { tag: { type: "string" } } }).values;
  const changelog = readFileSync(path.join(ROOT, "CHANGELOG.md"), "utf8");
  const notes: Record<string, string> =
    tag === undefined ? {} : { "release-notes.md": releaseNotes(tag, version(), changelog) };
  await build(["mod"]);
  mkdirSync(DIST, { recursive: true });
  const description = readFileSync(path.join(WORKSHOP, "description.txt"), "utf8");
  const files: Record<string, string | Uint8Array> = {
    ...notes,
    [`CrewSwap-${version()}.zip`]: releaseZip(),
    "workshop-description.txt": fill(description, { version: version() }),
    "workshop-preview.png": readFileSync(path.join(WORKSHOP, "preview.png")),
  };
  for (const [name, content] of Object.entries(files)) {
    writeFileSync(path.join(DIST, name), content);
    console.log(`Wrote dist/${name}`);
  }
  return 0;
});
