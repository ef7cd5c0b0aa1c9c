import { describeProblem, findProblems } from "../../src/core/integrity.ts";
import type { Entry } from "../../src/core/integrity.ts";
import { readTag } from "../../src/core/tag.ts";
import { attributeOf, attributesOf, childrenOf } from "../xml.ts";
import type { SavedCampaign } from "./saved-campaign.ts";
import { isKey, isOrphan } from "./saved-crew.ts";
import type { Saved } from "./saved-crew.ts";

/** The game drops the tag of every bot on duty. Benched bots and absent players keep theirs. */
function wasSavedWithoutTheMod(crew: readonly Saved[]): boolean {
  const onDuty = crew.filter(({ homeOf, benched }) => homeOf === undefined && !benched);
  return crew.some(({ id }) => id === undefined) && onDuty.every(({ id }) => id === undefined);
}

/** The mirror does not say who is a home. One who is gone is taken for a home if their owner has no other. */
function mirrored({ mirror, accounts, crew }: SavedCampaign): Entry[] {
  return childrenOf(mirror, "Crew").map((entry) => {
    const { id, owner, salary } = readTag(attributesOf(entry), isKey).tag;
    const account = accounts.get(owner ?? "");
    const found = crew.find((member) => member.id === id);
    const isHome =
      found === undefined
        ? salary === undefined && !crew.some(({ homeOf }) => homeOf === account)
        : found.homeOf !== undefined;
    const homeOf = found !== undefined && isOrphan(found) ? found.homeOf : (account ?? found?.homeOf);
    return {
      id,
      name: found?.name ?? attributeOf(entry, "originalname") ?? "",
      homeOf: isHome ? homeOf : undefined,
    };
  });
}

function secondHomes(crew: readonly Saved[]): string[] {
  const homes = crew.filter((member) => member.homeOf !== undefined && !isOrphan(member));
  return homes.flatMap((home) => {
    const first = homes.find(({ homeOf }) => homeOf === home.homeOf) ?? home;
    const isCopy = home.id !== undefined && home.id === first.id;
    return first === home || isCopy ? [] : [`${first.name} and ${home.name} are homes of the same player`];
  });
}

export function problemsOf(campaign: SavedCampaign): string[] {
  const { crew, mirror, damage } = campaign;
  const tagged = crew.filter(({ id }) => id !== undefined);
  const problems =
    mirror === undefined || wasSavedWithoutTheMod(crew)
      ? findProblems(tagged, tagged)
      : findProblems(mirrored(campaign), crew);
  const garbage = crew.flatMap(({ name, stored }) =>
    (stored?.garbled ?? []).map((field) => `garbage in ${name}'s ${field}`),
  );
  return [...damage, ...problems.map(describeProblem), ...secondHomes(crew), ...garbage];
}

/** What limits the check, or needs the admin, without being a fault. */
export function notesOf({ crew, mirror }: SavedCampaign): string[] {
  const notes: [applies: boolean, text: string][] = [
    [
      mirror === undefined,
      "No mirror of this save is beside it, so missing and unknown crew cannot be found.",
    ],
    [
      mirror !== undefined && wasSavedWithoutTheMod(crew),
      "It was last saved without the mod, which restores ids, wallets and owners from its mirror at the next load. " +
        "Until then, missing and unknown crew cannot be found.",
    ],
    [
      crew.some(isOrphan),
      "It has Multiplayer Crew Manager's records. Convert them in the lobby: !crewswap import",
    ],
  ];
  return notes.filter(([applies]) => applies).map(([, text]) => text);
}
