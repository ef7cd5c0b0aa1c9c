import assert from "node:assert/strict";
import { execSync } from "node:child_process";
import { createHash } from "node:crypto";
import { cpSync, readFileSync, symlinkSync } from "node:fs";
import path from "node:path";
import { test } from "node:test";
import type { TestContext } from "node:test";
import { unzipSync } from "fflate";
import { filesIn, MOD, ROOT, version } from "../../tools/project.ts";
import { releaseZip } from "../../tools/release-zip.ts";
import { contentsOf, folderWith, node, read, write } from "./harness.ts";

const DIGEST = `import { createHash } from "node:crypto";
import { releaseZip } from "./tools/release-zip.ts";
console.log(createHash("sha256").update(releaseZip()).digest("hex"));`;

/** Part of the checkout in another place, with new file dates. */
function copyOf(t: TestContext, parts: readonly string[]): string {
  const copy = folderWith(t);
  for (const part of parts) cpSync(path.join(ROOT, part), path.join(copy, part), { recursive: true });
  return copy;
}

test("the zip holds one folder with exactly what ships", () => {
  const files = unzipSync(releaseZip());
  const text = (file: string): string => Buffer.from(files[`CrewSwap/${file}`] ?? []).toString();
  assert.deepEqual(
    Object.keys(files),
    [
      "Content/Synced.xml",
      "LICENSE",
      "Lua/Autorun/crewswap.lua",
      "Lua/client.lua",
      "Lua/server.lua",
      ...filesIn(path.join(MOD, "Texts")).map((file) => `Texts/${file}`),
      "filelist.xml",
    ].map((file) => `CrewSwap/${file}`),
  );
  assert.equal(text("Lua/server.lua"), read(MOD, "Lua/server.lua"));
  assert.equal(text("LICENSE"), read(ROOT, "LICENSE"));
  assert.ok(text("filelist.xml").includes(`modversion="${version()}"`));
  for (const side of ["server", "client"]) assert.ok(!text(`Lua/${side}.lua`).includes(ROOT));
});

test("the zip is the same from another folder, with stray files, in any time zone and on any date", (t) => {
  const copy = copyOf(t, ["package.json", "LICENSE", "mod/CrewSwap", "tools"]);
  symlinkSync(path.join(ROOT, "node_modules"), path.join(copy, "node_modules"), "junction");
  write(copy, { "mod/CrewSwap/.DS_Store": "", "mod/CrewSwap/Lua/Autorun/scratch.lua": "print(1)" });
  t.mock.timers.enable({ apis: ["Date"], now: Date.UTC(2040, 6, 1) });
  const expected = createHash("sha256").update(releaseZip()).digest("hex");
  for (const TZ of ["Pacific/Kiritimati", "America/St_Johns"]) {
    const { output } = node(["--input-type=module", "--eval", DIGEST], copy, { TZ });
    assert.equal(output.trim(), expected);
  }
});

test("npm run package writes the zip, and a description and preview within the Workshop's limits", () => {
  assert.equal(node(["tools/package.ts"], ROOT).status, 0);
  const bytes = (file: string): Buffer => readFileSync(path.join(ROOT, "dist", file));
  assert.ok(bytes(`CrewSwap-${version()}.zip`).equals(releaseZip()));
  assert.ok(bytes("workshop-description.txt").includes(`CrewSwap ${version()}`));
  assert.ok(bytes("workshop-description.txt").length < 8000);
  assert.equal(bytes("workshop-preview.png").toString("ascii", 1, 4), "PNG");
  assert.ok(bytes("workshop-preview.png").length < 1_000_000);
});

test("the command installs the mod from only what npm packs and the runtime dependencies", (t) => {
  const packed = execSync("npm pack --dry-run --json --ignore-scripts --foreground-scripts=false", {
    cwd: ROOT,
    encoding: "utf8",
  });
  const [{ files }] = JSON.parse(packed) as [{ files: { path: string }[] }];
  const { bin, dependencies } = JSON.parse(read(ROOT, "package.json")) as {
    bin: { crewswap: string };
    dependencies: Record<string, string>;
  };
  const installed = copyOf(t, [
    ...files.map((file) => file.path),
    ...Object.keys(dependencies).map((name) => `node_modules/${name}`),
  ]);
  const game = folderWith(t, { "Content/ContentPackages/Vanilla.xml": "" });
  const { status, output } = node([path.join(installed, bin.crewswap), "install", "."], game);
  assert.equal(status, 0, output);
  assert.deepEqual(
    Object.keys(contentsOf(path.join(game, "LocalMods"))),
    Object.keys(unzipSync(releaseZip())),
  );
  assert.ok(read(installed, bin.crewswap).startsWith("#!/usr/bin/env node\n"));
});
