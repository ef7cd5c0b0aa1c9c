import type { TextKey, TextValues } from "../../generated/texts";
import { fill, withoutMarkup } from "../core/text";
import { staticsOf } from "../platform/api";
import type { Platform } from "../platform/platform";

/** Each of these fails alone, except that all need `switching` and `network`. Chat needs none of them. */
export type Feature =
  | "switching"
  | "network"
  | "crew-list"
  | "clicks"
  | "styling"
  | "hotkeys"
  | "key-events"
  | "tidying"
  | "notices"
  | "hiring"
  | "orders"
  | "selftest";

export type ClientPlatform = Platform<Feature>;

export function text<K extends TextKey>(key: K, values: TextValues[K]): string {
  return withoutMarkup(fill(staticsOf("TextManager").Get(`crewswap.${key}`).Value, values));
}

/** `Game.RoundStarted` alone holds also for a player who waits in the lobby while the others play. */
export function isInRound(): boolean {
  return Game.IsMultiplayer && Game.RoundStarted && Game.GameSession?.IsRunning === true;
}
