import type { TextKey, TextValues } from "../../generated/texts";
import { parseTemplate, withoutMarkup } from "../core/text";
import type { Template } from "../core/text";
import { log } from "../platform/log";
import type { Player, Players } from "./crew/players";
import { child } from "./xml";

/** A player, or the server console. */
export type Listener = Player | undefined;

const ENGLISH = "English";
const FILES: Readonly<Record<string, string | undefined>> = {
  Russian: "Russian",
  "Simplified Chinese": "SimplifiedChinese",
};
/** The game's limit for a player's message. A longer one can overflow the packet that it shares. */
const MESSAGE_LENGTH = 200;

/**
 * Private chat in each player's language. The server does the translating: the game's own scheme for server
 * messages cuts names at `/`, `~` and `=`.
 */
export class Talk {
  private readonly packs = new LuaMap<string, XElement>();
  private readonly templates = new LuaMap<string, Template>();

  constructor(
    private readonly folder: string,
    private readonly players: Players,
  ) {}

  private load(file: string, key: string): Template {
    const pack = this.packs.get(file) ?? XElement.Parse(File.Read(`${this.folder}/Texts/${file}.xml`));
    this.packs.set(file, pack);
    const text = child(pack, `crewswap.${key}`)?.Value ?? (file === ENGLISH ? key : undefined);
    const template = text === undefined ? this.load(ENGLISH, key) : parseTemplate(text);
    this.templates.set(file + key, template);
    return template;
  }

  text<K extends TextKey>(to: Pick<Player, "language"> | undefined, key: K, values: TextValues[K]): string {
    const file = (to && FILES[to.language]) ?? ENGLISH;
    return (this.templates.get(file + key) ?? this.load(file, key))(values);
  }

  private send(to: Player, text: string): void {
    // `ChatMessage.TranslatedText` leaves the default type alone, and parses the private and server types.
    Game.SendDirectChatMessage(
      "CrewSwap",
      withoutMarkup(text),
      undefined,
      ChatMessageType.Default,
      to.client,
    );
  }

  say<K extends TextKey>(to: Listener, key: K, values: TextValues[K]): void {
    const text = this.text(to, key, values);
    if (to === undefined) log(text);
    else this.send(to, text);
  }

  sayLines(to: Listener, lines: readonly string[]): void {
    if (to === undefined) {
      for (const line of lines) log(line);
      return;
    }
    let text: string | undefined;
    for (const line of lines) {
      const fits = text !== undefined && text.length + line.length < MESSAGE_LENGTH;
      if (text !== undefined && !fits) this.send(to, text);
      text = fits ? `${text}\n${line}` : line;
    }
    if (text !== undefined) this.send(to, text);
  }

  announce<K extends TextKey>(key: K, values: TextValues[K]): void {
    this.say(undefined, key, values);
    for (const player of this.players.connected()) this.say(player, key, values);
  }
}
