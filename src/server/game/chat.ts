import type { TextKey, TextValues } from "../../../generated/texts";
import { MESSAGE_LENGTH, messagesOf } from "../../core/chat";
import { ENGLISH } from "../../core/languages";
import { forServerLog, withoutMarkup } from "../../core/text";
import { log } from "../../platform/log";
import type { Phrasebook, Phrasebooks } from "./phrasebook";

export interface Reader {
  readonly client: Client;
  readonly phrases: Phrasebook;
}

/** A player, or the server console. */
type Listener = Reader | undefined;

/** For the log that admins read in the game. */
export function serverLog(line: string): void {
  Game.Log(forServerLog(line), ServerLogMessageType.ServerMessage);
}

/**
 * Private chat in each player's language. The server does the translating: the game's own scheme for server
 * messages cuts names at `/`, `~` and `=`.
 */
export class Chat {
  constructor(
    private readonly books: Phrasebooks,
    private readonly everyone: (this: void) => readonly Reader[],
  ) {}

  phrasesOf(listener: Listener): Phrasebook {
    return listener?.phrases ?? this.books.of(ENGLISH);
  }

  text<K extends TextKey>(to: Listener, key: K, values: TextValues[K]): string {
    return this.phrasesOf(to).texts[key](values);
  }

  private send(to: Reader, text: string): void {
    // `ChatMessage.TranslatedText` leaves the default type alone, and parses the private and server types.
    Game.SendDirectChatMessage("CrewSwap", text, undefined, ChatMessageType.Default, to.client);
  }

  say<K extends TextKey>(to: Listener, key: K, values: TextValues[K]): void {
    const text = withoutMarkup(this.text(to, key, values));
    if (to !== undefined && text.length <= MESSAGE_LENGTH) this.send(to, text);
    else this.sayLines(to, [text]);
  }

  sayLines(to: Listener, lines: readonly string[]): void {
    if (to === undefined) for (const line of lines) log(line);
    else for (const text of messagesOf(lines)) this.send(to, text);
  }

  tellPlayers<K extends TextKey>(key: K, values: TextValues[K]): void {
    for (const player of this.everyone()) this.say(player, key, values);
  }

  /** To the console too. */
  announce<K extends TextKey>(key: K, values: TextValues[K]): void {
    this.say(undefined, key, values);
    this.tellPlayers(key, values);
  }
}
