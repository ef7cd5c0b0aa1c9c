import { readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import path from "node:path";

/** The package asks for itself by name, which finds it from tools/ and from the bundled command alike. */
export const ROOT = path.dirname(createRequire(import.meta.url).resolve("crewswap/package.json"));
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

/** A refusal, a file that the system denies, or an option that `parseArgs` does not know. */
function isUsersToMend(error: unknown): error is Error {
  if (!(error instanceof Error)) return false;
  const isBadOption = "code" in error && String(error.code).startsWith("ERR_PARSE_ARGS");
  return error instanceof Refusal || "syscall" in error || isBadOption;
}

export async function runMain(main: () => Promise<number> | number): Promise<void> {
  try {
    process.exitCode = await main();
  } catch (error) {
    if (!isUsersToMend(error)) throw error;
    console.error(`crewswap: ${error.message}`);
    process.exitCode = 2;
  }
}
