import { parseXml } from "../../fakes/xml";
import type { Xml } from "../../fakes/xml";
import { nameOfGear } from "./gear";
import { markOfItem, seatOfAccount } from "./world";
import type { World } from "./world";

/** One character in a save, read by the tests' own code from the game's files and docs/format.md. */
export interface Saved {
  readonly mark: number;
  readonly name: string;
  readonly store: "home" | "bot" | "bench" | "grave";
  /** The seat whose home it is, or 0. */
  readonly seat: number;
  readonly money: number;
  readonly salary: number;
  readonly experience: number;
  readonly helm: number;
  readonly items: number[];
  readonly gear: string[];
  /** It has no inventory, not even an empty one, so the game gives it a job kit. */
  readonly unequipped: boolean;
  readonly scratched: boolean;
  readonly ordered: boolean;
  /** It takes back its items from the submarine as it spawns. */
  readonly revived: boolean;
  readonly id: string | undefined;
  readonly owner: string | undefined;
}

export interface Save {
  readonly crew: Saved[];
  readonly bank: number;
  readonly cargo: number[];
  readonly cargoGear: string[];
}

export const NO_SAVE: Save = { crew: [], bank: 0, cargo: [], cargoGear: [] };

function itemsIn<T>(holder: Xml | undefined, read: (tags: string | undefined) => T | undefined): T[] {
  const found: T[] = [];
  for (const { attributes } of holder?.descendants() ?? []) {
    const thing = read(attributes.Tags ?? attributes.tags);
    if (thing !== undefined) found.push(thing);
  }
  return found;
}

/** `belongings` holds the inventory, health and orders: a bot's own element, or a home's record. */
function savedOf(character: Xml, belongings: Xml): Saved {
  const isHome = belongings !== character;
  const tag = belongings.Element(isHome ? "orders" : "health")?.Element("CrewSwap");
  const inventory = belongings.Element("inventory");
  const wallet = belongings.Element("Wallet");
  const asBot = character.flag("IsOnReserveBench") ? "bench" : "bot";
  const asHome = character.flag("permanentlydead") ? "grave" : "home";
  return {
    mark: character.number("salary"),
    name: character.attributes.name ?? "",
    store: isHome ? asHome : asBot,
    seat: seatOfAccount(belongings.attributes.accountid ?? ""),
    money: (isHome ? wallet?.number("balance") : tag?.number("wallet")) ?? 0,
    salary: (isHome ? wallet?.number("rewarddistribution") : tag?.number("salary")) ?? 0,
    experience: character.number("experiencepoints"),
    helm:
      character
        .Element("job")
        ?.children.find(({ attributes }) => attributes.identifier === "helm")
        ?.number("level") ?? 0,
    items: itemsIn(inventory, markOfItem),
    gear: itemsIn(inventory, nameOfGear),
    unequipped: inventory === undefined,
    scratched:
      belongings
        .Element("health")
        ?.descendants()
        .some(({ attributes }) => attributes.identifier === "testscratch") === true,
    ordered: belongings.Element("orders")?.Element("order") !== undefined,
    revived: tag?.attributes.revived !== undefined,
    id: tag?.attributes.id,
    owner: tag?.attributes.owner,
  };
}

export function sessionPath(name: string): string {
  return `Multiplayer/${name}.save`;
}

export function charactersPath(name: string): string {
  return `Multiplayer/${name}_CharacterData.xml`;
}

export function mirrorPath(name: string): string {
  return `Multiplayer/${name}_CrewSwap.xml`;
}

export function readSave(world: World, name: string): Save | undefined {
  const session = world.readSession(sessionPath(name));
  if (session === undefined) return undefined;
  const root = parseXml(session);
  const campaign = root.Element("MultiPlayerCampaign") ?? error("the save holds no campaign");
  const records = parseXml(
    world.read(charactersPath(name)) ?? error("the save has no character file"),
  ).children;
  const homes = records.map((record) =>
    savedOf(record.Element("Character") ?? error("an empty record"), record),
  );
  const bots = (campaign.Element("bots")?.all("Character") ?? []).map((bot) => savedOf(bot, bot));
  return {
    crew: [...homes, ...bots].sort((a, b) => a.mark - b.mark),
    bank: campaign.Element("Wallet")?.number("balance") ?? 0,
    cargo: itemsIn(root.Element("Submarine"), markOfItem),
    cargoGear: itemsIn(root.Element("Submarine"), nameOfGear),
  };
}

/** How many deaths a helm skill that began at 100 shows: each takes about a fifth off. */
export function deathsShownBy(helm: number): number {
  return [90, 74, 60].filter((level) => helm < level).length;
}
