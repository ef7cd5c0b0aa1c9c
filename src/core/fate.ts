import type { Mortality } from "./death";
import type { Settings } from "./settings";

export type Fate = "stays" | "leaves" | "returns-with-items" | "returns-with-kit";

export interface BotAtSave {
  readonly died: boolean;
  /** Its body was in the world this round and is gone, and what it held with it. */
  readonly removed: boolean;
}

export function revives(settings: Pick<Settings, "revive">, mortality: Mortality): boolean {
  return settings.revive === "on" && mortality === "respawn";
}

/** What a save does with a bot. One that was removed alive was taken by a scripted event or another mod. */
export function fateOf(bot: BotAtSave, reviving: boolean): Fate {
  if (!bot.died) return bot.removed ? "leaves" : "stays";
  if (!reviving) return "leaves";
  return bot.removed ? "returns-with-kit" : "returns-with-items";
}
