import { asEnum } from "../bridge";
import { Clr, Enumerable, enumOf, plain, remove } from "../clr";
import type { EnumMember } from "../clr";
import { Xml } from "../xml";
import type { Character } from "./character";
import type { Engine } from "./engine";
import type { Info } from "./info";

export const Slot = enumOf(["Any", "Card", "Headset", "InnerClothes", "Head", "OuterClothes", "Bag"]);
const WORN: Record<string, EnumMember | undefined> = {
  idcard: Slot.Card,
  headset: Slot.Headset,
  uniform: Slot.InnerClothes,
};

export class Item extends Clr {
  readonly clr = ["Barotrauma.Item"];
  readonly Container = undefined;

  /** `bag` is the tags of the duffel bag that it lies in. */
  constructor(
    private readonly game: Engine,
    readonly identifier: string,
    public tags = "",
    public bag?: string,
  ) {
    super();
  }

  /** Takes it out of wherever it is. */
  leave(): void {
    const { game } = this;
    for (const holder of [game.looseItems, ...game.characters.map(({ items }) => items)])
      remove(holder, this);
    this.bag = undefined;
  }

  Drop(): void {
    this.leave();
    this.game.looseItems.push(this);
  }
}

export function bagLabelOf(info: Info | undefined): string {
  return `name:${info?.Name};job:${(info?.Job as { Name: { Value: string } } | undefined)?.Name.Value}`;
}

export function saveItems(name: string, items: readonly Item[], saved = new Xml(name)): Xml {
  for (const { identifier, tags, bag } of items) {
    const item = new Xml("Item", [
      ["identifier", identifier],
      ["Tags", tags],
    ]);
    item.SetAttributeValue("bag", bag);
    saved.Add(item);
  }
  return saved;
}

export function loadItems(game: Engine, saved: Xml | undefined): Item[] {
  return (saved?.all("Item") ?? []).map(
    ({ attributes }) => new Item(game, attributes.identifier ?? "", attributes.Tags, attributes.bag),
  );
}

export class BodyInventory extends Clr {
  readonly clr = ["Barotrauma.CharacterInventory"];

  constructor(
    readonly game: Engine,
    readonly body: Character,
  ) {
    super();
  }

  get AllItems(): Enumerable {
    return new Enumerable([...this.body.items]);
  }

  /** The last of its kind is the one that is worn: `TryPutItem` moves what was in the slot to a pocket. */
  GetItemInLimbSlot(slot: unknown): Item | undefined {
    return this.body.items.filter(({ identifier }) => WORN[identifier] === asEnum(slot, Slot)).pop();
  }

  TryPutItem(item: Item, _: undefined, slots: unknown[]): boolean {
    const allowed = slots.map((slot) => asEnum(this.game.lua.bridge.fromLua(slot), Slot));
    const worn = WORN[item.identifier];
    const wears = worn !== undefined && allowed.includes(worn);
    if (!wears && !allowed.includes(Slot.Any)) return false;
    item.leave();
    if (wears || worn === undefined) this.body.items.push(item);
    else this.body.items.unshift(item);
    return true;
  }

  DeleteAllItems(): void {
    this.body.items = [];
  }
}

/** The duffel bags aboard. */
function bagsOf(game: Engine): Clr[] {
  const labels = game.looseItems.flatMap(({ bag }) => (bag === undefined ? [] : [bag]));
  return labels
    .filter((label, index) => labels.indexOf(label) === index)
    .map((label) =>
      plain("Barotrauma.Item", {
        HasTag(tag: { Value: string }) {
          return label.split(";").includes(tag.Value);
        },
        OwnInventory: plain("Barotrauma.CharacterInventory", {
          AllItems: new Enumerable(game.looseItems.filter(({ bag }) => bag === label)),
        }),
      }),
    );
}

class ItemStatics extends Clr {
  readonly clr = ["Barotrauma.Item"];

  constructor(private readonly game: Engine) {
    super();
  }

  get ItemList(): Item[] {
    return this.game.madeItems;
  }
}

export function itemStatics(game: Engine): Record<string, Clr> {
  const MainSub = plain("Barotrauma.Submarine", { GetItems: () => bagsOf(game) });
  return {
    "Barotrauma.Item": new ItemStatics(game),
    "Barotrauma.Submarine": plain("Barotrauma.Submarine", { MainSub }),
  };
}
