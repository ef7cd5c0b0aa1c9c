// How the game is made to see players' homes.

export interface HomeInRound {
  readonly idle: boolean;
  readonly ownerBorrows: boolean;
}

/**
 * An idle home is listed in the game's roster of bots. The game then counts it for talents, recipes and experience,
 * and names it in `SendCrewState`. Should the mod stop dead, `SavePlayers` keeps it as a bot instead of erasing it.
 */
export function belongsInRoster({ idle, ownerBorrows }: HomeInRound, isActive: () => boolean): boolean {
  return idle && (ownerBorrows || isActive());
}

export interface Whereabouts {
  readonly body: "none" | "home" | "crew" | "husk" | "stranger";
  readonly home: "none" | "gone" | "dead" | "alive";
}

/** Whether a method that takes a client's body to be their own has to be shown the home instead. */
export function isShownAtHome({ body, home }: Whereabouts): boolean {
  if (body === "home" || body === "husk") return false;
  if (home === "none") return body === "crew";
  return body !== "none" || home === "alive";
}

export type Condition = "benched" | "arriving" | "away" | "dead" | "down" | "well";

export interface BodyState {
  readonly benched: boolean;
  readonly bot: boolean;
  /** It has had a body this round. */
  readonly spawned: boolean;
  readonly parked: boolean;
  readonly lives: boolean;
  readonly down: boolean;
}

export function conditionOf({ benched, bot, spawned, parked, lives, down }: BodyState): Condition {
  if (benched) return "benched";
  if (!spawned && bot) return "arriving";
  if (!spawned || parked) return "away";
  if (!lives) return "dead";
  return down ? "down" : "well";
}
