/** Park and Miller's generator: the same numbers on every interpreter. */
export class Random {
  private state: number;

  constructor(seed: number) {
    this.state = (seed * 7919 + 104729) % 2147483647;
    // The generator is linear, so without this the first numbers of neighbouring seeds would be in step.
    for (const _ of $range(1, 2)) {
      const factor = this.below(65536) + 1;
      this.state = (this.state * factor) % 2147483647;
    }
  }

  below(limit: number): number {
    this.state = (this.state * 48271) % 2147483647;
    return Math.floor(this.state / 16) % limit;
  }

  pick<T>(list: readonly T[]): T | undefined {
    return list.length === 0 ? undefined : list[this.below(list.length)];
  }
}
