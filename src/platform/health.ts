import { log } from "./log";

/** Past this many, only a feature's first fault is logged. */
const MOST_FAULTS = 12;

/** Which features are off, and why. A feature that goes off stays off until Lua is reloaded. */
export class Health<Feature extends string> {
  readonly off: Partial<Record<Feature, true>> = {};
  private reacting = false;
  readonly faults: string[] = [];
  /** Runs after every failure, but for a repeat that it causes itself. `news` describes one that has not been logged before. */
  onFailure: (this: void, feature: Feature, news: string | undefined) => void = () => undefined;

  fail(feature: Feature, reason: string): void {
    const fault = `${feature}: ${reason}`;
    const isNews =
      this.off[feature] !== true || (this.faults.length < MOST_FAULTS && !this.faults.includes(fault));
    // Reacting calls the game, which may run the broken patch again. Endless, that would overflow the .NET stack.
    const { reacting } = this;
    if (reacting && !isNews) return;
    this.off[feature] = true;
    if (isNews) {
      this.faults.push(fault);
      log(`OFF ${fault}`);
    }
    this.reacting = true;
    pcall(this.onFailure, feature, isNews ? fault : undefined);
    this.reacting = reacting;
  }
}
