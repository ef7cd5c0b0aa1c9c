import type { Settings } from "./settings";

// A switch changes whose hands are on a body and nothing else. These say what is the player's, and what the body's.

export interface Tagging {
  /** The body had the tag when the player entered it. */
  readonly found: boolean;
  /** Whose traitor event gave it, if one did. */
  readonly plot: "none" | "theirs" | "another's";
}

/** Whether an event's tag leaves a body with its driver. A traitor is told their victim's name, so that one stays. */
export function followsPlayer({ found, plot }: Tagging): boolean {
  return !found && plot !== "another's";
}

export interface Handling {
  readonly kind: "home" | "bot";
  /** It is the home of the player who would handle it. */
  readonly own: boolean;
  readonly driven: boolean;
}

/** Whether an idle home is to be as safe from this player as it is with its owner in it. */
export function isGuarded({ kind, own, driven }: Handling, settings: Pick<Settings, "protect">): boolean {
  return kind === "home" && !own && !driven && settings.protect === "on";
}

export interface TalentWish {
  readonly guarded: boolean;
  /** The asker is borrowing this body, which the game takes to make it theirs. */
  readonly borrowed: boolean;
  readonly managesBots: boolean;
}

export function judgeTalents({ guarded, borrowed, managesBots }: TalentWish): "home" | "bot" | "allow" {
  if (guarded) return "home";
  return borrowed && !managesBots ? "bot" : "allow";
}

const SECONDS_OF_BLAME = 10;
const SECONDS_OF_A_FUSE = 3;

export interface LateHarm {
  readonly secondsSinceLeft: number;
  /** How long its next driver has had the body, if it has one. */
  readonly secondsDriven: number | undefined;
}

/** Whether harm that a body does now was set going by the player who has left it. */
export function blamesLastDriver({ secondsSinceLeft, secondsDriven }: LateHarm): boolean {
  return secondsSinceLeft <= SECONDS_OF_BLAME && (secondsDriven ?? 0) < SECONDS_OF_A_FUSE;
}
