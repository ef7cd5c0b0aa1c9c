import { now } from "../platform/platform";
import { HOME } from "../protocol/messages";
import type { Connection } from "./connection";
import type { KnownCrew } from "./known-crew";
import type { ClientPlatform } from "./mod";

const SECONDS_BEFORE_REPEAT = 1;
const SECONDS_BEFORE_GIVING_UP = 5;

/** A request that the server has yet to answer. */
interface Leg {
  readonly serial: number;
  /** As it was sent: a body, or `HOME`. */
  readonly wish: number;
  readonly body: number | undefined;
}

/** Where this player has been, and where they will be if the server grants all that they have asked for. */
export class Journey {
  /** Only a switch that the player asked for starts the cooldown. */
  private switchedAt = -math.huge;
  private askedAt = 0;
  private legs: Leg[] = [];
  private left: number | undefined;
  private readonly checkSoon: (this: void) => void;

  constructor(
    platform: ClientPlatform,
    private readonly connection: Connection,
    private readonly crew: KnownCrew,
    private readonly onTurn: (this: void, from: number | undefined, to: number | undefined) => void,
  ) {
    this.checkSoon = platform.timer("network", "request", SECONDS_BEFORE_REPEAT, () => this.check());
  }

  isUnderWay(): boolean {
    return this.legs.length > 0;
  }

  destination(): number | undefined {
    const last = this.legs[this.legs.length - 1];
    return last === undefined ? this.crew.driven() : last.body;
  }

  /** The body before the destination. */
  previous(): number | undefined {
    if (!this.isUnderWay()) return this.left;
    return this.legs[this.legs.length - 2]?.body ?? this.crew.driven();
  }

  secondsSinceSwitch(): number {
    return this.isUnderWay() ? 0 : now() - this.switchedAt;
  }

  /** `wish` is a body, or `HOME`. */
  headFor(wish: number): void {
    const body = wish === HOME ? this.crew.home() : wish;
    this.turn(() => {
      if (this.connection.withdrawRequest()) this.legs.pop();
      if (body !== undefined && body === this.destination()) return;
      this.legs.push({ serial: this.connection.request(wish), wish, body });
      this.askedAt = now();
      this.checkSoon();
    });
  }

  moved(from: number | undefined, to: number | undefined): void {
    this.left = from ?? this.left;
    // The way to a dead home may end in a corpse or in no body at all.
    if (this.endThrough(({ wish, body }, index) => body === to || (wish === HOME && index === 0)))
      this.switchedAt = now();
  }

  declined(serial: number): void {
    this.endThrough((leg) => leg.serial === serial);
  }

  /** Entity ids mean other bodies in the next round. */
  forget(): void {
    this.left = undefined;
    this.abandon();
  }

  private abandon(): void {
    this.connection.withdrawRequest();
    if (this.isUnderWay()) this.turn(() => (this.legs = []));
  }

  /** The server answers in order, so an answer ends the legs before its own too. */
  private endThrough(isAnswered: (leg: Leg, index: number) => boolean): boolean {
    const count = this.legs.findIndex((leg, index) => isAnswered(leg, index)) + 1;
    if (count > 0) this.turn(() => (this.legs = this.legs.slice(count)));
    return count > 0;
  }

  private turn(change: () => void): void {
    const from = this.destination();
    change();
    this.onTurn(from, this.destination());
  }

  /** The server drops in silence what is over its flood limit, and ignores a serial that it has seen. */
  private check(): void {
    const last = this.legs[this.legs.length - 1];
    if (last === undefined) return;
    const waited = now() - this.askedAt;
    if (waited >= SECONDS_BEFORE_GIVING_UP) this.abandon();
    else if (waited >= SECONDS_BEFORE_REPEAT) this.connection.repeatRequest(last.serial, last.wish);
    this.checkSoon();
  }
}
