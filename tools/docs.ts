import { readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { withPatchTable } from "./build/patch-table.ts";
import { ROOT } from "./project.ts";

const page = path.join(ROOT, "docs/development.md");
writeFileSync(page, withPatchTable(readFileSync(page, "utf8")));
