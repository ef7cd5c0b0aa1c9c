import type { Health } from "./health";
import { reasonOf } from "./log";
import { Overrides } from "./overrides";

type Postfix = (this: void, instance: never, call: PatchCall, begun: never) => void;

export interface Patch<Feature extends string> {
  readonly feature: Feature;
  /** Without the `Barotrauma.` in front, or else with its `namespace`. */
  readonly type: string;
  readonly namespace?: string;
  readonly method: string;
  /** Parameter types, where the name alone is ambiguous. */
  readonly overload?: readonly string[];
  /** Says when the call is the mod's own, and needs no callback. It must not throw. */
  readonly unless?: (this: void) => boolean;
  /** For a step in the middle of a method for which overrides are on, and have to stay on. */
  readonly within?: (this: void) => void;
  /** The overrides that it puts on stay on until `after` or `finish`, which is handed its result. */
  readonly before?: (this: void, instance: never, call: PatchCall) => unknown;
  readonly after?: Postfix;
  /** In place of `after`, for only those calls in which `before` has returned something or put on an override. */
  readonly finish?: Postfix;
}

export interface InstalledPatch {
  readonly id: string;
  readonly failure: string | undefined;
}

type Parameters = Record<string, unknown>;

/** LuaCs finds a parameter only through `call[name]`; a constant key would compile to `call.name`. */
export function argument(call: PatchCall, name: string): unknown {
  return (call as unknown as Parameters)[name];
}

export function replaceArgument(call: PatchCall, name: string, value: unknown): void {
  // Writing to a name that the method lacks is silently ignored; reading it throws.
  argument(call, name);
  (call as unknown as Parameters)[name] = value;
}

export function doNothing(): void {
  // Entering a callback lifts overrides, and some have no more to do.
}

export function now(): number {
  return Timer.GetTime();
}

interface Place<Feature> {
  readonly feature: Feature;
  readonly id: string;
  readonly holds?: boolean;
}

type Handler = (this: void, a: never, b: never, c: never) => unknown;

/**
 * The only way into the mod from the game. Every callback sees the game as it really is, with all overrides lifted.
 * An error in one turns its feature off and goes no further, and the callbacks of a feature that is off do not run.
 */
export class Platform<Feature extends string> {
  readonly patches: InstalledPatch[] = [];
  readonly overrides = new Overrides();

  /** The callbacks of `lasting` features run even when they are off: they have to finish what was begun. */
  constructor(
    readonly health: Health<Feature>,
    private readonly lasting: Partial<Record<Feature, true>> = {},
  ) {}

  /** Only the first `kept` overrides outlast the handler, and with `holds` its own too. */
  private enter(
    place: Place<Feature>,
    kept: number,
    handler: Handler,
    a?: unknown,
    b?: unknown,
    c?: unknown,
  ): unknown {
    const { overrides } = this;
    const { shown } = overrides;
    if (overrides.count > 0) this.lift(place, kept);
    const stopped = this.health.off[place.feature] === true && this.lasting[place.feature] !== true;
    const [ok, result] = pcall(stopped ? doNothing : handler, a as never, b as never, c as never);
    if (overrides.count > kept && !(ok && place.holds === true)) this.lift(place, kept);
    if (!ok) this.failed(place.feature, place.id, result);
    if (shown) this.trap(place.feature, place.id, () => overrides.show());
    return ok ? result : undefined;
  }

  private lift({ feature, id }: Place<Feature>, kept: number): void {
    this.trap(feature, id, () => this.overrides.liftAndKeep(kept));
  }

  private trap(feature: Feature, id: string, run: () => void): void {
    const [ok, caught] = pcall(run);
    if (!ok) this.failed(feature, id, caught);
  }

  private failed(feature: Feature, id: string, caught: unknown): void {
    this.health.fail(feature, `error in ${id}: ${reasonOf(caught)}`);
  }

