import type { Settings } from "./settings";

export interface Leaver {
  readonly driving: "nothing" | "home" | "borrowed";
  /** `idle` lives, and is with the AI or a borrower. */
  readonly home: "gone" | "idle" | "kept";
}

/** What to do as a player leaves the round. `park` puts them in their home, for the game to park it. */
export function onLeaving(
  { driving, home }: Leaver,
  active: boolean,
  settings: Pick<Settings, "absent">,
): "work" | "park" | "nothing" {
  if (active && settings.absent === "work" && home !== "gone") return "work";
  return driving === "borrowed" || (driving === "nothing" && home === "idle") ? "park" : "nothing";
}

/** Whether the mod has to place a player who connects in mid-round. The game returns a parked home by itself. */
export function needsPlacing(home: Leaver["home"], settings: Pick<Settings, "protect">): boolean {
  return home === "idle" || settings.protect === "off";
}

/** Whether going back to the lobby, which fires no event, has to be looked for. */
export function mustBeWatched(driving: Leaver["driving"], settings: Pick<Settings, "absent">): boolean {
  return driving === "borrowed" || (driving === "home" && settings.absent === "work");
}

export interface AbsentHome {
  readonly spawned: boolean;
  readonly lost: boolean;
  readonly orphan: boolean;
}

/** Whether an offline player's home spawns as a bot. */
export function reportsForWork(
  home: AbsentHome,
  active: boolean,
  settings: Pick<Settings, "absent">,
): boolean {
  return active && settings.absent === "work" && !home.spawned && !home.lost && !home.orphan;
}
