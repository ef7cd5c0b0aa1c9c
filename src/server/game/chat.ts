import type { TextKey, TextValues } from "../../../generated/texts";
import { MESSAGE_LENGTH, messagesOf } from "../../core/chat";
import { forServerLog, parseTemplate, withoutMarkup } from "../../core/text";
import type { Template } from "../../core/text";
import { log } from "../../platform/log";
import { child } from "./xml";

export interface Reader {
  readonly client: Client;
  readonly language: string;
}

/** A player, or the server console. */
type Listener = Reader | undefined;

const ENGLISH = "English";
const FILES: Readonly<Record<string, string | undefined>> = {
  Russian: "Russian",
  "Simplified Chinese": "SimplifiedChinese",
};

/** For the log that admins read in the game. */
export function serverLog(line: string): void {
  Game.Log(forServerLog(line), ServerLogMessageType.ServerMessage);
}

/**
 * Private chat in each player's language. The server does the translating: the game's own scheme for server
 * messages cuts names at `/`, `~` and `=`.
 */
export class Chat {
  private readonly packs = new LuaMap<string, XElement>();
  private readonly templates = new LuaMap<string, Template>();

  constructor(
    private readonly folder: string,
    private readonly everyone: (this: void) => readonly Reader[],
  ) {}

  private load(file: string, key: string): Template {
    const pack = this.packs.get(file) ?? XElement.Parse(File.Read(`${this.folder}/Texts/${file}.xml`));
    this.packs.set(file, pack);
    const text = child(pack, `crewswap.${key}`)?.Value ?? (file === ENGLISH ? key : undefined);
    const template = text === undefined ? this.load(ENGLISH, key) : parseTemplate(text);
    this.templates.set(file + key, template);
    return template;
  }

  text<K extends TextKey>(to: Pick<Reader, "language"> | undefined, key: K, values: TextValues[K]): string {
    const file = (to && FILES[to.language]) ?? ENGLISH;
    return withoutMarkup((this.templates.get(file + key) ?? this.load(file, key))(values));
  }

  private send(to: Reader, text: string): void {
    // `ChatMessage.TranslatedText` leaves the default type alone, and parses the private and server types.
    Game.SendDirectChatMessage("CrewSwap", text, undefined, ChatMessageType.Default, to.client);
  }

  say<K extends TextKey>(to: Listener, key: K, values: TextValues[K]): void {
    const text = this.text(to, key, values);
    if (to !== undefined && text.length <= MESSAGE_LENGTH) this.send(to, text);
    else this.sayLines(to, [text]);
  }

  sayLines(to: Listener, lines: readonly string[]): void {
    if (to === undefined) for (const line of lines) log(line);
    else for (const text of messagesOf(lines.map((line) => withoutMarkup(line)))) this.send(to, text);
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
