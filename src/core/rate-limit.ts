/** Allows `burst` events at once and `perSecond` in the long run. */
export class RateLimit {
  private tokens: number;
  private at = 0;

  constructor(
    private readonly burst: number,
    private readonly perSecond: number,
  ) {
    this.tokens = burst;
  }

  allows(now: number): boolean {
    this.tokens += (now - this.at) * this.perSecond;
    if (this.tokens > this.burst) this.tokens = this.burst;
    this.at = now;
    if (this.tokens < 1) return false;
    this.tokens -= 1;
    return true;
  }
}
