import type { Command } from "../../core/commands";
import { match, matchPair, searchText } from "../../core/names";
import type { Directory, Searchable } from "../../core/names";
import type { Member } from "../crew/member";
import type { Asker, Player, Players } from "../crew/players";
import type { Chat } from "../game/chat";

const MOST_CANDIDATES = 8;

interface Named extends Searchable {
  readonly name: string;
}

/** Players can change their names, so these are read whenever they are needed. */
export function namedPlayers(players: Players): (Named & { readonly player: Player })[] {
  return players
    .reread()
    .map((player) => ({ player, name: player.client.Name, search: searchText(player.client.Name) }));
}

/** The one reading, if there is just one. Otherwise the asker is given the candidates or the usage line. */
function single<T>(
  chat: Chat,
  asker: Asker,
  command: Command,
  readings: readonly T[],
  describe: (reading: T) => string,
): T | undefined {
  if (readings.length === 1) return readings[0];
  const text = command.words.join(" ");
  const shown = readings.slice(0, MOST_CANDIDATES).map((reading) => describe(reading));
  if (readings.length > MOST_CANDIDATES) shown.push("…");
  if (readings.length === 0) chat.say(asker, "lookup.nobody", { text, usage: command.spec.usage });
  else chat.say(asker, "lookup.ambiguous", { text, candidates: shown.join(", ") });
  return undefined;
}

export function lookUp<T extends Named>(
  chat: Chat,
  asker: Asker,
  command: Command,
  among: Directory<T>,
): T | undefined {
  const { found } = match(among, command.words);
  return single(chat, asker, command, found, (entry) => `${among.indexOf(entry) + 1}. ${entry.name}`);
}

/** For `<character> <player>`. */
export function lookUpPair(
  chat: Chat,
  asker: Asker,
  command: Command,
  members: Directory<Member>,
  players: Players,
): readonly [Member, Player] | undefined {
  const named = namedPlayers(players);
  const pair = single(chat, asker, command, matchPair(command.words, members, named), ([member, player]) => {
    return `${members.indexOf(member) + 1} ${named.indexOf(player) + 1} (${member.name}, ${player.name})`;
  });
  return pair && [pair[0], pair[1].player];
}
