import type { Health } from "./health";
import { reasonOf } from "./log";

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
  readonly before?: PatchCallback;
  readonly after?: PatchCallback;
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

export function now(): number {
  return Timer.GetTime();
}

/** The only way into the mod from the game. An error in a callback turns its feature off and goes no further. */
export class Platform<Feature extends string> {
  readonly patches: InstalledPatch[] = [];

  constructor(readonly health: Health<Feature>) {}

  patch(patch: Patch<Feature>): void {
    if (patch.before !== undefined) this.install(patch, "Before", patch.before);
    if (patch.after !== undefined) this.install(patch, "After", patch.after);
  }

  private install(patch: Patch<Feature>, when: "Before" | "After", run: PatchCallback): void {
    const id = `${patch.type}.${patch.method}:${when}`;
    const type = `${patch.namespace ?? "Barotrauma"}.${patch.type}`;
    // It must return no value at all: LuaCs would take even nil for the method's result.
    const { unless } = patch;
    const callback: PatchCallback = (instance, call) => {
      if (unless?.() === true) return;
      const [ok, caught] = pcall(run, instance, call);
      if (!ok) this.failed(patch.feature, id, caught);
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

  failed(feature: Feature, id: string, caught: unknown): void {
    this.health.fail(feature, `error in ${id}: ${reasonOf(caught)}`);
  }

  guard<A, B>(feature: Feature, id: string, run: (a: A, b: B) => unknown): (a: A, b?: B) => unknown {
    return (a, b) => {
      const [ok, result] = pcall(run, a, b as B);
      if (ok) return result;
      this.failed(feature, id, result);
      return undefined;
    };
  }

  /** Runs one step of starting up. */
  attempt(feature: Feature, id: string, run: () => void): void {
    const [ok, caught] = pcall(run);
    if (!ok) this.failed(feature, id, caught);
  }

  on(event: string, feature: Feature, run: (a: never, b: never) => unknown): void {
    this.attempt(feature, event, () => {
      Hook.Add(event, `CrewSwap.${feature}.${event}`, this.guard(feature, event, run));
    });
  }

  /** Returns a function that arms the timer. Arming it again while it is armed does nothing. */
  timer(feature: Feature, id: string, seconds: number, run: () => void): () => void {
    let armed = false;
    const fire = (): void => {
      armed = false;
      this.attempt(feature, id, run);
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
