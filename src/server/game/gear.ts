import { staticsOf } from "../../platform/api";
import { element } from "./xml";

function listOf(inventory: Inventory | undefined): Item[] {
  const items: Item[] = [];
  if (inventory !== undefined) for (const item of inventory.AllItems) items.push(item);
  return items;
}

function destroy(item: Item): void {
  item.Drop(undefined);
  Entity.Spawner?.AddItemToRemoveQueue(item);
}

/** As `SavePlayers` does for a bot. */
export function storeInventory(body: Character, info: CharacterInfo): void {
  const saved = element("inventory");
  Character.SaveInventory(body.Inventory, saved);
  info.InventoryData = saved;
}

/** What is in the bags aboard that `Character.Despawn` has labelled as this character's. */
function baggedItems(info: CharacterInfo): Item[] {
  const [name, job] = [Identifier.__new(`name:${info.Name}`), Identifier.__new(`job:${info.Job.Name.Value}`)];
  const aboard = staticsOf("Submarine").MainSub?.GetItems(true) ?? [];
  return aboard.flatMap((bag) => (bag.HasTag(name) && bag.HasTag(job) ? listOf(bag.OwnInventory) : []));
}

/**
 * Of the job's kit, it keeps only what fills one of the `lacking` slots. `GiveJobItems` moves whatever is worn to a
 * pocket, so that is put on again.
 */
function fillFromKit(
  body: Character,
  lacking: readonly EnumValue[],
  slots: readonly EnumValue[],
  spawnPoint: WayPoint,
): void {
  const { Inventory: inventory } = body;
  const wornIn = (some: readonly EnumValue[]): Item[] =>
    some.flatMap((slot) => {
      const item = inventory.GetItemInLimbSlot(slot);
      return item === undefined ? [] : [item];
    });
  const items = staticsOf("Item");
  const [own, before] = [wornIn(slots), items.ItemList.length];
  body.GiveJobItems(false, spawnPoint);
  const kept = wornIn(lacking);
  for (const item of items.ItemList.slice(before))
    if (item.Container === undefined && !kept.includes(item)) destroy(item);
  const stillWorn = wornIn(slots);
  for (const item of own) if (!stillWorn.includes(item)) inventory.TryPutItem(item, undefined, [...slots]);
}

/** A revived bot has what its corpse held, or else the game has given it a whole kit. */
export function equipRevived(body: Character, info: CharacterInfo, spawnPoint: WayPoint): void {
  const { Inventory: inventory } = body;
  const { Card, Headset, InnerClothes, Head, OuterClothes, Bag, Any } = InvSlotType;
  if (info.InventoryData === undefined) for (const item of listOf(inventory)) destroy(item);
  const worn = [Card, Headset, InnerClothes, Head, OuterClothes, Bag];
  const loose = baggedItems(info).filter((item) => !inventory.TryPutItem(item, undefined, worn));
  const lacking = [Card, Headset, InnerClothes].filter(
    (slot) => inventory.GetItemInLimbSlot(slot) === undefined,
  );
  if (lacking.length > 0) fillFromKit(body, lacking, worn, spawnPoint);
  for (const item of loose) inventory.TryPutItem(item, undefined, [Any]);
}
