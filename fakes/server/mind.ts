import { Clr, identifier, remove } from "../clr";
import type { Character } from "./character";
import { Direction } from "./enums";
import type { Objective, Part } from "./posts";

export class Order extends Clr {
  readonly clr = ["Barotrauma.Order"];

  constructor(
    readonly name: string,
    readonly IsDismissal = false,
    readonly TargetItemComponent?: Part,
  ) {
    super();
  }

  get Identifier(): Clr {
    return identifier(this.name);
  }

  GetDismissal(): Order {
    return new Order(this.name, true);
  }
}

/** `AIObjectiveManager`, which keeps its own list of the orders that it has been told of. */
class Objectives extends Clr {
  readonly clr = ["Barotrauma.AIObjectiveManager"];
  readonly orders: string[] = [];
  readonly added: Objective[] = [];
  ForcedOrder: Objective | undefined;

  constructor(private readonly body: Character) {
    super();
  }

  get HumanAIController(): Mind | undefined {
    return this.body.AIController;
  }

  get CurrentOrders(): Order[] {
    return this.orders.map((name) => new Order(name));
  }

  HasOrders(): boolean {
    return this.ForcedOrder !== undefined || this.orders.length > 0;
  }

  SortObjectives(): void {
    // The fake AI chooses nothing.
  }

  SetForcedOrder(objective: Objective | undefined): void {
    this.ForcedOrder = objective;
  }

  AddObjective(objective: Objective): void {
    this.added.push(objective);
  }
}

/** `HumanAIController` */
export class Mind extends Clr {
  readonly clr = ["Barotrauma.HumanAIController"];
  readonly ObjectiveManager: Objectives;

  constructor(readonly Character: Character) {
    super();
    this.ObjectiveManager = new Objectives(Character);
  }

  SetOrder(order: Order): void {
    const manager = this.ObjectiveManager;
    this.Character.game.lua.invoke("Barotrauma.AIObjectiveManager.SetOrder", manager, { order }, () => {
      remove(manager.orders, order.name);
      if (!order.IsDismissal) manager.orders.push(order.name);
    });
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
