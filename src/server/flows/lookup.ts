import type { Command } from "../../core/commands";
import { match, matchPair, searchText } from "../../core/names";
import type { Searchable } from "../../core/names";
import { wholeNumber } from "../../core/text";
import type { Member } from "../crew/member";
import type { Asker, Player, Players } from "../crew/players";
import type { Chat } from "../game/chat";

const MOST_CANDIDATES = 8;

interface Named extends Searchable {
  readonly name: string;
}

type NamedPlayer = Named & { readonly player: Player };

/** Players can change their names, so these are read whenever they are needed. */
export function namedPlayers(players: Players): NamedPlayer[] {
  return players.reread().map((player, index) => {
    const name = player.client.Name;
    return { player, name, number: index + 1, search: searchText(name) };
  });
}

export function prefixFor(asker: Asker): string {
  return asker === undefined ? "crewswap" : "!swap";
}

/** What to type for one reading, and whom that means. */
type Candidate = readonly [words: string, meaning: string];

/** The one reading, if there is just one. Otherwise the asker is given the usage line, or a command for each. */
function single<T>(
  chat: Chat,
  asker: Asker,
  { words, spec }: Command,
  readings: readonly T[],
  describe: (reading: T) => Candidate,
): T | undefined {
  if (readings.length === 1) return readings[0];
  const text = words.join(" ");
  const start = spec.verb === "switch" ? prefixFor(asker) : `${prefixFor(asker)} ${spec.verb}`;
  const lines = readings.slice(0, MOST_CANDIDATES).map((reading) => {
    const [typed, meaning] = describe(reading);
    return chat.text(asker, "lookup.candidate", { command: `${start} ${typed}`, meaning });
  });
  const count = readings.length - MOST_CANDIDATES;
  if (count > 0) lines.push(chat.text(asker, "list.cut", { count }));
  if (readings.length === 0) chat.say(asker, "lookup.nobody", { text, usage: spec.usage });
  else chat.sayLines(asker, [chat.text(asker, "lookup.ambiguous", { text }), ...lines]);
  return undefined;
}

export function lookUp<T extends Named>(
  chat: Chat,
  asker: Asker,
  command: Command,
  among: readonly T[],
): T | undefined {
  const { found } = match(among, command.words, chat.phrasesOf(asker));
  return single(chat, asker, command, found, ({ number, name }) => [`${number}`, name]);
}

/** Enough to tell namesakes apart. */
function introduce(chat: Chat, asker: Asker, member: Member): string {
  const phrases = chat.phrasesOf(asker);
  const resident = member.kind === "home" ? member.resident : undefined;
  const whose =
    resident === undefined
      ? phrases.texts[member.kind === "home" ? "list.absent" : "list.bot"]({})
      : phrases.texts["list.home"]({ player: resident.client.Name });
  return `${member.name} (${phrases.jobTitles[member.job]}, ${whose})`;
}

/** `rest` is what followed the name in the command. */
export function lookUpMember(
  chat: Chat,
  asker: Asker,
  command: Command,
  members: readonly Member[],
  rest = "",
): Member | undefined {
  const { found } = match(members, command.words, chat.phrasesOf(asker));
  return single(chat, asker, command, found, (each) => [
    `${each.number}${rest}`,
    introduce(chat, asker, each),
  ]);
}

/** For `<character> <player>`. */
export function lookUpPair(
  chat: Chat,
  asker: Asker,
  command: Command,
  members: readonly Member[],
  players: Players,
): readonly [Member, Player] | undefined {
  const readings = matchPair(command.words, members, namedPlayers(players), chat.phrasesOf(asker));
  const pair = single(chat, asker, command, readings, ([member, { name }]) => [
    `${member.number} ${wholeNumber(name) === undefined ? name : `"${name}"`}`,
    introduce(chat, asker, member),
  ]);
  return pair && [pair[0], pair[1].player];
}
