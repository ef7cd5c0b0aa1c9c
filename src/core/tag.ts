import type { Account, MemberId, PlayerKey } from "./ids.ts";
import { wholeNumber } from "./text.ts";

// This file and integrity.ts also run under Node, in `crewswap inspect`.

export const FORMAT_VERSION = 2;

/** Each format only adds to the one before, so all are read alike. */
export function isKnownFormat(version: string | undefined): boolean {
  const number = wholeNumber(version ?? "") ?? 0;
  return number >= 1 && number <= FORMAT_VERSION;
}

export const TAG_ELEMENT = "CrewSwap";
const MOST_MONEY = 2147483647;

/** What the mod stores about one crew member. docs/format.md says where. */
export interface Tag {
  readonly id?: MemberId;
  /** A bot's money that is not, at this moment, in its body's wallet. */
  readonly wallet: number;
  readonly salary?: number;
  /** A player's random key: the owner of a bot, or the player whose home this is. */
  readonly owner?: PlayerKey;
  /** Homes only: the id of the body that the player last drove, and the turn of that switch. */
  readonly last?: MemberId;
  readonly turn?: number;
  /** Bots only: 1 from its revival until it has spawned. */
  readonly revived?: number;
}

export const TAG_FIELDS = ["id", "wallet", "salary", "owner", "last", "turn", "revived"] as const;

export type Attributes = (name: string) => string | undefined;

export interface ReadTag {
  readonly tag: Tag;
  /** The attributes that held garbage and were left out. */
  readonly garbled: string[];
}

/** Whether the text is 32 lower-case hex digits. Lua and Node each have their own quick way to tell. */
export type KeyTest = (this: void, text: string) => boolean;

export function readTag(attribute: Attributes, isKey: KeyTest): ReadTag {
  const garbled: string[] = [];
  const key = (name: string): string | undefined => {
    const text = attribute(name);
    if (text === undefined || isKey(text)) return text;
    garbled.push(name);
    return undefined;
  };
  const count = (name: string, most: number): number | undefined => {
    const text = attribute(name);
    const value = text === undefined ? undefined : wholeNumber(text);
    if (text === undefined || (value !== undefined && value <= most)) return value;
    garbled.push(name);
    return undefined;
  };
  const tag: Tag = {
    id: key("id") as MemberId | undefined,
    wallet: count("wallet", MOST_MONEY) ?? 0,
    salary: count("salary", 100),
    owner: key("owner") as PlayerKey | undefined,
    last: key("last") as MemberId | undefined,
    turn: count("turn", MOST_MONEY * 2),
    revived: count("revived", 1),
  };
  return { tag, garbled };
}

/** The Lua CrewSwap 0.9.0 names players by account id, which must not stay in a file that clients download. */
export interface ForeignTag extends ReadTag {
  readonly ownerAccount?: Account;
  readonly driverAccount?: Account;
}

export function readForeignTag(attribute: Attributes, isKey: KeyTest): ForeignTag {
  const ours: Record<string, string | undefined> = {
    id: attribute("crewswap_id") ?? attribute("id"),
    wallet: attribute("crewswap_wbal"),
    salary: attribute("crewswap_wrd"),
    turn: attribute("crewswap_lastat")?.split(".")[0],
  };
  const account = (name: string): Account | undefined =>
    attribute(name) === "" ? undefined : (attribute(name) as Account | undefined);
  const { tag, garbled } = readTag((name) => ours[name], isKey);
  return { tag, garbled, ownerAccount: account("crewswap_owner"), driverAccount: account("crewswap_last") };
}
