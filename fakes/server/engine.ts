import { Clr, plain } from "../clr";
import type { EnumMember } from "../clr";
import type { Disk } from "../disk";
import { LuaCs } from "../luacs";
import type { Setup } from "../luacs";
import type { Packet } from "../message";
import type { Campaign } from "./campaign";
import type { Character } from "./character";
import type { Item } from "./items";
import type { Client } from "./client";
import { RespawnMode } from "./enums";
import { serverHost } from "./host";
import { Rounds } from "./rounds";
import { Server } from "./server";
import type { Mode, Session } from "./session";

/** What leaves the server. @noSelf */
export interface Outputs {
  console(line: string): void;
  /** What the game itself prints in red. */
  error(line: string): void;
  chat(to: Client, text: string): void;
  packet(to: Client, packet: Packet): void;
}

class Spawner extends Clr {
  readonly clr = ["Barotrauma.EntitySpawner"];
  private queue: Character[] = [];

  constructor(private readonly server: Server) {
    super();
  }

  IsInRemoveQueue(body: Character): boolean {
    return this.queue.includes(body);
  }

  AddItemToRemoveQueue(item: Item): void {
    item.leave();
  }

  queueRemoval(body: Character): void {
    if (body.Removed || this.IsInRemoveQueue(body)) return;
    const driver = this.server.ConnectedClients.find((client) => client.Character === body);
    if (driver !== undefined) this.server.SetClientCharacter(driver, undefined);
    this.queue.push(body);
  }

  update(): void {
    if (this.queue.length === 0) return;
    for (const body of this.queue) body.Remove();
    this.queue = [];
  }
}

class ServerLog extends Clr {
  readonly clr = ["Barotrauma.Networking.ServerLog"];
  readonly lines: string[] = [];

  WriteLine(line: string): void {
    this.lines.push(line);
  }
}

/** One run of the dedicated server: `GameMain` and the game's other statics. Only the disk outlives it. */
export class Engine {
  lua: LuaCs;
  time = 0;
  readonly server = new Server(this);
  readonly rounds = new Rounds(this);
  readonly spawner = new Spawner(this.server);
  readonly settings = plain("Barotrauma.Networking.ServerSettings", {
    RespawnMode: RespawnMode.MidRound,
    IronmanModeActive: false,
    AllowBotTakeoverOnPermadeath: true,
    KarmaEnabled: false,
    AutoRestart: false,
    RespawnInterval: 180,
    AllowControllingBots: false,
    AutoRestartInterval: 60,
    AutoRestartTimer: 0,
    SaveServerLogs: true,
    ServerLog: new ServerLog(),
  });
  readonly saveUtil = plain("Barotrauma.SaveUtil", { MaxBackupCount: 3 });
  readonly backupCounts = new LuaMap<string, number>();
  readonly conversations: [Client, Clr & { SelectedOption: number }][] = [];
  packages = ["Vanilla", "CrewSwap"];
  selectedMode: Mode = "sandbox";
  session: Session | undefined;
  level: "outpost" | "open water" | undefined;
  readonly characters: Character[] = [];
  looseItems: Item[] = [];
  /** The tail of `Item.ItemList`: job items, in the order in which they were made. */
  madeItems: Item[] = [];
  controlHusks = false;
  lastCampaignId = 0;
  saveCount = 0;
  roundCount = 0;
  roundStartedAt = 0;
  onJobItems: (this: void, body: Character) => void = () => undefined;
  /** Runs after the game has written a character file, and half way through a `.save`. */
  onWriting: (this: void) => void = () => undefined;
  private lastEntityId = 0;
  private coroutines: { readonly at: number; readonly resume: (this: void) => void }[] = [];

  constructor(
    readonly disk: Disk,
    public setup: Setup,
    readonly outputs: Outputs,
  ) {
    this.lua = new LuaCs(serverHost(this), { ...setup, withMod: false });
  }

  /** Also at boot. */
  reloadLua(): void {
    this.lua.fire("stop");
    this.lua = new LuaCs(serverHost(this), this.setup);
    this.lua.start();
  }

  campaign(): Campaign | undefined {
    return this.session?.Campaign;
  }

  freeEntityId(): number {
    this.lastEntityId += 1;
    return this.lastEntityId;
  }

  unloadLevel(): void {
    for (const body of [...this.characters]) body.Remove();
    this.server.EntityEventManager.clear();
    this.level = undefined;
    this.looseItems = [];
    this.madeItems = [];
    this.lastEntityId = 0;
  }

  log(line: string, type: EnumMember): void {
    this.outputs.console(`(${type.name}) ${line}`);
  }

  error(line: string): void {
    this.outputs.error(line);
  }

  after(seconds: number, resume: () => void): void {
    this.coroutines.push({ at: this.time + seconds, resume });
  }

  /** In the order of `GameMain.Run`. */
  frame(seconds = 1 / 60): void {
    this.time += seconds;
    if (!this.rounds.inTransition) this.spawner.update();
    this.server.update(seconds);
    if (this.coroutines.length > 0) {
      const due = this.coroutines.filter(({ at }) => at <= this.time);
      this.coroutines = this.coroutines.filter(({ at }) => at > this.time);
      for (const { resume } of due) resume();
    }
    this.lua.runTimers();
  }
}
