import type { Searchable, SearchText } from "../../core/names";
import type { Tag } from "../../core/tag";
import type { Player } from "./players";

/** One crew member. The game is the truth; this is an index into it that `Crew.refresh` rebuilds. */
export interface Member extends Searchable {
  info: CharacterInfo;
  name: string;
  logName: string;
  search: SearchText;
  readonly job: string;
  tag: Tag;
  /** The tag of a newer CrewSwap, which is carried along unread. */
  opaqueTag?: XElement;
  /** Set on homes only: whose home it is. */
  account?: string;
  /** A campaign home's place in `<campaign>_CharacterData.xml`. */
  record?: CharacterCampaignData;
  /** Whether the roster of bots holds it. An idle home is listed too: see `Crew.list`. */
  listed: boolean;
  benched: boolean;

  // The rest lasts for one round.

  /** Kept after the game has removed it, since its wallet is still the member's. */
  body?: Character;
  bodyId: number;
  team: 1 | 2;
  driver?: Player;
  /** The connected player whose home it is. */
  resident?: Player;
  /** Its body has not been given the tag's wallet and salary, so the salary it shows is only the default. */
  unpaid?: boolean;
  /** Its owner has been told that it is down. */
  alerted?: boolean;
}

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
  return info.CauseOfDeath !== undefined && (body === undefined || body.IsDead);
}

export function teamOf(holder: { readonly TeamID: EnumValue }): 1 | 2 {
  return holder.TeamID === CharacterTeamType.Team2 ? 2 : 1;
}
