import { randomUUID } from "node:crypto";
import path from "node:path";
import { attributes, GameCopy } from "./game-copy.ts";
import type { Listener } from "./game-copy.ts";
import { isolated, tethered } from "./namespace.ts";

export const SERVER_EXECUTABLE = process.platform === "win32" ? "DedicatedServer.exe" : "DedicatedServer";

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

/** The game's own setting for a LAN, and patience with clients that share a processor. */
const FOR_REAL_CLIENTS = {
  RequireAuthentication: false,
  AllowModDownloads: true,
  KickAFKTime: 3600,
  MinimumMidRoundSyncTimeout: 300,
  RoundStartSyncDuration: 300,
  OldReceivedEventKickTime: 300,
  OldEventKickTime: 300,
  TimeoutThresholdNotInGame: 300,
  TimeoutThresholdInGame: 300,
};

export function serverSettings(
  forRealClients: boolean,
  own: Record<string, string | number | boolean>,
): string {
  return `<serversettings ${attributes({ ...SETTINGS, ...(forRealClients ? FOR_REAL_CLIENTS : {}), ...own })} />`;
}

/** A throwaway dedicated server. */
export class ThrowawayServer extends GameCopy {
  port = 0;
  private readonly forRealClients: boolean;

  /** A server for real clients shares their namespace, which its caller has made. */
  constructor(source: string, forRealClients = false) {
    super(source, SERVER_EXECUTABLE, "the server");
    this.forRealClients = forRealClients;
  }

  /** Only a patched server knows `-ip`. The game's own listens on every address. */
  private isExposed(): boolean {
    return this.luaCs.kind === "plugin" && process.platform !== "linux";
  }

  reach(): string {
    return this.isExposed()
      ? "unlisted and behind a random password"
      : "where no other computer can reach it";
  }

  /** On Linux it has no network but loopback. */
  start(packages: readonly string[], sandbox: boolean, onLine: Listener, onExit: Listener): void {
    this.configure(packages, sandbox);
    // Outside a namespace, another server may have the default ports.
    this.port = 28000 + 2 * Math.floor(Math.random() * 2000);
    const password = this.isExposed() ? randomUUID() : "";
    const own = { password, Port: this.port, QueryPort: this.port + 1 };
    this.write("serversettings.xml", serverSettings(this.forRealClients, own));
    const command = [path.join(this.folder, SERVER_EXECUTABLE), "-ip", "127.0.0.1"];
    const onLinux = this.forRealClients ? tethered(command) : isolated(command);
    this.launch(process.platform === "linux" ? onLinux : command, {}, onLine, onExit);
  }
}
