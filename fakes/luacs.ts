import { Bridge } from "./bridge";
import type { Dialect, Side } from "./bridge";
import { enumOf } from "./clr";
import type { Clr, EnumMember } from "./clr";
import { MOD_FOLDER, readReal } from "./disk";
import type { Packet } from "./message";
import { gameStringLibrary } from "./strings";
import { enumTable, userDataGlobals } from "./user-data";
import type { Types } from "./user-data";

type Callback = (this: void, ...values: unknown[]) => unknown;
export type Globals = Record<string, unknown>;
export type Parameters = Record<string, unknown>;

/** One game, as LuaCs presents it. */
export interface Host extends Types {
  readonly side: Side;
  /** The methods that can be patched, as `Type.Method`, with their parameters' names. */
  readonly methods: Record<string, readonly string[] | undefined>;
  /** The parameter types that must be given for a method that has overloads. */
  readonly overloads: Record<string, readonly string[] | undefined>;
  readonly objects: Record<string, Clr>;
  readonly enumGlobals: Record<string, Record<string, EnumMember>>;
  now(): number;
  print(line: string): void;
  /** An error that got past the mod, to the game. */
  escaped(line: string): void;
}

export interface Setup {
  readonly dialect: Dialect;
  readonly sandbox: boolean;
  readonly withMod: boolean;
  /** `Type.member` and `Type.Method` that this game lacks. */
  readonly lacking?: readonly string[];
  /** It has the members of later games, from the next load of Lua. */
  later?: boolean;
  /** Runs before the mod, as a package above it in the load order does. */
  readonly prepare?: (this: void, globals: Globals) => void;
}

/** Each file as a function of its globals, so that it is parsed once however many interpreters run it. */
const compiled = new LuaMap<string, Callback>();
const PHASES = enumOf(["Before", "After"]);
/** Deeper than this is taken for endless recursion, which overflows the .NET stack and ends the real game. */
const DEEPEST_CALLBACK = 20;
/** In the game `math.huge` is the largest finite number. */
const GAME_MATH = setmetatable({ huge: 1.7976931348623157e308 }, { __index: math }) as Globals;
/** Of games after 1.13.4.0. */
const LATER_MEMBERS = [
  "Barotrauma.Networking.ServerSettings.AllowControllingBots",
  "Barotrauma.Networking.ServerEntityEvent.PluginContentPackageHash",
];
const STANDARD =
  "assert error getmetatable ipairs next os pairs pcall rawget rawset select setmetatable table tonumber tostring type xpcall";

/** One Lua interpreter with LuaCs's globals in it. A reload makes a new one. */
export class LuaCs {
  readonly bridge: Bridge;
  readonly globals: Globals = {};
  /** Calls from the game into Lua. */
  calls = 0;
  private depth = 0;
  readonly receivers = new LuaMap<string, Callback>();
  readonly commands = new LuaMap<string, Callback>();
  private readonly hooks = new LuaMap<string, Callback[]>();
  private readonly patches = new LuaMap<string, Record<"Before" | "After", Callback[]>>();
  timers: { readonly at: number; readonly run: Callback }[] = [];

  constructor(
    private readonly host: Host,
    private readonly setup: Setup,
  ) {
    this.bridge = new Bridge(host.side, setup.dialect);
    for (const name of [...(setup.later === true ? [] : LATER_MEMBERS), ...(setup.lacking ?? [])])
      this.bridge.removed.add(name);
  }

  start(): void {
    const { globals, bridge, host, setup } = this;
    if (!setup.withMod) return;
    for (const name of STANDARD.split(" ")) globals[name] = (_G as unknown as Globals)[name];
    for (const [name, object] of pairs(host.objects)) globals[name] = bridge.toLua(object);
    for (const [name, members] of pairs(host.enumGlobals)) globals[name] = enumTable(bridge, members);
    Object.assign(globals, userDataGlobals(bridge, host, setup.sandbox), this.ownGlobals());
    setup.prepare?.(globals);
    setmetatable(globals, {
      __newindex: ((_: unknown, name: string) => error(`leaked the global ${name}`, 2)) as never,
    });
    this.run(() => this.compile(`${MOD_FOLDER}/Lua/Autorun/crewswap.lua`)(MOD_FOLDER));
  }

  private compile(path: string): Callback {
    if (!compiled.has(path)) {
      const [chunk, problem] = load(`return function(_ENV, ...) ${readReal(path)}\nend`, `@${path}`);
      compiled.set(path, (chunk ?? error(problem))() as Callback);
    }
    return (folder) => compiled.get(path)?.(this.globals, folder);
  }

