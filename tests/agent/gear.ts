import { gearTag, nameOfGear } from "../world/gear";
import type { Kind, Thing } from "../world/gear";
import { markOfItem } from "../world/world";
import { globals, id, patch } from "./game";
import { memory } from "./memory";

let scanned = new LuaMap<number, unknown>();
let counted: [Thing, any][] = [];

function thingOf(item: any): Thing | undefined {
  const tags = item.Tags as string;
  return markOfItem(tags) ?? nameOfGear(tags);
}

function kindInKit(item: any): Kind {
  if (item.Container !== undefined) return kindInKit(item.Container) === "tool" ? "tool" : "found";
  const slots = (item.GetComponentString("Pickable")?.AllowedSlots ?? []) as unknown[];
  const { Card, Headset, InnerClothes } = globals.InvSlotType;
  if (item.HasTag(id("identitycard")) === true || slots.includes(Card)) return "card";
  if (slots.includes(Headset)) return "headset";
  return slots.includes(InnerClothes) ? "clothes" : "tool";
}

function name(item: any, kind: Kind): void {
  memory.serial += 1;
  item.AddTag(gearTag(kind, memory.serial));
}

/** `Item.ItemList` is in the order of making, so only its new end has to be read. */
export function countedItems(): [Thing, any][] {
  const all = globals.Item.ItemList as any[];
  let first = all.length;
  while (first > 0 && scanned.get(all[first - 1].ID) !== all[first - 1]) first -= 1;
  if (first === 0) scanned = new LuaMap();
  counted = counted.filter(([, item]) => item.Removed !== true);
  for (const item of all.slice(first)) {
    scanned.set(item.ID, item);
    const thing = thingOf(item);
    if (thing !== undefined) counted.push([thing, item]);
  }
  return counted;
}

/** Call it after `countedItems`, whose list it adds to. */
export function nameFoundItems(held: LuaIterable<any>): void {
  for (const item of held) {
    if (thingOf(item) === undefined) {
      name(item, "found");
      counted.push([thingOf(item) ?? error("an item took no tag"), item]);
    }
    nameFoundItems(item.ContainedItems);
  }
}

let beforeKit = 0;

/** After `GiveJobItems`. */
export function nameKit(): void {
  for (const item of (globals.Item.ItemList as any[]).slice(beforeKit)) name(item, kindInKit(item));
}

export function watchGear(): void {
  patch("Character", "GiveJobItems", "Before", () => {
    beforeKit = (globals.Item.ItemList as any[]).length;
  });
  patch("Item", "ApplyTreatment", "Before", (item) => {
    const used = nameOfGear(item.Tags);
    if (used !== undefined) memory.spent.push(used);
  });
}
