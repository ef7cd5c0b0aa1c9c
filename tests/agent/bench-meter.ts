import type { Cost } from "../bench/figure";
import { globals, Hook, LuaUserData, Timer } from "./game";

type Callback = (this: void, ...values: any[]) => any;

const { Networking } = globals;

function inFrontOf(library: any, members: Record<string, Callback>): unknown {
  return setmetatable(members, { __index: ((_: unknown, key: string) => library[key]) as never });
}

function systemStatics(type: string): any {
  LuaUserData.RegisterType(type);
  return LuaUserData.CreateStatic(type);
}

/**
 * Reads the game thread's allocation counter and the clock. The mod runs with its own callbacks and the real
 * globals, except between `attach` and `detach`, when each callback is registered again inside a gauge.
 */
export class Meter {
  inside: Cost = { bytes: 0, micros: 0 };
  calls = 0;
  sent: any[] = [];
  private depth = 0;
  private readonly registrations: ((this: void, wrap: (callback: Callback) => Callback) => void)[] = [];
  private readonly allocated: Callback = systemStatics("System.GC").GetAllocatedBytesForCurrentThread;
  private readonly stopwatch = systemStatics("System.Diagnostics.Stopwatch");
  private readonly ticks: Callback = this.stopwatch.GetTimestamp;
  private readonly ticksPerMicro = this.stopwatch.Frequency / 1e6;
  private ownBytes = 0;

  /** Must be made before the mod loads. */
  constructor() {
    // The first reading compiles the calls that make it.
    for (const _ of $range(1, 2)) this.ownBytes += this.cost(() => undefined).bytes;
    globals.Hook = inFrontOf(Hook, {
      Add: (event, id, run) => this.register((wrap) => Hook.Add(event, id, wrap(run))),
      Patch: (id, type, method, a, b, c) =>
        this.register((wrap) =>
          typeof a === "function"
            ? Hook.Patch(id, type, method, wrap(a), b)
            : Hook.Patch(id, type, method, a, wrap(b), c),
        ),
    });
    globals.Networking = inFrontOf(Networking, {
      Receive: (channel, run) => this.register((wrap) => Networking.Receive(channel, wrap(run))),
    });
    Hook.Add("loaded", "agent.meter", () => this.detach());
  }

  private register(registration: Meter["registrations"][number]): void {
    this.registrations.push(registration);
    registration((callback) => callback);
  }

  /** Returns a function that gives what has been spent since. */
  start(): (this: void) => Cost {
    const { allocated, ticks } = this;
    const stop = (): Cost => {
      const elapsed = ticks() - startTicks;
      const bytes = allocated() - startBytes;
      return { bytes: bytes - this.ownBytes, micros: elapsed / this.ticksPerMicro };
    };
    const startBytes = allocated();
    const startTicks = ticks();
    return stop;
  }

  cost(run: (this: void) => void): Cost {
    const stop = this.start();
    run();
    return stop();
  }

  private gauged(callback: Callback): Callback {
    return (a, b) => {
      this.calls += 1;
      this.depth += 1;
      const stop = this.depth === 1 ? this.start() : undefined;
      const result = callback(a, b);
      const spent = stop?.();
      this.depth -= 1;
      this.inside.bytes += spent?.bytes ?? 0;
      this.inside.micros += spent?.micros ?? 0;
      // LuaCs takes even nil for a patched method's result.
      if (result === undefined) return;
      return result;
    };
  }

  reset(): void {
    this.inside = { bytes: 0, micros: 0 };
    this.calls = 0;
    this.sent = [];
  }

  /** Keeps what the benchmark itself sets off out of the totals. */
  ignore(run: (this: void) => void): void {
    const { inside, calls } = this;
    this.inside = { bytes: 0, micros: 0 };
    run();
    this.inside = inside;
    this.calls = calls;
  }

  attach(): void {
    for (const registration of this.registrations) registration((callback) => this.gauged(callback));
    globals.Timer = inFrontOf(Timer, {
      GetTime: Timer.GetTime,
      Wait: (run, milliseconds) => Timer.Wait(this.gauged(run), milliseconds),
    });
    globals.Networking = inFrontOf(Networking, {
      Start: Networking.Start,
      Send: (message, connection) => {
        this.sent.push(message);
        Networking.Send(message, connection);
      },
    });
    this.reset();
  }

  detach(): void {
    for (const registration of this.registrations) registration((callback) => callback);
    Object.assign(globals, { Hook, Timer, Networking });
  }
}
