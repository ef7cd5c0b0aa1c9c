/** Shows the game something else. It hands each change's undo to `undo` before it makes that change. */
export type Override = (this: void, undo: (this: void, step: () => void) => void) => void;

/** The one stack of overrides. The platform lifts it for each callback, so an override may be applied many times. */
export class Overrides {
  count = 0;
  shown = false;
  private readonly stack: Override[] = [];
  private undos: (() => void)[] = [];
  private readonly noteUndo: Parameters<Override>[0] = (step) => this.undos.push(step);
  private applied = 0;

  put(override: Override): void {
    this.stack.push(override);
    this.count += 1;
    this.show();
  }

  show(): void {
    while (this.applied < this.count) {
      this.applied += 1;
      this.shown = true;
      this.stack[this.applied - 1]?.(this.noteUndo);
    }
  }

  /** Undoes all, the last first, and forgets all but the first `kept`. One that fails is tried again, and stops no other. */
  liftAndKeep(kept: number): void {
    const { undos } = this;
    for (const _ of $range(kept + 1, this.count)) this.stack.pop();
    this.count = this.stack.length;
    this.undos = [];
    this.applied = 0;
    this.shown = false;
    let failure: string | undefined;
    for (const index of $range(undos.length - 1, 0, -1)) {
      const step = undos[index] as () => void;
      const [ok, caught] = pcall(step);
      if (ok) continue;
      failure ??= caught;
      pcall(step);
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
