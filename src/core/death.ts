import type { Settings } from "./settings";

/** What the server's rules make of a death. */
export type Mortality = "respawn" | "permadeath" | "permadeath-with-takeover" | "ironman";

export interface Dying {
  /** The game parks the body of a client who is in the lobby, or has become a spectator, by killing it. */
  readonly parking: boolean;
  readonly driver: "nobody" | "owner" | "borrower";
}

/** What must happen before the game lays a death on whoever is in the body. */
export function beforeDeath({ parking, driver }: Dying): "nothing" | "driver-leaves" | "evict" | "die" {
  if (parking) return driver === "nobody" ? "nothing" : "driver-leaves";
  return driver === "borrower" ? "evict" : "die";
}

export interface DeadHome {
  /** Its owner was not in it. */
  readonly idle: boolean;
  /** The game has marked it permanently dead, as it does if the owner is connected. */
  readonly final: boolean;
  readonly owner: "absent" | "borrowing" | "present";
}

export interface Aftermath {
  /** The mod has to mark it permanently dead. */
  readonly makeFinal: boolean;
  /** That has to go to disk at once. */
  readonly writeNow: boolean;
  /** Its money goes to the bank, and it joins those whom `restore` can bring back. */
  readonly bury: boolean;
  readonly alert: boolean;
  readonly borrower: "stays" | "may-adopt" | "is-evicted";
}

export function afterHomeDeath(
  { idle, final, owner }: DeadHome,
  mortality: Mortality,
  active: boolean,
  settings: Pick<Settings, "alerts">,
): Aftermath {
  const permanent = active && mortality !== "respawn";
  const makeFinal = permanent && !final && (idle || mortality === "ironman");
  const lost = final || makeFinal;
  const loses = mortality === "permadeath-with-takeover" ? "may-adopt" : "is-evicted";
  return {
    makeFinal,
    writeNow: makeFinal && mortality === "ironman",
    bury: permanent && lost,
    alert: idle && owner !== "absent" && settings.alerts === "on",
    borrower: owner === "borrowing" && lost ? loses : "stays",
  };
}
