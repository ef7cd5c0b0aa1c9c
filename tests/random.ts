/** Park and Miller's generator: the same numbers on every interpreter. */
export class Random {
  private state: number;

  constructor(seed: number) {
    this.state = (seed * 7919 + 104729) % 2147483647;
    this.below(2);
  }

  below(limit: number): number {
    this.state = (this.state * 48271) % 2147483647;
    return Math.floor(this.state / 16) % limit;
  }

  pick<T>(list: readonly T[]): T | undefined {
    return list.length === 0 ? undefined : list[this.below(list.length)];
  }
}
