import type { Dialect } from "../../fakes/bridge";
import { Disk, SAVE_FOLDER } from "../../fakes/disk";
import type { Packet } from "../../fakes/message";
import type { Character } from "../../fakes/server/character";
import type { Item } from "../../fakes/server/items";
import type { Client } from "../../fakes/server/client";
import { Engine } from "../../fakes/server/engine";
import { Cause } from "../../fakes/server/enums";
import { FakeActions } from "./fake-actions";
import { gearTag, nameOfGear } from "./gear";
import type { Kind, Thing } from "./gear";
import { Instrument } from "./instrument";
import { markOfItem } from "./world";
import type { Actions } from "./actions";
import type { ObservedBody, Boot, Observation, World } from "./world";

type Output = Pick<Observation, "chat" | "packets" | "console" | "errors">;

const KINDS: Record<string, Kind | undefined> = { idcard: "card", headset: "headset", uniform: "clothes" };
const things = setmetatable(new LuaMap<Item, Thing>(), { __mode: "k" });
let serial = 0;

function name(item: Item): void {
  serial += 1;
  item.tags = gearTag(KINDS[item.identifier] ?? "tool", serial);
}

/** Marks, and names. */
function thingsIn(items: readonly Item[]): LuaMultiReturn<[number[], string[]]> {
  const marks: number[] = [];
  const gear: string[] = [];
  for (const item of items) {
    if (item.tags === "") name(item);
    const thing = things.get(item) ?? markOfItem(item.tags) ?? nameOfGear(item.tags) ?? error(item.tags);
    things.set(item, thing);
    if (typeof thing === "number") marks.push(thing);
    else gear.push(thing);
  }
  return $multi(marks, gear);
}

function seatOf({ account }: Client): number {
  return (tonumber(account.substring("STEAM_1:1:".length)) ?? 0) - 1000;
}

function stateOf(body: Character): ObservedBody["state"] {
  if (body.IsHusk) return "husk";
  if (body.cause === Cause.Disconnected || (!body.IsDead && body.ClientDisconnected)) return "parked";
  if (body.IsDead) return "dead";
  return body.IsUnconscious ? "down" : "well";
}

function sightOf(body: Character): ObservedBody[] {
  const { Info: info, Wallet, afflictions, items } = body;
  if (info === undefined) return [];
  const [marks, gear] = thingsIn(items);
  return [
    {
      mark: info.Salary,
      name: info.Name,
      state: stateOf(body),
      bot: body.isBot(),
      money: Wallet.Balance,
      salary: Wallet.RewardDistribution,
      experience: info.experience,
      helm: info.helm,
      items: marks,
      gear,
      kit: items.some(({ identifier }) => identifier === "idcard"),
      extras: items.some(({ identifier }) => identifier === "morphine"),
      scratched: afflictions.includes("testscratch"),
      ordered: body.orders.length > 0,
      herpes: afflictions.includes("spaceherpes"),
      renamable: info.RenamingEnabled,
    },
  ];
}

export class FakeWorld implements World {
  disk = new Disk();
  actions!: FakeActions;
  /** `Type.member`s that the game lacks from its next boot. */
  lacking: string[] = [];
  onPacket: (this: void, to: Client, packet: Packet) => void = () => undefined;
  /** Runs before the mod at each load of Lua. */
  prepare: (this: void, globals: Record<string, unknown>) => void = () => undefined;
  private instrument = new Instrument(undefined);
  private output: Output = { chat: [], packets: [], console: [], errors: [] };
  private frozen: Disk | undefined;
  private roundsReported = 0;

  constructor(readonly dialect: Dialect) {}

  reset(boot: Boot, files: Record<string, string>): Observation {
    this.disk = new Disk();
    for (const [path, text] of pairs(files)) this.write(path, text);
    return this.restart(boot);
  }

