import type { TextKey, TextValues } from "../../generated/texts";
import { fill, withoutMarkup } from "../core/text";
import { staticsOf } from "../platform/api";
import type { Platform } from "../platform/platform";
import { readTexts } from "../platform/texts";
import type { Texts } from "../platform/texts";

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

let folder = "";
let read: { readonly language: string; readonly texts: Texts } | undefined;

export function findTextsIn(modFolder: string): void {
  folder = modFolder;
}

/** In the game's language of the moment. Only that one's file is read, when it is first needed. */
export function text<K extends TextKey>(key: K, values: TextValues[K]): string {
  const language = staticsOf("GameSettings").currentConfig.Language.Value.Value;
  if (read?.language !== language) read = { language, texts: readTexts(folder, language) };
  return withoutMarkup(fill(read.texts(key) ?? key, values));
}

/** `Game.RoundStarted` alone holds also for a player who waits in the lobby while the others play. */
export function isInRound(): boolean {
  return Game.IsMultiplayer && Game.RoundStarted && Game.GameSession?.IsRunning === true;
}

/** `id` is one that the server has named as a body's. */
export function bodyWithId(id: number | undefined): Character | undefined {
  return id === undefined ? undefined : (staticsOf("Entity").FindEntityByID(id) as Character | undefined);
}