  patch(patch: Patch<Feature>): void {
    const { feature, before, within, finish, after = finish } = patch;
    const { overrides } = this;
    const name = `${patch.type}.${patch.method}`;
    const prefix = { feature, id: `${name}:Before`, holds: after !== undefined };
    const postfix = { feature, id: `${name}:After` };
    // The calls of this method that are under way and have begun something, by how deeply each is nested.
    const calls = new LuaMap<number, { readonly kept: number; readonly begun: unknown }>();
    let depth = 0;
    // An exception in the method skips its postfix.
    const unwindSoon = this.timer(feature, "unwind", 0, doNothing);
    if (within !== undefined) {
      this.install(patch, "Before", () => {
        if (this.health.off[feature] !== true) this.trap(feature, prefix.id, within);
      });
    }
    if (before !== undefined) {
      this.install(patch, "Before", (instance, call) => {
        const kept = overrides.count;
        const begun = this.enter(prefix, kept, before, instance, call);
        if (after === undefined) return;
        depth += 1;
        if (begun === undefined && overrides.count === kept) return;
        calls.set(depth, { kept, begun });
        if (overrides.count > kept) unwindSoon();
      });
    }
    if (after !== undefined) {
      this.install(patch, "After", (instance, call) => {
        const open = calls.get(depth);
        if (open !== undefined) calls.delete(depth);
        depth -= 1;
        // A `before` that has failed may have begun something all the same.
        if (open !== undefined || finish === undefined || this.health.off[feature] === true)
          this.enter(postfix, open?.kept ?? overrides.count, after, instance, call, open?.begun);
      });
    }
  }

  private install(patch: Patch<Feature>, when: "Before" | "After", run: PatchCallback): void {
    const id = `${patch.type}.${patch.method}:${when}`;
    const type = `${patch.namespace ?? "Barotrauma"}.${patch.type}`;
    const { unless } = patch;
    // It must return no value at all: LuaCs would take even nil for the method's result.
    const callback: PatchCallback =
      unless === undefined
        ? run
        : (instance, call) => {
            if (!unless()) run(instance, call);
          };
    const [ok, caught] = pcall(() => {
      const phase = Hook.HookMethodType[when];
      if (patch.overload === undefined) Hook.Patch(`CrewSwap.${id}`, type, patch.method, callback, phase);
      else Hook.Patch(`CrewSwap.${id}`, type, patch.method, patch.overload, callback, phase);
    });
    const failure = ok ? undefined : reasonOf(caught);
    this.patches.push({ id, failure });
    if (failure !== undefined) this.health.fail(patch.feature, `cannot patch ${id}: ${failure}`);
  }

  guard<A, B>(feature: Feature, id: string, run: (a: A, b: B) => unknown): (a: A, b?: B) => unknown {
    const place = { feature, id };
    return (a, b) => this.enter(place, this.overrides.count, run, a, b);
  }

  /** Inside a callback, for a step that puts on no override, and whose failure is only that feature's. */
  part<A, B, Result>(feature: Feature, run: (a: A, b: B) => Result, a?: A, b?: B): Result | undefined {
    if (this.health.off[feature] === true) return undefined;
    const [ok, result] = pcall(run, a as A, b as B);
    if (ok) return result;
    this.failed(feature, "a step", result);
    return undefined;
  }

  attempt(feature: Feature, id: string, run: () => void): void {
    this.enter({ feature, id }, this.overrides.count, run);
  }

  on(event: string, feature: Feature, run: (a: never, b: never) => unknown): void {
    this.trap(feature, event, () => {
      Hook.Add(event, `CrewSwap.${feature}.${event}`, this.guard(feature, event, run));
    });
  }

  /** Returns a function that arms the timer. Arming it again while it is armed does nothing. */
  timer(feature: Feature, id: string, seconds: number, run: () => void): () => void {
    const place = { feature, id };
    let armed = false;
    const fire = (): void => {
      armed = false;
      // No patched method is under way when a timer fires, so any override is left over.
      this.enter(place, 0, run);
    };
    return () => {
      if (armed) return;
      Timer.Wait(fire, seconds * 1000);
      armed = true;
    };
  }

  summary(): string {
    const installed = this.patches.filter((patch) => patch.failure === undefined);
    return `patches installed: ${installed.length}/${this.patches.length}`;
  }
}
