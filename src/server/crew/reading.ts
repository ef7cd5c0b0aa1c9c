import type { Account } from "../../core/ids";
import { searchText } from "../../core/names";
import type { SearchText } from "../../core/names";
import { teamOf } from "../game/bodies";
import type { Crew } from "./crew";
import type { Bot, Home, Member, Writable } from "./member";
import type { Player } from "./players";

// How `Crew` reads its members from the game.

/** `give` and a takeover turn a member of one kind into the other. */
export type Entry = Writable<Omit<Home, "kind" | "account">> & {
  kind: Member["kind"];
  account?: Account;
  round?: Bot["round"];
};

const NAMELESS: SearchText = { text: "", initials: {} };

export function newMember(info: CharacterInfo): Member {
  return {
    kind: "bot",
    info,
    name: "",
    search: NAMELESS,
    job: "",
    number: 0,
    tag: { wallet: 0 },
    benched: false,
    round: {},
    team: 1,
  };
}

/** Returns whether anything is news. */
export function describe(
  crew: Crew,
  member: Entry,
  account?: Account,
  record?: CharacterCampaignData,
): boolean {
  const { Name: name, Character: made, IsOnReserveBench: benched } = member.info;
  const spawned = made !== undefined && made !== member.body;
  const body = made ?? member.body;
  // The game sets a body's team after making it.
  const team = crew.campaign === undefined && body !== undefined ? teamOf(body) : member.team;
  const isAsKnown = name === member.name && benched === member.benched && team === member.team;
  if (isAsKnown && !spawned && account === member.account && record === member.record) return false;
  // Outside a campaign, a respawn can bring another job.
  if (spawned || member.job === "") member.job = crew.players.books.noteJob(member.info.Job);
  if (name !== member.name) [member.name, member.search] = [name, searchText(name)];
  if (spawned) [member.body, member.bodyId] = [made, made.ID];
  member.kind = account === undefined ? "bot" : "home";
  member.account = account;
  member.record = record;
  member.benched = benched;
  member.team = team;
  return true;
}

/** With no campaign there are no records. A home is then `Client.CharacterInfo`, also while borrowing. */
export function homesOutsideCampaign(
  known: readonly Home[],
  players: readonly Player[],
  roster: readonly CharacterInfo[],
): [Account, CharacterInfo][] {
  const homes = known.map(({ account, info }): [Account, CharacterInfo] => [account, info]);
  for (const { client, account } of players) {
    // Changing one's looks in mid-round replaces the info with one that has no body yet.
    const info =
      client.CharacterInfo?.Character === undefined ? client.Character?.Info : client.CharacterInfo;
    if (info === undefined || roster.includes(info) || homes.some((home) => home[1] === info)) continue;
    const old = homes.find((home) => home[0] === account);
    if (old === undefined) homes.push([account, info]);
    else old[1] = info;
  }
  return homes;
}
