import { spawnSync } from "node:child_process";
import { rmSync } from "node:fs";
import path from "node:path";
import { parseArgs } from "node:util";
import { build } from "./build/targets.ts";
import { demandPrograms } from "./client/display.ts";
import { ClientHost } from "./client/host.ts";
import { CLIENT_EXECUTABLE } from "./client/throwaway.ts";
import { Refusal, ROOT, runMain, userPath } from "./project.ts";
import { demandGame } from "./server/game-copy.ts";
import { isolated } from "./server/namespace.ts";
import { SERVER_EXECUTABLE } from "./server/throwaway.ts";
import { ensureLua } from "./setup/lua.ts";

const USAGE =
  "usage: npm run test:client -- <server folder> <game folder> [filter] [--seed <n>] [--steps <n>] [--screen <width>x<height>] [--screenshots]";
const OUTPUT = path.join(ROOT, "build", "real-client");

/** Setting up may need the network. The rest is this same command, run again where there is none. */
function runIsolated(screen: string): number {
  const [program = "", ...words] = isolated([
    ...["setpriv", "--pdeathsig", "TERM"],
    process.execPath,
    ...process.execArgv,
    ...process.argv.slice(1),
  ]);
  const env = { ...process.env, CREWSWAP_ISOLATED: "1", CREWSWAP_SCREEN: screen };
  return spawnSync(program, words, { env, stdio: "inherit" }).status ?? 1;
}

await runMain(async () => {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: {
      seed: { type: "string", default: "1" },
      steps: { type: "string", default: "300" },
      screen: { type: "string", default: "1280x720" },
      screenshots: { type: "boolean", default: false },
    },
  });
  const [server, game] = positionals.slice(0, 2).map(userPath);
  const filter = positionals.slice(2).join(" ");
  if (server === undefined || game === undefined) throw new Refusal(USAGE);
  for (const option of ["seed", "steps"] as const)
    if (!/^\d+$/.test(values[option])) throw new Refusal(`--${option} takes a whole number\n${USAGE}`);
  if (!/^\d{3,4}x\d{3,4}$/.test(values.screen))
    throw new Refusal(`--screen takes a size such as 1920x1080\n${USAGE}`);
  if (process.env.CREWSWAP_ISOLATED === undefined) {
    demandPrograms();
    demandGame(server, SERVER_EXECUTABLE);
    demandGame(game, CLIENT_EXECUTABLE);
    ensureLua();
    await build(["mod", "suite", "agent", "client-agent"]);
    rmSync(OUTPUT, { recursive: true, force: true });
    return runIsolated(values.screen);
  }
  const env = {
    CREWSWAP_SPECS: "real-client",
    CREWSWAP_SEED: values.seed,
    CREWSWAP_STEPS: values.steps,
    ...(values.screenshots ? { CREWSWAP_SCREENSHOTS: "1" } : {}),
  };
  let since = Date.now();
  return new ClientHost(server, game, OUTPUT).serve(["tests/run.lua", filter], env, (line) => {
    const isVerdict = /^(PASS|FAIL) /.test(line);
    const seconds = Math.round((Date.now() - since) / 1000);
    console.log(isVerdict ? line.replace(" ", ` (${seconds} s) `) : line);
    if (isVerdict) since = Date.now();
  });
});
