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
  | "wallets"
  | "offer"
  | "panel"
  | "hotkeys"
  | "key-events"
  | "tidying"
  | "notices"
  | "hiring"
  | "orders"
  | "selftest";

export type ClientPlatform = Platform<Feature>;

export function gameText(tag: string): string {
  return staticsOf("TextManager").Get(tag).Value;
}

export function text<K extends TextKey>(key: K, values: TextValues[K]): string {
  return withoutMarkup(fill(gameText(`crewswap.${key}`), values));
}

/** `Game.RoundStarted` alone holds also for a player who waits in the lobby while the others play. */
export function isInRound(): boolean {
  return Game.IsMultiplayer && Game.RoundStarted && Game.GameSession?.IsRunning === true;
}

/** `id` is one that the server has named as a body's. */
export function bodyWithId(id: number | undefined): Character | undefined {
  return id === undefined ? undefined : (staticsOf("Entity").FindEntityByID(id) as Character | undefined);
}
