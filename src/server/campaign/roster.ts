import type { Crew } from "../crew/crew";
import type { Member } from "../crew/member";
import { child, element, setAttribute } from "../xml";
import { stamp } from "./tags";

export interface Belongings {
  /** `kit` is the job's starting items and an ID card. */
  readonly items: XElement | "kit";
  readonly health?: XElement;
  readonly orders?: XElement;
}

export function loaderName(): "AddCharacterElements" | "LoadCharacterElements" {
  const names = ["AddCharacterElements", "LoadCharacterElements"] as const;
  const found = names.find((name) => LuaUserData.HasMember(Descriptors["Barotrauma.CrewManager"], name));
  return found ?? error(`Barotrauma.CrewManager has no ${names.join(" or ")}`, 0);
}

/**
 * Adds a bot the way a save is loaded. That is the one way in which the game takes a bot with no body, on
 * duty or on the bench, and both saves it and spawns it next round.
 */
export function enlist(
  manager: CrewManager,
  character: XElement,
  { items, health, orders }: Belongings,
): CharacterInfo {
  setAttribute(character, "startitemsgiven", items === "kit" ? "false" : "true");
  if (items !== "kit") character.Add(items);
  character.Add(health ?? element("health"));
  if (orders !== undefined) character.Add(orders);
  const parent = element("bots");
  parent.Add(character);
  manager[loaderName()](parent);
  const added = child(child(parent, "Character"), "health");
  // An element with no parent is added itself and not a copy, so an older entry can hold it too.
  let newest: CharacterInfo | undefined;
  for (const info of manager.GetCharacterInfos(true)) if (info.HealthData === added) newest = info;
  return newest ?? error("the game did not add the bot to its roster", 0);
}

export function belongingsOf(info: CharacterInfo): Belongings {
  return { items: info.InventoryData ?? "kit", health: info.HealthData, orders: info.OrderData };
}

/** Replaces a bot's entry in the roster, if it still has one, with a new one. */
export function reenlist(crew: Crew, bot: Member, belongings: Belongings): void {
  const old = bot.info;
  const info = enlist(crew.manager, old.Save(undefined), belongings);
  crew.manager.RemoveCharacterInfo(old);
  crew.rehouse(bot, info);
  stamp(crew, bot);
}

/** A dead bot as it returns: healed, and with a dead player's loss of skill. */
export function revive(crew: Crew, bot: Member, withItems: boolean): void {
  const { info } = bot;
  info.ApplyDeathEffects();
  reenlist(crew, bot, {
    items: (withItems ? info.InventoryData : undefined) ?? "kit",
    orders: info.OrderData,
  });
}
