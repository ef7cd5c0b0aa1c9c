import path from "node:path";
import { stripVTControlCharacters } from "node:util";
import { printable } from "../printable";
import { MOD, Refusal, version } from "../project";
import { ThrowawayServer } from "../server/throwaway";
import { MOD_NAME } from "../shipped";
import { findGameFolder } from "./game-folder";

const WATCHDOG_SECONDS = 120;
const PROGRESS_SECONDS = 10;
const PREFIX = "[CrewSwap] ";
const LAST_LINE = /^SELFTEST done: (\d+) passed, (\d+) failed/;
const LINES_KEPT = 15;

/** Prints the mod's lines as they come, and resolves to the exit status. */
function watch(server: ThrowawayServer, over: AbortSignal): Promise<number> {
  return new Promise((resolve, reject) => {
    const recent: string[] = [];
    const giveUp = (why: string): void => {
      const tail = recent.length === 0 ? "" : `\nThe server's last lines:\n  ${recent.join("\n  ")}`;
      reject(new Refusal(`the selftest did not finish: ${printable(why)}${tail}`));
    };
    const onLine = (raw: string): void => {
      const line = printable(stripVTControlCharacters(raw).trim());
      if (line !== "" && recent.push(line) > LINES_KEPT) recent.shift();
      if (!line.includes(PREFIX)) return;
      const said = line.slice(line.indexOf(PREFIX) + PREFIX.length);
      console.log(PREFIX + said);
      const [, passed, failed] = LAST_LINE.exec(said) ?? [];
      if (passed !== undefined) resolve(failed === "0" && passed !== "0" ? 0 : 1);
    };
    let waited = 0;
    const clock = setInterval(() => {
      waited += PROGRESS_SECONDS;
      if (waited >= WATCHDOG_SECONDS)
        giveUp(`no result in ${waited} seconds. Is LuaCs working in this folder?`);
      else console.log(`Waiting for the server (${waited} s)...`);
    }, PROGRESS_SECONDS * 1000);
    over.addEventListener("abort", () => clearInterval(clock));
    for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => reject(new Refusal("interrupted")));
    server.start([MOD_NAME], true, onLine, giveUp);
  });
}

/** Tests the mod that this command carries, whether or not the folder has it installed. */
export async function selftest(given: string): Promise<number> {
  const game = findGameFolder(given);
  console.log(`Copying the server from ${game}...`);
  const server = new ThrowawayServer(game);
  const over = new AbortController();
  try {
    server.addPackage(MOD, MOD_NAME);
    server.write(path.relative(server.folder, path.join(server.saves, MOD_NAME, "selftest")), "");
    console.log(`Starting the copy with CrewSwap ${version()}, on loopback only...`);
    return await watch(server, over.signal);
  } finally {
    over.abort();
    await server.dispose();
  }
}
