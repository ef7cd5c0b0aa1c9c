import { RateLimit } from "../core/rate-limit";
import { now } from "../platform/platform";
import { encode } from "../protocol/codec";
import { CHANNEL } from "../protocol/messages";
import type { Message } from "../protocol/messages";
import type { ClientPlatform } from "./mod";

/** Below the server's flood limit, since packets bunch up on the way. */
const AT_ONCE = 6;
const A_SECOND = 3;
const SECONDS_BETWEEN_TRIES = 0.05;

interface Letter {
  readonly subject: string;
  readonly message: Message;
}

/** Sends at once while the server would listen. Beyond that, only the latest message on each subject waits its turn. */
export class Outbox {
  private waiting: Letter[] = [];
  private readonly limit = new RateLimit(AT_ONCE, A_SECOND);
  private readonly flushSoon: (this: void) => void;

  constructor(platform: ClientPlatform) {
    this.flushSoon = platform.timer("network", "outbox", SECONDS_BETWEEN_TRIES, () => this.flush());
  }

  post(subject: string, message: Message): void {
    this.withdraw(subject);
    this.waiting.push({ subject, message });
    this.flush();
  }

  /** Returns whether one was still waiting. */
  withdraw(subject: string): boolean {
    const before = this.waiting.length;
    this.waiting = this.waiting.filter((letter) => letter.subject !== subject);
    return this.waiting.length < before;
  }

  private flush(): void {
    const { waiting } = this;
    this.waiting = [];
    if (!Game.IsMultiplayer) return;
    for (const letter of waiting) {
      if (this.limit.allows(now())) Networking.Send(encode(Networking.Start(CHANNEL), letter.message));
      else this.waiting.push(letter);
    }
    if (this.waiting.length > 0) this.flushSoon();
  }
}
