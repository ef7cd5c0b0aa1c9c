type WayPoint = { readonly __wayPoint: unique symbol };

/** @enum */
declare const InvSlotType: Record<
  "Card" | "Headset" | "InnerClothes" | "Head" | "OuterClothes" | "Bag" | "Any",
  EnumValue
>;

/** @noSelf @clr Barotrauma.Character @feature gear */
interface Character {
  GiveJobItems(pvp: boolean, spawnPoint: WayPoint): void;
}

/** @noSelf @clr Barotrauma.Character @static @feature gear */
interface CharacterStatics {
  SaveInventory(inventory: Inventory, into: XElement): void;
}

/** @noSelf @clr Barotrauma.CharacterInventory @feature gear */
interface Inventory {
  readonly AllItems: LuaIterable<Item>;
  GetItemInLimbSlot(slot: EnumValue): Item | undefined;
  TryPutItem(item: Item, user: undefined, slots: readonly EnumValue[]): boolean;
  DeleteAllItems(): void;
}

/** @noSelf @clr Barotrauma.Item @feature gear */
interface Item {
  readonly Container: Item | undefined;
  readonly OwnInventory: Inventory | undefined;
  HasTag(tag: Identifier): boolean;
  Drop(dropper: undefined): void;
}

/** @noSelf @clr Barotrauma.Item @static @feature gear */
interface ItemStatics {
  readonly ItemList: Item[];
}

/** @noSelf @clr Barotrauma.Submarine @feature gear */
interface Submarine {
  GetItems(alsoDocked: boolean): Item[];
}

/** @noSelf @clr Barotrauma.Submarine @static @feature gear */
interface SubmarineStatics {
  readonly MainSub: Submarine | undefined;
}

/** @noSelf @clr Barotrauma.EntitySpawner @feature gear */
interface EntitySpawner {
  AddItemToRemoveQueue(item: Item): void;
}

interface Statics {
  Item: ItemStatics;
  Submarine: SubmarineStatics;
}
