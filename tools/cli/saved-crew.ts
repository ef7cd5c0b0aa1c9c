import { accountOf, isOrphanAccount } from "../../src/core/ids.ts";
import type { Entry } from "../../src/core/integrity.ts";
import { readForeignTag, readTag, TAG_ELEMENT } from "../../src/core/tag.ts";
import type { ForeignTag } from "../../src/core/tag.ts";
import { attributeOf, attributesOf, childOf, childrenOf } from "../xml.ts";
import type { Element } from "../xml.ts";

/** One crew member, as the campaign's files hold them. */
export interface Saved extends Entry {
  readonly job: string;
  readonly benched: boolean;
  readonly stored: ForeignTag | undefined;
  /** Unknown for a bot with no tag, because the game itself keeps no wallet for a bot. */
  readonly wallet: string | undefined;
  readonly salary: string | undefined;
  readonly experience: string | undefined;
  /** The game's identifiers. Their names are in its text files, which a save does not carry. */
  readonly talents: string[];
  /** The name under which a home's player was connected when the game made the record. */
  readonly player?: string;
}

export function isOrphan({ homeOf }: Entry): boolean {
  return isOrphanAccount(homeOf);
}

/** `AccountId.Parse` makes no account of either of these. */
function accountIn(record: Element): string {
  const id = attributeOf(record, "accountid");
  return accountOf(id === "" || id === "STEAM64_0" ? undefined : id, attributeOf(record, "address") ?? "");
}

export function isKey(text: string): boolean {
  return /^[0-9a-f]{32}$/.test(text);
}

function storedIn(holder: Element | undefined, character: Element | undefined): ForeignTag | undefined {
  const own = childOf(holder, TAG_ELEMENT);
  if (own !== undefined) return readTag(attributesOf(own), isKey);
  return attributeOf(character, "crewswap_id") === undefined
    ? undefined
    : readForeignTag(attributesOf(character), isKey);
}

function person(character: Element | undefined, holder: Element | undefined): Omit<Saved, "homeOf"> {
  const stored = storedIn(holder, character);
  return {
    id: stored?.tag.id,
    name: attributeOf(character, "name") ?? "",
    job: attributeOf(childOf(character, "job"), "identifier") ?? "",
    benched: attributeOf(character, "IsOnReserveBench")?.toLowerCase() === "true",
    stored,
    wallet: stored?.tag.wallet.toString(),
    salary: stored?.tag.salary?.toString(),
    experience: attributeOf(character, "experiencepoints"),
    talents: childrenOf(childOf(character, "Talents"), "Talent").flatMap(
      (talent) => attributeOf(talent, "identifier") ?? [],
    ),
  };
}

export function readHome(record: Element): Saved {
  return {
    ...person(childOf(record, "Character"), childOf(record, "orders")),
    homeOf: accountIn(record),
    player: attributeOf(record, "name"),
    wallet: attributeOf(childOf(record, "Wallet"), "balance") ?? "0",
    salary: attributeOf(childOf(record, "Wallet"), "rewarddistribution"),
  };
}

export function readBot(bot: Element): Saved {
  return { ...person(bot, childOf(bot, "health")), homeOf: undefined };
}
