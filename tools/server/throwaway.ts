import { spawn } from "node:child_process";
import type { ChildProcessWithoutNullStreams } from "node:child_process";
import {
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { createInterface } from "node:readline";
import { Refusal } from "../project";

const EXECUTABLE = process.platform === "win32" ? "DedicatedServer.exe" : "DedicatedServer";
/** The game reads these and never writes them, and they are most of its size. */
const LINKED = ["Content"];
const LEFT_BEHIND = [
  "LocalMods",
  "ServerLogs",
  "Saves",
  "Multiplayer",
  "WorkshopMods",
  "config_player.xml",
  "serversettings.xml",
  "LuaCsSetupConfig.xml",
];
/** The rewritten LuaCs is itself a package. */
const LUACS_PACKAGE = "LocalMods/LuaCsForBarotrauma";
const SANDBOX_PROBE = "SandboxProbe";
const WRONG_SANDBOX = "LuaCs ignored the sandbox setting";

// The game's network library wants one interface besides loopback. This one leads nowhere. Without the
// capability to override permissions, a read-only folder is read-only for root too.
const IN_NAMESPACE = `ip link set lo up && ip link add idle0 type veth peer name idle1 &&
ip addr add 192.0.2.1/32 dev idle0 && ip link set idle0 up && ip link set idle1 up &&
exec setpriv --bounding-set=-all --inh-caps=-all "$@"`;

const SETTINGS = {
  ServerName: "CrewSwap test",
  IsPublic: false,
  EnableUPnP: false,
  VoiceChatEnabled: false,
  AllowModDownloads: false,
  EnableDoSProtection: false,
  UseRespawnShuttle: false,
  RespawnInterval: 3600,
  AutoRestartInterval: 3600,
  KillDisconnectedTime: 30,
  DespawnDisconnectedPermadeathTime: 10,
  SkillLossPercentageOnDeath: 20,
  TraitorProbability: 0,
  MaxPlayers: 16,
  MaxBotCount: 160,
  AllowRemoteCampaignInteractions: true,
  DisableBotConversations: true,
  RandomizeSeed: false,
  SelectedLevelDifficulty: 0,
  MissionTypes: "Cargo,Combat",
  SelectedSubmarine: "Barsuk",
  SelectedShuttle: "Selkie",
  SubSelectionMode: "Manual",
  ModeSelectionMode: "Manual",
};

export function hasLuaCs(folder: string): boolean {
  return ["MoonSharp.Interpreter.dll", "Lua/LuaSetup.lua", LUACS_PACKAGE].some((sign) =>
    existsSync(path.join(folder, sign)),
  );
}

function escaped(text: string): string {
  return text.replaceAll("&", "&amp;").replaceAll('"', "&quot;").replaceAll("<", "&lt;");
}

/** A copy of a dedicated server with settings, mods and saves of its own. The original is only ever read. */
export class ThrowawayServer {
  readonly folder: string;
  readonly saves: string;
  private child: ChildProcessWithoutNullStreams | undefined;

  constructor(source: string) {
    if (!existsSync(path.join(source, EXECUTABLE))) throw new Refusal(`${source} holds no ${EXECUTABLE}`);
    if (!hasLuaCs(source)) throw new Refusal(`${source} has no LuaCs`);
    this.folder = mkdtempSync(path.join(tmpdir(), "crewswap-"));
    this.saves = path.join(this.folder, "TestSaves");
    for (const name of readdirSync(source).filter((each) => !LEFT_BEHIND.includes(each))) {
      const [from, to] = [path.resolve(source, name), path.join(this.folder, name)];
      if (LINKED.includes(name)) symlinkSync(from, to, "junction");
      else cpSync(from, to, { recursive: true, dereference: true });
    }
    if (existsSync(path.join(source, LUACS_PACKAGE)))
      this.addPackage(path.join(source, LUACS_PACKAGE), path.basename(LUACS_PACKAGE));
    this.emptySaves();
  }

  addPackage(from: string, name: string): void {
    cpSync(from, path.join(this.folder, "LocalMods", name), { recursive: true, dereference: true });
  }

  write(file: string, text: string): void {
    mkdirSync(path.dirname(path.join(this.folder, file)), { recursive: true });
    writeFileSync(path.join(this.folder, file), text);
  }

  emptySaves(): void {
    for (const name of ["Multiplayer", "CrewSwap"]) {
      rmSync(path.join(this.saves, name), { recursive: true, force: true });
      mkdirSync(path.join(this.saves, name), { recursive: true });
    }
  }

  private configure(packages: readonly string[], sandbox: boolean): void {
    const enabled = [SANDBOX_PROBE, ...packages]
      .map((name) => `<package path="LocalMods/${name}/filelist.xml" />`)
      .join("");
    this.write(
      "config_player.xml",
      `<config language="English" savepath="${escaped(this.saves)}" usedualmodesockets="false"><contentpackages>
<corepackage path="Content/ContentPackages/Vanilla.xml" /><regularpackages>${enabled}</regularpackages></contentpackages></config>`,
    );
    // Outside a namespace, another server may have the default ports.
    const port = 28000 + 2 * Math.floor(Math.random() * 2000);
    const settings = Object.entries({ ...SETTINGS, Port: port, QueryPort: port + 1 }).map(
      ([key, value]) => `${key}="${String(value)}"`,
    );
    this.write("serversettings.xml", `<serversettings ${settings.join(" ")} />`);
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

  /** It listens on loopback only, and on Linux has no other network. */
  start(
    packages: readonly string[],
    sandbox: boolean,
    onLine: (line: string) => void,
    onExit: (why: string) => void,
  ): void {
    this.configure(packages, sandbox);
    const command = [path.join(this.folder, EXECUTABLE), "-ip", "127.0.0.1"];
    const isolated = ["unshare", "--map-root-user", "--net", "sh", "-c", IN_NAMESPACE, "sh", ...command];
    const [program = "", ...words] = process.platform === "linux" ? isolated : command;
    const env = {
      ...process.env,
      HOME: this.folder,
      XDG_DATA_HOME: this.folder,
      PATH: `${process.env.PATH ?? ""}${path.delimiter}/usr/sbin${path.delimiter}/sbin`,
    };
    const child = spawn(program, words, { cwd: this.folder, env });
    this.child = child;
    let last = "";
    for (const input of [child.stdout, child.stderr]) {
      createInterface({ input }).on("line", (line) => {
        if (line.trim() !== "") last = line.slice(0, 300);
        if (line === WRONG_SANDBOX) void this.stop().then(() => onExit(line));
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
      ended(`the server could not be started: ${error.message}`);
    });
    child.on("close", (code) => {
      ended(`the server ended with code ${String(code)} after: ${last}`);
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

  async dispose(): Promise<void> {
    await this.stop();
    rmSync(this.folder, { recursive: true, force: true });
  }
}
