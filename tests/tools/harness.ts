import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import type { TestContext } from "node:test";
import { filesIn, ROOT } from "../../tools/project.ts";

export type Files = Record<string, string | Uint8Array>;

/** The least that the command takes for a server with LuaCs's patch. */
export const GAME = {
  "Content/ContentPackages/Vanilla.xml": "<contentpackage />",
  "DedicatedServer.dll": "MoonSharp.Interpreter",
  "Lua/LuaSetup.lua": "",
};

/** For the environment of a user whose home is this folder, and who has the Workshop's mods in `WORKSHOP` of it. */
export function homeAt(folder: string): NodeJS.ProcessEnv {
  const data = path.join(folder, "Library/Application Support");
  return { HOME: folder, XDG_DATA_HOME: data, LOCALAPPDATA: data };
}
export const WORKSHOP =
  "Library/Application Support/Daedalic Entertainment GmbH/Barotrauma/WorkshopMods/Installed";

export interface Outcome {
  readonly status: number | null;
  /** Both streams. */
  readonly output: string;
}

export function write(folder: string, files: Files): void {
  for (const [file, content] of Object.entries(files)) {
    mkdirSync(path.dirname(path.join(folder, file)), { recursive: true });
    writeFileSync(path.join(folder, file), content);
  }
}

/** A folder that lasts as long as the test. Its name has a space and a letter outside ASCII, as a user's may. */
export function folderWith(context: TestContext, files: Files = {}): string {
  const folder = mkdtempSync(path.join(tmpdir(), "crew swäp-"));
  context.after(() => rmSync(folder, { recursive: true, force: true }));
  write(folder, files);
  return folder;
}

export function read(folder: string, file: string): string {
  return readFileSync(path.join(folder, file), "utf8");
}

export function contentsOf(folder: string): Record<string, string> {
  return Object.fromEntries(filesIn(folder).map((file) => [file, read(folder, file)]));
}

export function node(words: readonly string[], cwd: string, env: NodeJS.ProcessEnv = {}): Outcome {
  const { status, stdout, stderr } = spawnSync(process.execPath, words, {
    cwd,
    env: { ...process.env, ...env },
    encoding: "utf8",
    timeout: 120_000,
  });
  return { status, output: stdout + stderr };
}

/** Runs the bundled command from outside the checkout. */
export function crewswapIn(env: NodeJS.ProcessEnv, ...words: string[]): Outcome {
  return node([path.join(ROOT, "build/cli/crewswap.js"), ...words], tmpdir(), env);
}

/** The same, for a user with no mods from the Workshop. */
export function crewswap(...words: string[]): Outcome {
  return crewswapIn(homeAt(path.join(ROOT, "build/no-home")), ...words);
}

/** The same, in a process that first runs the module `script`. */
export function crewswapWith(script: string, ...words: string[]): Outcome {
  const preload = `data:text/javascript,${encodeURIComponent(script)}`;
  return node(["--import", preload, path.join(ROOT, "build/cli/crewswap.js"), ...words], tmpdir());
}
