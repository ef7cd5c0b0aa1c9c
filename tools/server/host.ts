import { spawn } from "node:child_process";
import { chmodSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { createInterface } from "node:readline";
import { filesIn, LUA, MOD, ROOT } from "../project.ts";
import { gunzip, packSaveFile, readSaveFile, SESSION_FILE } from "../save-file.ts";
import { Agent } from "./agent.ts";
import { SmallDisk } from "./small-disk.ts";
import { ThrowawayServer } from "./throwaway.ts";

/**
 * A stepped server stands still between actions. One of the benchmark's actions is hundreds of frames, with up to
 * hundreds of characters. A live server runs on by the clock, as real clients need.
 */
const WATCHDOG_SECONDS = { stepped: 90, measuring: 600, live: 240 };

const ITEMS_PER_SERVER = 100_000;

/** Serves tests/world/server-world.ts: keeps a server running, and carries actions to its agent. */
export class Host {
  protected readonly server: ThrowawayServer;
  protected readonly agent: Agent;
  private readonly disk: SmallDisk;
  private booted = "";
  private loads = 0;
  private readonly others: string[] = [];
  private readonly pace: keyof typeof WATCHDOG_SECONDS;

  constructor(source: string, logFile: string, pace: keyof typeof WATCHDOG_SECONDS = "stepped") {
    this.pace = pace;
    this.server = new ThrowawayServer(source, pace === "live");
    this.disk = new SmallDisk(this.server.saves);
    this.server.addPackage(MOD, "CrewSwap");
    this.agent = new Agent(this.server, "build/agent/agent.lua", logFile);
  }

  /** Enables another mod for every scenario. It loads before the agent, which would watch its hooks too. */
  addMod(folder: string): void {
    const name = path.basename(folder);
    this.server.addPackage(folder, name);
    this.others.push(name);
  }

  private perform(action: string): Promise<string> | string {
    if (!this.server.isRunning()) return "!the server is not running";
    this.agent.log(`> ${action}`);
    if (this.pace === "live") this.agent.post(action);
    else this.server.send(action);
    return this.agent.nextAnswer(WATCHDOG_SECONDS[this.pace]);
  }

  private async load([withMod, sandbox, failingPatch = "", otherPackage = ""]: string[]): Promise<string> {
    this.loads += 1;
    const failing = failingPatch === "" ? "nil" : JSON.stringify(failingPatch);
    this.server.write(
      "LocalMods/Agent/memory.txt",
      `{serial=${this.loads * ITEMS_PER_SERVER},failingPatch=${failing},measuring=${String(this.pace === "measuring")},live=${String(this.pace === "live")}}`,
    );
    if (this.server.isRunning()) return this.perform('{"begin"}');
    const packages = [
      ...this.others,
      "Agent",
      ...(withMod === "true" ? ["CrewSwap"] : []),
      ...(otherPackage === "" ? [] : ["Other"]),
    ];
    this.server.write(
      "LocalMods/Other/filelist.xml",
      `<contentpackage name="${otherPackage === "" ? "Other" : otherPackage}" modversion="1" gameversion="1.11.5.0" />`,
    );
    this.booted = [withMod, sandbox, otherPackage].join();
    this.agent.withdraw("");
    this.server.start(packages, sandbox === "true", this.agent.onLine, this.agent.onExit);
    return this.agent.nextAnswer(WATCHDOG_SECONDS[this.pace]);
  }

  /** A server that was started in the same way is used again, which saves its boot. */
  private async clear([withMod, sandbox, , otherPackage]: string[]): Promise<string> {
    this.disk.remove();
    this.protect(false);
    const reusable =
      this.booted === [withMod, sandbox, otherPackage].join() &&
      !(await this.perform('{"clear"}')).startsWith("!");
    if (!reusable) await this.server.stop();
    this.server.emptySaves();
    return "";
  }

  private protect(readOnly: boolean): string {
    for (const name of ["Multiplayer", "CrewSwap"]) {
      const folder = path.join(this.server.saves, name);
      for (const file of filesIn(folder)) chmodSync(path.join(folder, file), readOnly ? 0o444 : 0o644);
      chmodSync(folder, readOnly ? 0o555 : 0o755);
    }
    return "";
  }

  private unpack(save: string, scratch: string): string {
    const entries = readSaveFile(save);
    const submarines = [...entries]
      .filter(([name]) => name.endsWith(".sub"))
      .map(([name, bytes]) => gunzip(bytes, name).toString());
    const items = (submarines.join("").match(/marked\d+|gear_\w+/g) ?? [])
      .map((tag) => `<Item Tags="${tag}" />`)
      .join("");
    const session = new TextDecoder().decode(entries.get(SESSION_FILE));
    writeFileSync(
      scratch,
      session.replace(/<\/Gamesession>\s*$/, `<Submarine>${items}</Submarine></Gamesession>`),
    );
    return scratch;
  }

  async answer(request: string): Promise<string> {
    const [verb, ...words] = request.split("\t");
    const [first = ""] = words;
    const [save, scratch] = [
      path.join(this.server.saves, first),
      path.join(this.server.folder, "session.xml"),
    ];
    if (verb === "perform") return this.perform(first);
    if (verb === "load") return this.load(words);
    if (verb === "clear") return this.clear(words);
    if (verb === "protect") return this.protect(first === "true");
    if (verb === "unpack") return this.unpack(save, scratch);
    if (verb === "pack")
      writeFileSync(save, packSaveFile(readSaveFile(save).set(SESSION_FILE, readFileSync(scratch))));
    if (verb === "fill" && first === "false") this.disk.remove();
    else if (verb === "fill") this.disk.fill(Number(first));
    if (verb === "stop") await this.server.stop();
    return this.server.saves;
  }

  /** Runs a Lua program whose world this host is. Its other output goes to `onLine`. */
  async serve(
    script: readonly string[],
    env: Record<string, string>,
    onLine: (line: string) => void,
  ): Promise<number> {
    const lua = spawn(LUA, script, {
      cwd: ROOT,
      env: { ...process.env, ...env, CREWSWAP_BUILT: "1" },
      stdio: ["pipe", "pipe", "inherit"],
    });
    const ended = new Promise<number>((resolve, reject) =>
      lua
        .on("close", (code) => {
          resolve(code ?? 1);
        })
        .on("error", reject),
    );
    const interrupt = (): boolean => lua.kill();
    process.once("SIGINT", interrupt).once("SIGTERM", interrupt);
    lua.stdin.on("error", () => undefined);
    try {
      for await (const line of createInterface({ input: lua.stdout })) {
        if (line.startsWith("@"))
          lua.stdin.write(
            `${await this.answer(line.slice(1)).catch((error: unknown) => `!${String(error).replaceAll("\n", " ")}`)}\n`,
          );
        else onLine(line);
      }
      return await ended;
    } finally {
      await this.dispose();
    }
  }

  protected async dispose(): Promise<void> {
    this.disk.remove();
    this.protect(false);
    await this.server[Symbol.asyncDispose]();
  }
}