  restart({ withMod, sandbox, failingPatch, otherPackage }: Boot): Observation {
    const prepare = (globals: Record<string, unknown>): void => {
      const trace = this.instrument.takeTrace();
      this.instrument = new Instrument(failingPatch);
      this.instrument.trace = trace;
      this.instrument.install(globals);
      this.prepare(globals);
    };
    // The fake with the rewritten LuaCs is also the newer game.
    const otherName = this.dialect === "older" ? "LoadCharacterElements" : "AddCharacterElements";
    const lacking = [...this.lacking, `Barotrauma.CrewManager.${otherName}`];
    const game = new Engine(
      this.disk,
      { dialect: this.dialect, sandbox, withMod, prepare, lacking },
      {
        console: (line) => this.output.console.push(line),
        error: (line) => this.output.errors.push(line),
        chat: (to, text) => this.output.chat.push({ seat: seatOf(to), text }),
        packet: (to, packet) => {
          this.output.packets.push({ seat: seatOf(to), cells: packet.cells });
          this.onPacket(to, packet);
        },
      },
    );
    if (otherPackage !== undefined) game.packages.push(otherPackage);
    game.onWriting = () => this.instrument.passWrite();
    this.output = { chat: [], packets: [], console: [], errors: [] };
    this.actions = new FakeActions(game);
    const endow = game.onJobItems;
    game.onJobItems = (body) => {
      for (const item of body.items) if (item.tags === "") name(item);
      endow(body);
    };
    this.roundsReported = 0;
    return this.perform("reloadLua");
  }

  perform<Name extends keyof Actions>(name: Name, ...values: Parameters<Actions[Name]>): Observation {
    const { actions } = this;
    const [a, b, c] = values as unknown[];
    if (name === "poison") this.instrument.poisoned = a as string;
    else if (name === "failCall") this.instrument.failCall(a as number);
    else if (name === "crashAt") this.instrument.crashAt(a as number, () => this.freezeDisk());
    else if (name === "reloadLua") actions.game.reloadLua();
    else
      (actions as unknown as Record<Name, (this: void, ...all: unknown[]) => void>)[name](actions, a, b, c);
    actions.settle();
    const { frozen } = this;
    if (frozen === undefined) return this.look();
    this.frozen = undefined;
    this.disk = frozen;
    return error("the server ended", 0);
  }

  /** The fake plays on after its death, and what it writes from then on is thrown away. */
  private freezeDisk(): void {
    this.frozen = new Disk();
    for (const [path, text] of this.disk.files) this.frozen.files.set(path, text);
  }

  private look(): Observation {
    const { game } = this.actions;
    const { output } = this;
    const manager = game.session?.CrewManager;
    const roundsStarted = game.roundCount - this.roundsReported;
    const [loose, looseGear] = thingsIn(game.looseItems);
    this.roundsReported = game.roundCount;
    this.output = { chat: [], packets: [], console: [], errors: [] };
    return {
      ...output,
      running: game.server.GameStarted,
      bank: game.campaign()?.Bank.Balance ?? 0,
      bodies: game.characters.flatMap((body) => sightOf(body)),
      players: game.server.ConnectedClients.map((client) => ({
        seat: seatOf(client),
        body: client.Character?.Info?.Salary ?? 0,
        home: game.campaign()?.GetClientCharacterData(client)?.CharacterInfo.Salary ?? 0,
      })),
      roster: (manager?.roster ?? []).map(({ Salary }) => Salary),
      bench: (manager?.bench ?? []).map(({ Salary }) => Salary),
      loose,
      looseGear,
      entities: game.characters.map((body) => [body.IsHusk ? 0 : (body.Info?.Salary ?? 0), body.ID]),
      roundsStarted,
      trace: this.instrument.takeTrace(),
    };
  }

  read(path: string): string | undefined {
    return this.disk.files.get(`${SAVE_FOLDER}/${path}`);
  }

  write(path: string, text: string | undefined): void {
    if (text === undefined) this.disk.files.delete(`${SAVE_FOLDER}/${path}`);
    else this.disk.files.set(`${SAVE_FOLDER}/${path}`, text);
  }

  setReadOnly(readOnly: boolean): void {
    this.disk.readOnly = readOnly;
  }

  fillDisk(free: number | false): void {
    this.disk.full = free !== false;
  }

  readSession(path: string): string | undefined {
    return this.read(path);
  }

  writeSession(path: string, text: string): void {
    this.write(path, text);
  }
}