  private ownGlobals(): Record<string, Callback | Globals | boolean | typeof string> {
    const { host, bridge } = this;
    const Hook: Record<string, Callback | Globals> = {
      HookMethodType: enumTable(bridge, PHASES),
      Add: (event, _, callback) => this.listen(event as string, callback as Callback),
      Call: (event, a, b, c) => {
        let result: unknown;
        for (const hook of this.hooks.get(this.eventKey(event as string)) ?? []) {
          const [ok, value] = pcall(hook, a, b, c);
          if (ok) result = value ?? result;
          else host.escaped(tostring(value));
        }
        return result;
      },
      Patch: (_, type, method, a, b, c) => {
        const overloaded = typeof a !== "function";
        this.patch(
          `${type as string}.${method as string}`,
          overloaded ? (a as string[]) : undefined,
          (overloaded ? b : a) as Callback,
          overloaded ? c : b,
        );
      },
    };
    const Timer: Record<string, Callback> = {
      GetTime: () => host.now(),
      Wait: (run, milliseconds) =>
        this.timers.push({ at: host.now() + (milliseconds as number) / 1000, run: run as Callback }),
    };
    return {
      _G: this.globals,
      string: gameStringLibrary(),
      math: GAME_MATH,
      SERVER: host.side === "server",
      CSActive: !this.setup.sandbox,
      Hook,
      Timer,
      loadfile: (path) => this.compile(path as string),
      print: (line) => {
        host.print(line as string);
      },
    };
  }

  /** Everything by which the game holds on to the mod. */
  callbacks(): Callback[] {
    const all = this.timers.map(({ run }) => run);
    for (const [, hooks] of this.hooks) for (const hook of hooks) all.push(hook);
    for (const [, { Before, After }] of this.patches)
      for (const patch of [...Before, ...After]) all.push(patch);
    return all;
  }

  listen(event: string, callback: Callback): void {
    const key = this.eventKey(event);
    this.hooks.set(key, [...(this.hooks.get(key) ?? []), callback]);
  }

  private eventKey(event: string): string {
    return this.setup.dialect === "older" ? string.lower(event) : event;
  }

  private patch(name: string, overload: string[] | undefined, callback: Callback, when: unknown): void {
    if (this.host.methods[name] === undefined || this.bridge.removed.has(name))
      throw `method '${name}' not found`;
    if (this.host.overloads[name]?.join(",") !== overload?.join(",")) throw "ambiguous method signature";
    const patches = this.patches.get(name) ?? { Before: [], After: [] };
    patches[when === this.bridge.toLua(PHASES.Before) ? "Before" : "After"].push(callback);
    this.patches.set(name, patches);
  }

  /** Returns how many values the callback returned, and the first. */
  private run(callback: Callback, a?: unknown, b?: unknown): LuaMultiReturn<[number, unknown]> {
    if (this.depth === DEEPEST_CALLBACK) {
      this.host.escaped("stack overflow: the mod and the game call each other without end");
      return $multi(0, undefined);
    }
    this.calls += 1;
    this.depth += 1;
    const results = table.pack((pcall as Callback)(callback, a, b)) as unknown as {
      n: number;
      1: boolean;
      2: unknown;
    };
    this.depth -= 1;
    if (results[1]) return $multi(results.n - 1, results[2]);
    this.host.escaped(tostring(results[2]));
    return $multi(0, undefined);
  }

  fire(event: string, a?: unknown, b?: unknown): unknown {
    let result: unknown;
    for (const hook of this.hooks.get(this.eventKey(event)) ?? []) {
      const [, value] = this.run(hook, this.bridge.toLua(a), this.bridge.toLua(b));
      result = value ?? result;
    }
    return result;
  }

  receive(packet: Packet, sender?: Clr): void {
    const receiver = this.receivers.get(packet.channel);
    if (receiver !== undefined) this.run(receiver, this.bridge.toLua(packet), this.bridge.toLua(sender));
  }

  command(line: readonly string[]): void {
    const command = this.commands.get(line[0] ?? "");
    if (command !== undefined) this.run(command, line.slice(1));
  }

  runTimers(): void {
    if (this.timers.length === 0) return;
    const now = this.host.now();
    const due = this.timers.filter(({ at }) => at <= now + 1e-6);
    this.timers = this.timers.filter((timer) => !due.includes(timer));
    for (const { run } of due) this.run(run);
  }

  /** Calls a game method through its patches. `original` must read its parameters from the table it is given. */
  invoke<P extends Parameters, R>(
    name: string,
    instance: Clr | undefined,
    parameters: P,
    original: (parameters: P) => R,
  ): R | undefined {
    const patches = this.patches.get(name);
    if (patches === undefined) return original(parameters);
    const { bridge } = this;
    const names = this.host.methods[name] ?? [];
    const state: { prevented: boolean; result: unknown } = { prevented: false, result: undefined };
    const call = setmetatable(
      {},
      {
        __index: ((_: unknown, key: string) => {
          if (key === "ReturnValue") return bridge.toLua(state.result);
          return names.includes(key)
            ? bridge.toLua(parameters[key])
            : error(`The given key '${key}' was not present.`, 2);
        }) as never,
        __newindex: ((_: unknown, key: string, value: unknown) => {
          if (key === "PreventExecution") state.prevented = value === true;
          else if (key === "ReturnValue") state.result = bridge.fromLua(value);
          else (parameters as Parameters)[key] = bridge.fromLua(value);
        }) as never,
      },
    );
    const runAll = (callbacks: readonly Callback[]): void => {
      for (const callback of callbacks) {
        const [count, value] = this.run(callback, bridge.toLua(instance), call);
        // Whatever a callback returns, nil included, replaces the method's result.
        if (count > 0) state.result = bridge.fromLua(value);
      }
    };
    runAll(patches.Before);
    if (!state.prevented) state.result = original(parameters);
    runAll(patches.After);
    return state.result as R | undefined;
  }
}
