import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { LUA, ROOT } from "./project.ts";

/** The lines that a program of the built suite prints. It is stopped when the reader stops. */
export async function* luaLines(
  words: readonly string[],
  env: Record<string, string>,
): AsyncGenerator<string> {
  const lua = spawn(LUA, words, {
    cwd: ROOT,
    env: {
      ...process.env,
      LUA_PATH: `build/suite/?.lua;${process.env.LUA_PATH ?? ";"}`,
      CREWSWAP_BUILT: "1",
      ...env,
    },
    stdio: ["ignore", "pipe", "inherit"],
  });
  await once(lua, "spawn");
  try {
    yield* createInterface(lua.stdout);
  } finally {
    lua.kill();
  }
}
