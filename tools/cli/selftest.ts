import { spawnSync } from "node:child_process";
import path from "node:path";
import { stripVTControlCharacters } from "node:util";
import { printable } from "../printable.ts";
import { MOD, Refusal, version } from "../project.ts";
import { isolated } from "../server/namespace.ts";
import { ThrowawayServer } from "../server/throwaway.ts";
import { MOD_NAME } from "../shipped.ts";
import { findGameFolder } from "./game-folder.ts";
import { lastWords, luaCsTrouble } from "./server-trouble.ts";

const WATCHDOG_SECONDS = 120;
const PROGRESS_SECONDS = 10;
/** `GameServer.StartServer` logs this and then selects the lobby, which is when LuaCs runs every mod. */
const STARTED = "Server started";
/** The console prints from a queue, and only once the server has started, so no line of the start comes late. */
const QUIET_SECONDS = 2;
const PREFIX = "[CrewSwap] ";
const LAST_LINE = /^SELFTEST done: (\d+) passed, (\d+) failed/;

/** Prints the mod's lines as they come, but for the checks that pass, and resolves to the exit status. */
async function watch(server: ThrowawayServer): Promise<number> {
  const { promise, resolve, reject } = Promise.withResolvers<number>();
  const lines: string[] = [];
  let hasLoaded = false;
  let quiet: NodeJS.Timeout | undefined;
  const giveUp = (why: string, evidence = lines): void => {
    const cause = hasLoaded ? undefined : luaCsTrouble(lines);
    reject(new Refusal(cause ?? `the selftest did not finish: ${printable(why)}${lastWords(evidence)}`));
  };
  const afterStart = (): void => {
    const since = lines.slice(lines.indexOf(STARTED) + 1);
    const why = since.length === 0 ? "LuaCs did not run" : "CrewSwap did not load";
    giveUp(`the server started, but ${why}.`, since);
  };
  const onLine = (raw: string): void => {
    const line = printable(stripVTControlCharacters(raw).trim());
    if (line !== "") lines.push(line);
    const said = line.includes(PREFIX) ? line.slice(line.indexOf(PREFIX) + PREFIX.length) : "";
    hasLoaded ||= said.startsWith(`${version()} loaded`);
    if (line === STARTED) quiet ??= setTimeout(() => hasLoaded || afterStart(), QUIET_SECONDS * 1000);
    quiet?.refresh();
    if (said !== "" && !said.startsWith("SELFTEST PASS")) console.log(PREFIX + said);
    const [, passed, failed] = LAST_LINE.exec(said) ?? [];
    if (passed !== undefined) resolve(failed === "0" && passed !== "0" ? 0 : 1);
  };
  let waited = 0;
  const clock = setInterval(() => {
    waited += PROGRESS_SECONDS;
    if (waited >= WATCHDOG_SECONDS) giveUp(`no result in ${waited} seconds.`);
    else console.log(`Waiting for the server (${waited} s)...`);
  }, PROGRESS_SECONDS * 1000);
  for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => reject(new Refusal("interrupted")));
  try {
    server.start([MOD_NAME], true, onLine, giveUp);
    return await promise;
  } finally {
    [clock, quiet].forEach(clearTimeout);
  }
}

/** Containers mostly forbid it. */
function demandIsolation(): void {
  const [program = "", ...words] = isolated(["true"]);
  const { status, error, stderr } = spawnSync(program, words, { encoding: "utf8" });
  if (status === 0) return;
  throw new Refusal(
    `the copy cannot be cut off from the network here: ${printable(error?.message ?? stderr.trim())}\n` +
      "That needs unshare, setpriv, ip and user namespaces. Without them, put an empty file named selftest " +
      "in LocalMods/CrewSwap, start the server, and read its console.",
  );
}

/** Tests the mod that this command carries, whether or not the folder has it installed. */
export async function selftest(given: string): Promise<number> {
  const game = findGameFolder(given);
  await using server = new ThrowawayServer(game);
  if (process.platform === "linux") demandIsolation();
  // The checks hold on either side of the sandbox.
  server.demandsSandboxSetting = false;
  server.addPackage(MOD, MOD_NAME);
  server.write(path.relative(server.folder, path.join(server.saves, MOD_NAME, "selftest")), "");
  console.log(`Starting a copy of the server in ${game} with CrewSwap ${version()}, ${server.reach()}...`);
  const status = await watch(server);
  console.log(
    status === 0
      ? "Passed: this game and its LuaCs have all that CrewSwap checks for."
      : "Failed: update CrewSwap, LuaCs and the game. If it still fails, report the lines above.",
  );
  return status;
}
