import { collect } from "../agent/reach";
import type { Traits } from "../world/view";
import { enumOf, statics } from "./game";
import type { Body } from "./game";

interface Thing {
  readonly Prefab: { readonly Identifier: { readonly Value: string } };
}

/** @noSelf */
interface Pockets {
  readonly AllItems: LuaIterable<Thing>;
  TryPutItem(item: Thing, user: Body, slots: unknown[]): boolean;
}

interface Person {
  readonly IsTraitor: boolean;
  readonly CurrentOrders: { readonly Identifier: { readonly Value: string } }[];
  readonly Inventory: Pockets;
}

function personOf(id: number): Person {
  return statics("Entity").FindEntityByID(id) as Person;
}

function markedItemOf({ Inventory }: Person): Thing | undefined {
  return collect(Inventory.AllItems).find(({ Prefab }) => Prefab.Identifier.Value === "steel");
}

export function traits(id: number): Traits {
  const person = personOf(id);
  return {
    traitor: person.IsTraitor,
    orders: person.CurrentOrders.map(({ Identifier }) => Identifier.Value),
    hasMarkedItem: markedItemOf(person) !== undefined,
  };
}

export function pickPocket(id: number): void {
  const thief = statics("Character").Controlled ?? error("this player is in no body");
  const item = markedItemOf(personOf(id)) ?? error("it has no marked item");
  const anySlot = enumOf("Barotrauma.InvSlotType").Any ?? error("the game has no such slot");
  if (!personOf(thief.ID).Inventory.TryPutItem(item, thief, [anySlot])) error("the item does not fit");
}
