import type { Account } from "../../core/ids";
import type { Searchable } from "../../core/names";
import type { Standing } from "../../core/numbering";
import type { Tag } from "../../core/tag";
import type { TeamNumber } from "../game/bodies";
import type { Player } from "./players";

export type Writable<T> = { -readonly [Field in keyof T]: T[Field] };

/** The game is the truth, and this an index into it. `Crew` writes the read-only fields; the others name their writer. */
interface Person extends Searchable {
  readonly info: CharacterInfo;
  readonly name: string;
  /** Its identifier. */
  readonly job: string;
  readonly benched: boolean;
  /** By store/tags.ts. */
  tag: Tag;
  /** Where the tag stands as it is now, and under which stamp. By store/tags.ts. */
  written?: { readonly health: XElement; readonly orders?: XElement; readonly stamp?: string };
  /** The tag of a newer CrewSwap, which is carried along unread. By store/tags.ts. */
  opaqueTag?: XElement;

  /** This round's. It is kept after the game has removed it, since its wallet is still the member's. */
  readonly body?: Character;
  readonly bodyId?: BodyId;
  /** As of the last reading or death, for the look that is taken every second. */
  readonly dead?: boolean;
  readonly team: TeamNumber;
  readonly driver?: Player;
  /** Who last left it, and when. By control/control.ts. */
  left?: { readonly player: Player; readonly at: number };
}

export interface Home extends Person {
  readonly kind: "home";
  readonly account: Account;
  /** In a campaign, its place in `<campaign>_CharacterData.xml`. */
  readonly record?: CharacterCampaignData;
  /** Its owner, while connected. */
  readonly resident?: Player;
  /** The mod has put it in the game's roster. By control/roster.ts. */
  listed?: boolean;
}

export interface Bot extends Person {
  readonly kind: "bot";
  /** `Crew` empties it as each round ends. */
  readonly round: {
    /** Its body has been given the tag's salary, and does not just show the default. By store/wallets.ts. */
    paid?: boolean;
    /** Its corpse's items are in its info. By store/settlement.ts. */
    stored?: boolean;
  };
}

export type Member = Home | Bot;

/** The body, if it is still in the world. */
export function presentBody(member: Member | undefined): Character | undefined {
  const body = member?.body;
  return body === undefined || body.Removed ? undefined : body;
}

export function livingBody(member: Member | undefined): Character | undefined {
  const body = presentBody(member);
  return body === undefined || body.IsDead ? undefined : body;
}

/** The game parks a leaver's body by killing it. A level transition leaves that cause of death on a living one. */
export function isParked({ info, body }: Member): boolean {
  return info.CauseOfDeath?.Type === CauseOfDeathType.Disconnected && body?.IsDead !== false;
}

export function hasDied({ info, body }: Member): boolean {
  return body?.IsDead ?? info.CauseOfDeath !== undefined;
}

/** Somebody drives it, or the game keeps it for an owner who has just left. */
export function isDriven({ driver, body }: Member): boolean {
  return driver !== undefined || (body?.IsRemotePlayer === true && !body.IsUnconscious);
}

/** It lives, and is with the AI or a borrower. */
export function isIdle(home: Home): boolean {
  if (home.driver !== undefined) return home.driver !== home.resident && livingBody(home) !== undefined;
  return livingBody(home)?.IsRemotePlayer === false;
}

export function standingOf(member: Member): Standing {
  if (member.body !== undefined) return "embodied";
  if (member.info.PermanentlyDead) return "lost";
  return isAbsent(member) ? "absent" : "bodiless";
}

/** The home of a player who is not connected, and that has no body this round. */
export function isAbsent(member: Member): boolean {
  return member.kind === "home" && member.resident === undefined && member.body === undefined;
}

/** A bot that has no body until the next round, such as a new hire. */
export function isArriving({ kind, body, info }: Member): boolean {
  return body === undefined && kind === "bot" && info.CauseOfDeath === undefined;
}
