import { isRival } from "../core/rivals";
import { revives } from "../core/fate";
import type { Crew } from "./crew/crew";
import type { Mod } from "./mod";

export type Inactivity = "rival" | "fault" | "newer" | "ironman";

/** Another enabled package that switches crew. The first package called CrewSwap is taken to be this one. */
export function findRival(): string | undefined {
  const names = Game.GetEnabledContentPackages().map((each) => each.Name);
  const own = names.indexOf("CrewSwap");
  return names.find((name, index) => index !== own && isRival(string.lower(name)));
}

export function isPermadeath(crew: Crew): boolean {
  if (crew.campaign === undefined) return false;
  return (
    Game.ServerSettings.RespawnMode ===
    LuaUserData.CreateEnumTable("Barotrauma.Networking.RespawnMode").Permadeath
  );
}

export function isIronman(crew: Crew): boolean {
  return crew.campaign !== undefined && Game.ServerSettings.IronmanModeActive;
}

export function mayAdopt(crew: Crew): boolean {
  return isPermadeath(crew) && Game.ServerSettings.AllowBotTakeoverOnPermadeath && !isIronman(crew);
}

export function isReviving(mod: Mod, crew: Crew): boolean {
  return revives(mod.settings, isPermadeath(crew));
}

/** Why nobody can switch, or nothing if they can. */
export function inactivity(mod: Mod, crew: Crew | undefined): Inactivity | undefined {
  if (mod.rival !== undefined) return "rival";
  if (mod.health.off.switching === true) return "fault";
  if (crew?.campaign === undefined) return undefined;
  if (mod.health.off.saving === true) return "fault";
  if (crew.campaign.newer) return "newer";
  return mod.settings.ironman === "off" && isIronman(crew) ? "ironman" : undefined;
}

export function isActive(mod: Mod, crew: Crew | undefined): boolean {
  return inactivity(mod, crew) === undefined;
}
