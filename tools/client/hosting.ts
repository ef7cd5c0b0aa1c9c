import { spawn } from "node:child_process";
import type { ChildProcess } from "node:child_process";
import { readFileSync } from "node:fs";
import path from "node:path";
import { unzipSync } from "fflate";
import { releaseZip } from "../release-zip.ts";
import { tethered } from "../server/namespace.ts";
import { SERVER_EXECUTABLE, serverSettings } from "../server/throwaway.ts";
import type { ThrowawayClient } from "./throwaway.ts";

const AGENT = "LocalMods/Agent/Lua/Autorun/agent.lua";
const PORT = 27015;
/** The player is no admin, so the round starts by itself. */
const ROUND = { GameModeIdentifier: "sandbox", BotCount: 2, autorestart: true, AutoRestartInterval: 20 };

/** The server in a game's own folder, which shares the game's mods and settings. */
export class OwnServer {
  private child: ChildProcess | undefined;
  private printed = "";

  /** Starts the game at its main menu, with the release's zip unpacked into `LocalMods` and not yet enabled. */
  static prepare(game: ThrowawayClient): Promise<void> {
    for (const [file, bytes] of Object.entries(unzipSync(releaseZip())))
      game.write(`LocalMods/${file}`, bytes);
    game.write("serversettings.xml", serverSettings(true, { ...ROUND, Port: PORT }));
    game.write(AGENT, `if SERVER then return end ${readFileSync(path.join(game.folder, AGENT), "utf8")}`);
    return game.start();
  }

  /** Returns its port. */
  start({ folder }: ThrowawayClient): number {
    const [program = "", ...words] = tethered([path.join(folder, SERVER_EXECUTABLE), "-ip", "127.0.0.1"]);
    const env = { ...process.env, HOME: folder, XDG_DATA_HOME: folder };
    const child = spawn(program, words, { cwd: folder, env, stdio: ["ignore", "pipe", "ignore"] });
    child.stdout.on("data", (text) => (this.printed += String(text)));
    this.child = child;
    return PORT;
  }

  /** On one line. */
  console(): string {
    return this.printed.replaceAll("\n", " ");
  }

  stop(): void {
    this.child?.kill("SIGKILL");
  }
}
