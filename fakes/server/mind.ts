import { Clr, plain, remove } from "../clr";
import type { Character } from "./character";
import { Direction } from "./enums";

export class Order extends Clr {
  readonly clr = ["Barotrauma.Order"];

  constructor(
    readonly name: string,
    readonly dismisses = false,
  ) {
    super();
  }

  GetDismissal(): Order {
    return new Order(this.name, true);
  }
}

/** `HumanAIController`, which keeps its own list of the orders that it has been told of. */
export class Mind extends Clr {
  readonly clr = ["Barotrauma.HumanAIController"];
  orders: string[] = [];

  constructor(readonly Character: Character) {
    super();
  }

  get ObjectiveManager(): Clr {
    return plain("Barotrauma.AIObjectiveManager", {
      CurrentOrders: this.orders.map((name) => new Order(name)),
    });
  }

  SetOrder({ name, dismisses }: Order): void {
    remove(this.orders, name);
    if (!dismisses) this.orders.push(name);
  }

  Reset(): void {
    // It has no objectives to sort.
  }
}

/** `AnimController`. A number stands for the movement. */
export class Legs extends Clr {
  readonly clr = ["Barotrauma.AnimController"];
  TargetMovement = 0;
  TargetDir: unknown = Direction.Left;
  FlipLockTime = 0;

  constructor(
    readonly Character: Character,
    private readonly clock: { readonly time: number },
  ) {
    super();
  }

  LockFlipping(seconds: number): void {
    this.FlipLockTime = this.clock.time + seconds;
  }
}
