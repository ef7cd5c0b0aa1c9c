import type { Settings } from "./settings";

export type Inactivity = "rival" | "fault" | "newer" | "ironman";

export interface Situation {
  /** Another crew-switching mod is enabled. */
  readonly rival: boolean;
  readonly switchingWorks: boolean;
  readonly savingWorks: boolean;
  /** `newer` was saved by a newer CrewSwap. */
  readonly campaign: "none" | "newer" | "ironman" | "ordinary";
}

/** Why nobody can switch, or nothing if they can. */
export function inactivityOf(now: Situation, settings: Pick<Settings, "ironman">): Inactivity | undefined {
  if (now.rival) return "rival";
  if (!now.switchingWorks) return "fault";
  if (now.campaign === "none") return undefined;
  if (!now.savingWorks) return "fault";
  if (now.campaign === "newer") return "newer";
  return now.campaign === "ironman" && settings.ironman === "off" ? "ironman" : undefined;
}
