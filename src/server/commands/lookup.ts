import { matchPair } from "../../core/names";
import type { Directory, Searchable } from "../../core/names";
import type { Command } from "../../core/commands";
import type { Member } from "../crew/member";
import type { Player } from "../crew/players";
import type { Mod } from "../mod";
import type { Listener } from "../talk";

const MOST_CANDIDATES = 8;

function tellAmbiguous(mod: Mod, asker: Listener, text: string, candidates: readonly string[]): void {
  const shown = candidates.slice(0, MOST_CANDIDATES).join(", ");
  mod.talk.say(asker, "lookup.ambiguous", {
    text,
    candidates: candidates.length > MOST_CANDIDATES ? `${shown}, …` : shown,
  });
}

/** The one entry that the command's words mean. Otherwise the asker is given the candidates or the usage line. */
export function lookUp<T extends Searchable>(
  mod: Mod,
  asker: Listener,
  { words, spec }: Command,
  among: Directory<T>,
  nameOf: (entry: T) => string,
): T | undefined {
  const { found } = among.match(words);
  if (found.length === 1) return found[0];
  const text = words.join(" ");
  if (found.length === 0) mod.talk.say(asker, "lookup.nobody", { text, usage: spec.usage });
  else
    tellAmbiguous(
      mod,
      asker,
      text,
      found.map((entry) => `${among.places.get(entry)}. ${nameOf(entry)}`),
    );
  return undefined;
}

/** For `<character> <player>`. */
export function lookUpPair(
  mod: Mod,
  asker: Listener,
  { words, spec }: Command,
  members: Directory<Member>,
): readonly [Member, Player] | undefined {
  const text = words.join(" ");
  const players = mod.players.directory();
  const readings = matchPair(words, members, players);
  if (readings.length === 1) return readings[0];
  const describe = ([member, player]: readonly [Member, Player]): string =>
    `${members.places.get(member)} ${players.places.get(player)} (${member.name}, ${player.client.Name})`;
  if (readings.length === 0) mod.talk.say(asker, "lookup.nobody", { text, usage: spec.usage });
  else
    tellAmbiguous(
      mod,
      asker,
      text,
      readings.map((reading) => describe(reading)),
    );
  return undefined;
}
