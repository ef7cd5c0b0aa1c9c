import type { Settings } from "./settings";

export interface LeftBody {
  readonly kind: "home" | "bot";
  /** It was left at the helm, the reactor or a turret. */
  readonly atPost: boolean;
  readonly ordered: boolean;
  /** It wears a diving suit, which the game lets a bot keep on indoors only while it waits. */
  readonly suited: boolean;
  /** The owner of a home is in another body, and not out of the round. */
  readonly ownerPlays: boolean;
}

/** `none` leaves it to its orders and its job, as singleplayer does. */
export type Duty = "none" | "wait" | "operate" | "operate and wait";

/** What a body does once its driver has left it. A post comes before the orders that it had by then. */
export function dutyOf(body: LeftBody, settings: Pick<Settings, "posts" | "absent">): Duty {
  if (settings.posts === "off") return "none";
  if (body.atPost) return body.suited ? "operate and wait" : "operate";
  if (body.kind === "bot" || body.ordered) return "none";
  return body.ownerPlays || settings.absent === "park" ? "wait" : "none";
}
