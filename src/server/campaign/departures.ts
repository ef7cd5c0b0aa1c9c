import { searchText } from "../../core/names";
import type { Searchable } from "../../core/names";
import { log } from "../../platform/log";
import type { Crew } from "../crew/crew";
import type { Member } from "../crew/member";
import { attribute, children, element, setAttribute } from "../xml";
import type { Campaign } from "./campaign";
import { bank, collect } from "./wallets";

/** Clients download the list with the save, at about 1 KB for each. */
const REMEMBERED = 50;

export interface Departed extends Searchable {
  readonly id: string | undefined;
  readonly name: string;
  readonly character: XElement;
}

/** Those whom `restore` can bring back, the most recent last. */
export function departed(campaign: Campaign): Departed[] {
  const [ok, root] = pcall(XElement.Parse, campaign.read("departed") ?? "<Departed/>");
  if (!ok) {
    log("data: ignored garbage in the list of departed crew");
    remember(campaign, []);
    return [];
  }
  return children(root, "Character").map((character) => {
    const name = attribute(character, "name") ?? "";
    return { id: attribute(character, "crewswap"), name, search: searchText(name), character };
  });
}

export function remember(campaign: Campaign, list: readonly Pick<Departed, "character">[]): void {
  const root = element("Departed");
  for (const { character } of list.slice(Math.max(0, list.length - REMEMBERED))) root.Add(character);
  campaign.write("departed", tostring(root));
}

export function archive(campaign: Campaign, member: Member): void {
  const character = member.info.Save(undefined);
  setAttribute(character, "crewswap", member.tag.id);
  remember(campaign, [...departed(campaign).filter(({ id }) => id !== member.tag.id), { character }]);
}

/** A member has left the crew for good. */
export function depart(crew: Crew, member: Member): void {
  const { campaign } = crew;
  if (campaign === undefined || campaign.newer) return;
  // The game itself banks a discarded home's money.
  if (member.account === undefined) collect(member);
  bank(crew, member);
  // A permanently dead home was archived as it died, and may have been restored since.
  if (!member.info.PermanentlyDead) archive(campaign, member);
}
