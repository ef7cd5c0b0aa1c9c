import { child, children, element, setAttribute } from "./xml";

// The roster is the game's list of bots, `CrewManager`'s infos.

export interface Belongings {
  /** `kit` is the job's starting items and an ID card. */
  readonly items: XElement | "kit";
  readonly health: XElement;
  readonly orders?: XElement;
}

export function loaderName(): "AddCharacterElements" | "LoadCharacterElements" {
  const names = ["AddCharacterElements", "LoadCharacterElements"] as const;
  const found = names.find((name) => LuaUserData.HasMember(Descriptors["Barotrauma.CrewManager"], name));
  return found ?? error(`Barotrauma.CrewManager has no ${names.join(" or ")}`, 0);
}

/** With the bench. */
export function rosterOf(manager: CrewManager): CharacterInfo[] {
  const infos: CharacterInfo[] = [];
  for (const info of manager.GetCharacterInfos(true)) infos.push(info);
  return infos;
}

/** A dry run of the game's own writer, so whoever it would skip is not among them. */
export function botsAsWritten(manager: CrewManager): XElement[] {
  return children(manager.SaveMultiplayer(undefined), "Character");
}

/**
 * Adds a bot the way a save is loaded. That is the one way in which the game takes a bot with no body, on duty or
 * on the bench, and both saves it and spawns it next round. Returns how to find the new entry.
 */
export function enlist(
  manager: CrewManager,
  character: XElement,
  { items, health, orders }: Belongings,
): () => CharacterInfo {
  setAttribute(character, "startitemsgiven", items === "kit" ? "false" : "true");
  if (items !== "kit") character.Add(items);
  character.Add(health);
  if (orders !== undefined) character.Add(orders);
  const parent = element("bots");
  parent.Add(character);
  const added = child(child(parent, "Character"), "health");
  manager[loaderName()](parent);
  // An element with no parent is added itself and not a copy, so an older entry can hold it too.
  return () =>
    rosterOf(manager)
      .reverse()
      .find((info) => info.HealthData === added) ?? error("the game did not add the bot to its roster", 0);
}
