// The objectives of a body's AI, and the devices that it can be left at.

type ItemId = number & { readonly __brand: "item" };
type Hull = { readonly __hull: unique symbol };
type OrderTarget = { readonly __orderTarget: unique symbol };

/** @noSelf @clr Barotrauma.Character @feature posts */
interface Character {
  readonly SelectedItem: Item | undefined;
  readonly CurrentHull: Hull | undefined;
  readonly WorldPosition: Vector2;
  GetEquippedItem(tag: Identifier): Item | undefined;
}

/** @noSelf @clr Barotrauma.Item @feature posts */
interface Item {
  readonly ID: ItemId;
  /** @unprobed */
  GetComponentString(type: string): ItemComponent | undefined;
}

/** @noSelf @clr Barotrauma.Items.Components.ItemComponent @feature posts */
interface ItemComponent {
  readonly Item: Item;
}

/** @noSelf @clr Barotrauma.Items.Components.Controller @feature posts */
interface Controller extends ItemComponent {
  GetFocusTarget(): Item | undefined;
}

/** @noSelf @clr Barotrauma.Order @feature posts */
interface Order {
  readonly Identifier: Identifier;
  readonly IsDismissal: boolean;
  readonly OrderGiver: Character | undefined;
  readonly TargetItemComponent: ItemComponent | undefined;
  readonly ConnectedController: Controller | undefined;
}

/** @noSelf @clr Barotrauma.AIObjectiveManager @feature posts */
interface AIObjectiveManager {
  readonly HumanAIController: HumanAIController | undefined;
  readonly ForcedOrder: AIObjective | undefined;
  HasOrders(): boolean;
  SortObjectives(): void;
  SetForcedOrder(objective: AIObjective | undefined): void;
  AddObjective(objective: AIObjective): void;
}

/** @noSelf @clr Barotrauma.AIObjective @feature posts */
interface AIObjective {
  Identifier: Identifier;
  SourceObjective: AIObjective | undefined;
  Abandon: boolean;
}

/** @noSelf @clr Barotrauma.AIObjectiveOperateItem @feature posts */
interface AIObjectiveOperateItem extends AIObjective {
  Repeat: boolean;
  OverridePriority: number;
  GetTarget(): ItemComponent;
}

/** @noSelf @clr Barotrauma.AIObjectiveOperateItem @static @feature posts */
interface AIObjectiveOperateItemStatics {
  __new(
    operated: ItemComponent,
    body: Character,
    manager: AIObjectiveManager,
    option: Identifier,
    requireEquip: boolean,
    operateTarget: undefined,
    useController: boolean,
    controller: ItemComponent,
  ): AIObjectiveOperateItem;
}

/** @noSelf @clr Barotrauma.AIObjectiveGoTo @feature posts */
interface AIObjectiveGoTo extends AIObjective {
  OverridePriority: number;
  IsWaitOrder: boolean;
  AllowGoingOutside: boolean;
  SpeakIfFails: boolean;
}

/** @noSelf @clr Barotrauma.AIObjectiveGoTo @static @feature posts */
interface AIObjectiveGoToStatics {
  __new(
    target: OrderTarget,
    body: Character,
    manager: AIObjectiveManager,
    repeat: boolean,
    getDivingGearIfNeeded: boolean,
    priorityModifier: number,
    closeEnough: number,
  ): AIObjectiveGoTo;
}

/** @noSelf @clr Barotrauma.OrderTarget @static @feature posts */
interface OrderTargetStatics {
  __new(position: Vector2, hull: Hull | undefined): OrderTarget;
}

interface Statics {
  AIObjectiveGoTo: AIObjectiveGoToStatics;
  AIObjectiveOperateItem: AIObjectiveOperateItemStatics;
  OrderTarget: OrderTargetStatics;
}

/** @noSelf @clr Barotrauma.AnimController @feature posts */
interface AnimController {
  readonly CurrentHull: Hull | undefined;
}
