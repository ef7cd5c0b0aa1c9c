import { spawn } from "node:child_process";
import type { ChildProcessWithoutNullStreams } from "node:child_process";
import {
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  rmSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { createInterface } from "node:readline";
import { Refusal } from "../project.ts";
import { findLuaCs, LUACS } from "./luacs.ts";
import type { LuaCs, Program } from "./luacs.ts";

/** The game reads these and never writes them, and they are most of its size. */
const LINKED = ["Content"];
const LEFT_BEHIND = [
  "LocalMods",
  "ServerLogs",
  "Saves",
  "Multiplayer",
  "WorkshopMods",
  "Daedalic Entertainment GmbH",
  "steamapps",
  "config_player.xml",
  "serversettings.xml",
  "LuaCsSetupConfig.xml",
];
const SANDBOX_PROBE = "SandboxProbe";
const WRONG_SANDBOX = "LuaCs ignored the sandbox setting";

export function demandGame(source: string, executable: string): LuaCs {
  if (!existsSync(path.join(source, executable))) throw new Refusal(`${source} holds no ${executable}`);
  const luaCs = findLuaCs(source, path.parse(executable).name as Program);
  if (typeof luaCs === "string") throw new Refusal(luaCs);
  return luaCs;
}

/** A server's folder is often its user's home too, with links that lead nowhere, sockets and pipes. */
function isCopiable(file: string): boolean {
  const stats = statSync(file, { throwIfNoEntry: false });
  return stats !== undefined && (stats.isFile() || stats.isDirectory());
}

export function attributes(values: Record<string, string | number | boolean>): string {
  const escaped = (text: string): string =>
    text.replaceAll("&", "&amp;").replaceAll('"', "&quot;").replaceAll("<", "&lt;");
  return Object.entries(values)
    .map(([key, value]) => `${key}="${escaped(String(value))}"`)
    .join(" ");
}

export type Listener = (line: string) => void;

/** A copy of a server or a game, with settings, mods and saves of its own. The original is only ever read. */
export class GameCopy {
  readonly folder: string;
  readonly saves: string;
  /** Whether to stop if LuaCs is not on the side of its sandbox that was asked for. */
  demandsSandboxSetting = true;
  protected readonly luaCs: LuaCs;
  private child: ChildProcessWithoutNullStreams | undefined;
  readonly title: string;

  /** `title` is what messages call it. */
  constructor(source: string, executable: string, title: string) {
    this.title = title;
    this.luaCs = demandGame(source, executable);
    this.folder = mkdtempSync(path.join(tmpdir(), "crewswap-"));
    this.saves = path.join(this.folder, "TestSaves");
    try {
      this.copy(source);
    } catch (error) {
      rmSync(this.folder, { recursive: true, force: true });
      throw error;
    }
  }

  private copy(source: string): void {
    for (const name of readdirSync(source)) {
      const [from, to] = [path.resolve(source, name), path.join(this.folder, name)];
      if (name.startsWith(".") || LEFT_BEHIND.includes(name) || !isCopiable(from)) continue;
      if (LINKED.includes(name)) symlinkSync(from, to, "junction");
      else cpSync(from, to, { recursive: true, dereference: true, filter: isCopiable });
    }
    // The copy has a home of its own, and so no Workshop folder.
    if (this.luaCs.package !== undefined) this.addPackage(this.luaCs.package, LUACS);
    this.emptySaves();
  }

  addPackage(from: string, name: string): void {
    cpSync(from, path.join(this.folder, "LocalMods", name), { recursive: true, dereference: true });
  }

  write(file: string, content: string | Uint8Array): void {
    mkdirSync(path.dirname(path.join(this.folder, file)), { recursive: true });
    writeFileSync(path.join(this.folder, file), content);
  }

  remove(file: string): void {
    rmSync(path.join(this.folder, file), { recursive: true, force: true });
  }

  emptySaves(): void {
    for (const name of ["Multiplayer", "CrewSwap"]) {
      rmSync(path.join(this.saves, name), { recursive: true, force: true });
      mkdirSync(path.join(this.saves, name), { recursive: true });
    }
  }

  /** `settings` and `elements` go into config_player.xml. */
  protected configure(
    packages: readonly string[],
    sandbox: boolean,
    settings: Record<string, string | boolean> = {},
    elements = "",
  ): void {
    const enabled = [...(this.luaCs.kind === "plugin" ? [LUACS] : []), SANDBOX_PROBE, ...packages]
      .map((name) => `<package path="LocalMods/${name}/filelist.xml" />`)
      .join("");
    const all = { language: "English", savepath: this.saves, usedualmodesockets: false, ...settings };
    this.write(
      "config_player.xml",
      `<config ${attributes(all)}>${elements}<contentpackages>
<corepackage path="Content/ContentPackages/Vanilla.xml" /><regularpackages>${enabled}</regularpackages></contentpackages></config>`,
    );
    this.write("LuaCsSetupConfig.xml", `<LuaCsSetupConfig EnableCsScripting="${String(!sandbox)}" />`);
    this.write(
      "Data/Mods/LuaCsForBarotrauma/SettingsData.xml",
      `<Configuration><LuaCsForBarotrauma><CsRunPolicy Value="${sandbox ? "Disabled" : "Enabled"}" /></LuaCsForBarotrauma></Configuration>`,
    );
    // LuaCs ignores a setting that it does not know, so a package of one line reports the real state.
    this.write(
      `LocalMods/${SANDBOX_PROBE}/filelist.xml`,
      `<contentpackage name="${SANDBOX_PROBE}" modversion="1" gameversion="1.11.5.0" />`,
    );
    this.write(
      `LocalMods/${SANDBOX_PROBE}/Lua/Autorun/probe.lua`,
      `if CSActive ~= ${String(!sandbox)} then io.write("\\n${WRONG_SANDBOX}\\n") io.stdout:flush() end`,
    );
  }

  protected launch(
    [program = "", ...words]: readonly string[],
    variables: Record<string, string>,
    onLine: Listener,
    onExit: Listener,
  ): void {
    const env = { ...process.env, HOME: this.folder, XDG_DATA_HOME: this.folder, ...variables };
    const child = spawn(program, words, { cwd: this.folder, env });
    this.child = child;
    let last = "";
    for (const input of [child.stdout, child.stderr]) {
      createInterface({ input }).on("line", (line) => {
        if (line.trim() !== "") last = line.slice(0, 300);
        if (line === WRONG_SANDBOX && this.demandsSandboxSetting) void this.stop().then(() => onExit(line));
        else if (this.child === child) onLine(line);
      });
    }
    const ended = (why: string): void => {
      if (this.child !== child) return;
      this.child = undefined;
      onExit(why);
    };
    child.stdin.on("error", () => undefined);
    child.on("error", (error) => {
      ended(`${this.title} could not be started: ${error.message}`);
    });
    child.on("close", (code) => {
      ended(`${this.title} ended with code ${String(code)} after: ${last}`);
    });
  }

  isRunning(): boolean {
    return this.child !== undefined;
  }

  send(line: string): void {
    this.child?.stdin.write(`${line}\n`);
  }

  async stop(): Promise<void> {
    const { child } = this;
    this.child = undefined;
    if (child === undefined) return;
    const closed = new Promise((resolve) => child.once("close", resolve));
    child.kill("SIGKILL");
    await closed;
  }

  async [Symbol.asyncDispose](): Promise<void> {
    await this.stop();
    rmSync(this.folder, { recursive: true, force: true });
  }
}
