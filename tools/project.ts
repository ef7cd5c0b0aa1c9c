import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";

export const ROOT = path.resolve(path.dirname(fileURLToPath(import.meta.url)), "..");
export const MOD = path.join(ROOT, "mod", "CrewSwap");

export const LUA = process.env.LUA ?? "lua5.2";

/** npm runs a script in the project's root, wherever it was called from. */
export function userPath(given: string): string {
  return path.resolve(process.env.INIT_CWD ?? ".", given);
}

export function version(): string {
  return (JSON.parse(readFileSync(path.join(ROOT, "package.json"), "utf8")) as { version: string }).version;
}

/** Every file below a folder, as sorted paths relative to it with forward slashes. */
export function filesIn(folder: string): string[] {
  return readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => path.relative(folder, path.join(entry.parentPath, entry.name)).replaceAll(path.sep, "/"))
    .sort();
}

/** A failure that is the user's to mend, and needs no stack trace. */
export class Refusal extends Error {}

export async function runMain(main: () => Promise<number> | number): Promise<void> {
  try {
    process.exitCode = await main();
  } catch (error) {
    const isSystemError = error instanceof Error && "syscall" in error;
    if (!(error instanceof Refusal) && !isSystemError) throw error;
    console.error(`crewswap: ${error.message}`);
    process.exitCode = 2;
  }
}
