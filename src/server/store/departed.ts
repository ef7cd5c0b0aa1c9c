import type { MemberId } from "../../core/ids";
import { log } from "../../platform/log";
import type { Crew } from "../crew/crew";
import type { Member } from "../crew/member";
import type { Campaign } from "../game/campaign";
import { attribute, children, element, setAttribute } from "../game/xml";
import { bank, collect } from "./wallets";

/** Clients download the list with the save, at about 1 KB for each. */
const REMEMBERED = 50;

export interface Departed {
  readonly id: MemberId | undefined;
  readonly name: string;
  readonly character: XElement;
}

/** Those whom `restore` can bring back, the most recent last. */
export function departed(campaign: Campaign): Departed[] {
  const [ok, root] = pcall(XElement.Parse, campaign.read("departed") ?? "<Departed/>");
  if (!ok) {
    log("data: ignored garbage in the list of departed crew");
    campaign.write("departed", "<Departed/>");
    return [];
  }
  return children(root, "Character").map((character) => ({
    id: attribute(character, "crewswap") as MemberId | undefined,
    name: attribute(character, "name") ?? "",
    character,
  }));
}

/** Takes this id off the list, and puts the character, if any, at its end. */
export function replaceDeparted(campaign: Campaign, id: MemberId | undefined, character?: XElement): void {
  const list = departed(campaign).flatMap((each) => (each.id === id ? [] : [each.character]));
  if (character !== undefined) list.push(character);
  const root = element("Departed");
  for (const each of list.slice(Math.max(0, list.length - REMEMBERED))) root.Add(each);
  campaign.write("departed", tostring(root));
}

export function archive(campaign: Campaign, member: Member): void {
  const character = member.info.Save(undefined);
  setAttribute(character, "crewswap", member.tag.id);
  replaceDeparted(campaign, member.tag.id, character);
}

/** A member has left the crew for good. */
export function depart(crew: Crew, member: Member): void {
  const { campaign } = crew;
  if (campaign === undefined || campaign.newer) return;
  // The game itself banks a discarded home's money.
  if (member.kind === "bot") collect(crew, member);
  bank(crew, member);
  // A permanently dead home was archived as it died, and may have been restored since.
  if (!member.info.PermanentlyDead) archive(campaign, member);
}
