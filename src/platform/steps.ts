import { reasonOf } from "./log";

/**
 * For a change that must not stop half way. A step that throws is tried once more before the rest go on, and the
 * error is thrown at the end. So a step may make only one call that cannot be repeated, as its last.
 */
export function carryThrough(steps: readonly (() => void)[]): void {
  let failure: string | undefined;
  for (const step of steps) {
    const [ok, caught] = pcall(step);
    if (ok) continue;
    failure ??= caught;
    step();
  }
  if (failure !== undefined) error(failure, 0);
}

/** For what may fail through no fault of the mod's, such as a write to disk. Returns why it did, both times. */
export function failureOf(run: () => void): string | undefined {
  if (pcall(run)[0]) return undefined;
  const [ok, caught] = pcall(run);
  return ok ? undefined : reasonOf(caught);
}

/** Lets a patch tell the mod's own calls of a method from the game's. */
export class OwnCall {
  underWay = false;

  make(call: () => void): void {
    const { underWay } = this;
    this.underWay = true;
    const [ok, caught] = pcall(call);
    this.underWay = underWay;
    if (!ok) error(caught, 0);
  }
}
