type Callback = (this: void, ...values: unknown[]) => unknown;
type Library = Record<string, Callback>;

/** On a real server the bots bring these about when they please. */
const UNTRACED = [
  "HumanoidAnimController",
  "HumanAIController",
  "AIObjectiveManager",
  "Networking.GameServer.SendChatMessage",
  "Networking.GameServer.SendOrderChatMessage",
  "Explosion",
  "Items.Components.Fabricator",
];

/** Watches and sabotages the mod's callbacks from outside, in either world, by standing in for `Hook`. */
export class Instrument {
  trace: string[] = [];
  poisoned: string | undefined;
  private crash: { left: number; readonly die: (this: void) => void } | undefined;
  private globals: Record<string, unknown> = {};

  /** The mod is left to believe that it has this patch. tools/remove-patches.ts uses it to find what each is for. */
  private readonly droppedPatch = os.getenv("CREWSWAP_DROP");

  constructor(private readonly failingPatch: string | undefined) {}

  install(globals: Record<string, unknown>): void {
    this.globals = globals;
    const hook = globals.Hook as Library;
    const timer = globals.Timer as Library;
    const { Add, Patch } = hook as Record<"Add" | "Patch", Callback>;
    const { Wait } = timer as Record<"Wait", Callback>;
    const hooks: Library = {
      Add: (event, id, callback) =>
        Add(event, id, this.watched(globals, event as string, callback as Callback)),
      Patch: (id, type, method, a, b, c) => {
        const name = (id as string).substring("CrewSwap.".length);
        if (name === this.droppedPatch) return undefined;
        const target = name === this.failingPatch ? "Gone" : method;
        if (typeof a === "function")
          return Patch(id, type, target, this.watched(globals, name, a as Callback), b);
        return Patch(id, type, target, a, this.watched(globals, name, b as Callback), c);
      },
    };
    const timers: Library = {
      Wait: (callback, milliseconds) =>
        Wait(this.watched(globals, `timer:${milliseconds as number}`, callback as Callback), milliseconds),
    };
    globals.Hook = setmetatable(hooks, { __index: ((_: unknown, key: string) => hook[key]) as never });
    globals.Timer = setmetatable(timers, { __index: ((_: unknown, key: string) => timer[key]) as never });
  }

  private enter(globals: Record<string, unknown>, id: string): void {
    // Which package hears of a reload first, the agent or the mod, is up to LuaCs.
    const traced = !id.startsWith("timer") && id !== "stop" && !UNTRACED.some((type) => id.startsWith(type));
    if (traced && this.trace[this.trace.length - 1] !== id) this.trace.push(id);
    if (id !== this.poisoned) return;
    // The first thing that any of the mod's callbacks does is to call `pcall`.
    const real = globals.pcall;
    globals.pcall = (): LuaMultiReturn<[boolean, string]> => {
      globals.pcall = real;
      return $multi(false, "injected");
    };
  }

  private watched(globals: Record<string, unknown>, id: string, callback: Callback): Callback {
    // A tail call, so that the game sees exactly as many results as the mod returned.
    return (a, b) => {
      this.enter(globals, id);
      return callback(a, b);
    };
  }

  failCall(nth: number): void {
    const { globals } = this;
    const game = globals.Game as Library;
    let left = nth;
    const read = (_: unknown, key: string): unknown => {
      left -= 1;
      if (left > 0) return game[key];
      globals.Game = game;
      return error("injected", 0);
    };
    globals.Game = setmetatable({}, { __index: read as never });
  }

  crashAt(nth: number, die: () => void): void {
    const file = this.globals.File as Library;
    const read = (_: unknown, key: string): unknown => {
      if (["Write", "Move", "Delete"].includes(key)) this.passWrite();
      return file[key];
    };
    this.globals.File = setmetatable({}, { __index: read as never });
    this.crash = { left: nth, die };
  }

  /** Each world also calls this for the game's own writing. */
  passWrite(): void {
    const { crash } = this;
    if (crash === undefined) return;
    crash.left -= 1;
    if (crash.left === 0) crash.die();
  }

  takeTrace(): string[] {
    const { trace } = this;
    this.trace = [];
    return trace;
  }
}
