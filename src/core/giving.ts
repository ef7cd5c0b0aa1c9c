import type { Mortality } from "./death";

export type GiveRefusal = "campaign" | "player" | "taken" | "body";

export interface Receiver {
  readonly inRound: boolean;
  readonly spectating: boolean;
  readonly drivesLivingBody: boolean;
  readonly home: "alive" | "dead" | "lost" | "neither";
}

export interface Gift {
  readonly ownerConnected: boolean;
  readonly benched: boolean;
  /** `stored` is an offline player's home that has not spawned this round. */
  readonly body: "alive" | "stored" | "neither";
}

export function refuseGift(
  mortality: Mortality | "no-campaign",
  receiver: Receiver,
  gift: Gift,
): GiveRefusal | undefined {
  if (mortality === "no-campaign" || mortality === "ironman") return "campaign";
  // Permadeath makes a spectator of whoever dies, until they are in a body again.
  const madeSpectator = receiver.home === "lost" && !receiver.drivesLivingBody;
  if (!receiver.inRound || receiver.spectating !== madeSpectator || receiver.home === "neither")
    return "player";
  if (gift.ownerConnected) return "taken";
  return gift.benched || gift.body === "neither" ? "body" : undefined;
}

export interface ForeignMove {
  /** The body that another mod has put the player in. */
  readonly into: "own-home" | "crew" | "stranger";
  /** Neurotrauma has taken the brain out of the player's home. */
  readonly brainless: boolean;
}

/** Any other move by another mod, or from the console, is a borrowing. */
export function isTransplant({ into, brainless }: ForeignMove): boolean {
  return into === "crew" && brainless;
}
