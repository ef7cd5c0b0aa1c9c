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

/** Of the job's kit, it keeps only what fills one of these slots. */
function fillFromKit(body: Character, slots: readonly EnumValue[], spawnPoint: WayPoint): void {
  const items = staticsOf("Item");
  const before = items.ItemList.length;
  body.GiveJobItems(false, spawnPoint);
  const worn = slots.flatMap((slot) => [body.Inventory.GetItemInLimbSlot(slot) ?? false]);
  for (const item of items.ItemList.slice(before))
    if (item.Container === undefined && !worn.includes(item)) destroy(item);
}

/** A revived bot has what its corpse held, or else the game has given it a whole kit. */
export function equipRevived(body: Character, info: CharacterInfo, spawnPoint: WayPoint): void {
  const { Inventory: inventory } = body;
  const { Card, Headset, InnerClothes, Head, OuterClothes, Bag, Any } = InvSlotType;
  if (info.InventoryData === undefined) for (const item of listOf(inventory)) destroy(item);
  const worn = [Card, Headset, InnerClothes, Head, OuterClothes, Bag];
  const loose = baggedItems(info).filter((item) => !inventory.TryPutItem(item, undefined, worn));
  const needed = [Card, Headset, InnerClothes];
  if (needed.some((slot) => inventory.GetItemInLimbSlot(slot) === undefined))
    fillFromKit(body, needed, spawnPoint);
  for (const item of loose) inventory.TryPutItem(item, undefined, [Any]);
}
