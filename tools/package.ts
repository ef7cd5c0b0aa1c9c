import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { build } from "./build/targets";
import { fill } from "../src/core/text";
import { ROOT, runMain, version } from "./project";
import { releaseZip } from "./release-zip";

const WORKSHOP = path.join(ROOT, "mod", "workshop");
const DIST = path.join(ROOT, "dist");

await runMain(async () => {
  await build(["mod"]);
  mkdirSync(DIST, { recursive: true });
  const description = readFileSync(path.join(WORKSHOP, "description.txt"), "utf8");
  const files = {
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
