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

/** Lets a patch tell the mod's own calls of a method from the game's. */
export class OwnCall {
  underWay = false;

  make(call: () => void): void {
    this.underWay = true;
    const [ok, caught] = pcall(call);
    this.underWay = false;
    if (!ok) error(caught, 0);
  }
}
