import { carryThrough } from "./steps";

/** Shows the game something else. It hands each change's undo to `undo` before it makes that change. */
export type Override = (this: void, undo: (this: void, step: () => void) => void) => void;

/** The one stack of overrides. The platform lifts it for each callback, so an override may be applied many times. */
export class Overrides {
  count = 0;
  shown = false;
  private readonly stack: Override[] = [];
  private readonly undos: (() => void)[] = [];
  private applied = 0;

  put(override: Override): void {
    this.stack.push(override);
    this.count += 1;
    this.show();
  }

  show(): void {
    for (const index of $range(this.applied, this.count - 1)) {
      this.applied = index + 1;
      this.shown = true;
      this.stack[index]?.((step) => this.undos.push(step));
    }
  }

  /** Undoes all, the last first, and forgets all but the first `kept`. An undo that fails does not stop the rest. */
  liftAndKeep(kept: number): void {
    this.count = Math.min(this.count, kept);
    this.stack.splice(this.count, this.stack.length);
    this.applied = 0;
    this.shown = false;
    let failure: string | undefined;
    for (const step of this.undos.splice(0, this.undos.length).reverse()) {
      const [ok, caught] = pcall(carryThrough, [step]);
      if (!ok) failure ??= caught;
    }
    if (failure !== undefined) error(failure, 0);
  }

  /** For overrides that are to last only as long as `run`. */
  during<Result>(run: () => Result): Result {
    const { count, shown } = this;
    const result = run();
    this.liftAndKeep(count);
    if (shown) this.show();
    return result;
  }
}
