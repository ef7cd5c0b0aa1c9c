import { readFileSync } from "node:fs";
import path from "node:path";
import { MOD, Refusal } from "../project.ts";
import { ThrowawayServer } from "../server/throwaway.ts";

const BOOTS = 5;
const BOOT_SECONDS = 300;
const ENTRY = "Lua/Autorun/crewswap.lua";

export interface Loading {
  /** Of each boot, in rising order. */
  readonly seconds: number[];
  readonly patches: number;
}

function boot(server: ThrowawayServer): Promise<[seconds: number, patches: number]> {
  return new Promise((resolve, reject) => {
    const fail = (why: string): void => reject(new Refusal(why));
    setTimeout(fail, BOOT_SECONDS * 1000, "the mod did not load").unref();
    let patches = 0;
    const onLine = (line: string): void => {
      if (line.includes("[CrewSwap] OFF")) fail(line);
      patches = Number(/patches installed: (\d+)/.exec(line)?.[1] ?? patches);
      const millis = /loaded in (\d+) ms/.exec(line)?.[1];
      if (millis !== undefined) resolve([Number(millis) / 1000, patches]);
    };
    server.start(["CrewSwap"], true, onLine, fail);
  });
}

/** Each boot is a new process with no other mod, so that nothing has been compiled or patched in advance. */
export async function measureLoading(source: string): Promise<Loading> {
  await using server = new ThrowawayServer(source);
  const boots: [number, number][] = [];
  server.addPackage(MOD, "CrewSwap");
  // In MoonSharp, `os.clock` is the time that has passed, not the processor's.
  server.write(
    `LocalMods/CrewSwap/${ENTRY}`,
    `local began = os.clock()\n${readFileSync(path.join(MOD, ENTRY), "utf8")}
print("loaded in " .. math.floor((os.clock() - began) * 1000) .. " ms")`,
  );
  while (boots.length < BOOTS) {
    boots.push(await boot(server));
    await server.stop();
  }
  return {
    seconds: boots.map(([seconds]) => seconds).sort((a, b) => a - b),
    patches: Math.max(...boots.map(([, patches]) => patches)),
  };
}
