import { spawnSync } from "node:child_process";
import { symlinkSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { parseArgs } from "node:util";
import { changeMark } from "./build/targets.ts";
import { installBy } from "./cli/install.ts";
import { MOD, Refusal, ROOT, runMain, userPath } from "./project.ts";

/** Polling sees a save however an editor makes it, and on any file system. */
const POLL_MS = 500;

/** In a process of its own, because the build tools are among what may have changed. */
function rebuild(): void {
  const { status } = spawnSync(process.execPath, ["tools/build.ts", "mod"], {
    cwd: ROOT,
    stdio: "inherit",
  });
  console.log(
    status === 0
      ? "Built. To load it, type reloadlua in the server's console, or cl_reloadlua in a client's."
      : "The build failed. Waiting for a change.",
  );
}

await runMain(async () => {
  const [given, ...extra] = parseArgs({ allowPositionals: true }).positionals;
  if (given === undefined || extra.length > 0)
    throw new Refusal("usage: npm run dev -- <game or server folder>");
  installBy(userPath(given), "Linked", (folder) => symlinkSync(MOD, folder, "junction"));
  console.log("Watching for changes. Ctrl+C stops; the link stays until crewswap install or uninstall.");
  let built: string | undefined;
  for (;;) {
    const mark = changeMark("mod");
    if (mark !== built) rebuild();
    built = mark;
    await sleep(POLL_MS);
  }
});
