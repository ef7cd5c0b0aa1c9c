import { describeProblem, findProblems } from "../../core/integrity";
import type { Entry, Problem } from "../../core/integrity";
import { log } from "../../platform/log";
import type { Crew } from "../crew/crew";
import type { Member } from "../crew/member";
import { accountOfRecord } from "../crew/players";
import type { Campaign } from "../game/campaign";
import { botsAsWritten, rosterOf } from "../game/roster";
import { attribute, child } from "../game/xml";
import type { Identity } from "./identity";
import { belongingsOf, reenlist } from "./settlement";
import { idIn } from "./tags";

export function writtenBots(crew: Crew): Entry[] {
  const bots: Entry[] = [];
  for (const bot of botsAsWritten(crew.manager))
    bots.push({ id: idIn(child(bot, "health")), name: attribute(bot, "name") ?? "" });
  return bots;
}

function inspect(crew: Crew, campaign: Campaign, excused: readonly Member[]): Problem[] {
  const [expected, written]: [Entry[], Entry[]] = [[], []];
  for (const each of crew.members.filter((member) => !excused.includes(member)))
    expected.push({
      id: each.tag.id,
      name: each.name,
      homeOf: each.kind === "home" ? each.account : undefined,
    });
  for (const record of campaign.game.characterData)
    written.push({
      id: idIn(record.OrderData),
      name: record.CharacterInfo.Name,
      homeOf: accountOfRecord(record),
    });
  for (const bot of writtenBots(crew)) written.push(bot);
  return findProblems(expected, written);
}

/** Whoever is in a store and not in the index is kept, as somebody new. */
function admitStrangers(crew: Crew, campaign: Campaign): void {
  const homes = crew.homes();
  for (const record of campaign.game.characterData) {
    // A stranger in the place of someone's home is that home's loss, and no new arrival.
    const displaces = homes.some(({ account }) => account === accountOfRecord(record));
    if (!displaces && !crew.byInfo.has(record.CharacterInfo.ID)) crew.add(record.CharacterInfo, record);
  }
  for (const { id, name } of writtenBots(crew)) {
    if (crew.withId(id) !== undefined) continue;
    for (const info of rosterOf(crew.manager))
      if (info.Name === name && !crew.byInfo.has(info.ID)) crew.add(info);
  }
}

function removeCopies(crew: Crew, campaign: Campaign, { tag }: Member): void {
  for (const info of rosterOf(crew.manager))
    if (idIn(info.HealthData) === tag.id) crew.manager.RemoveCharacterInfo(info);
  for (const record of campaign.game.characterData)
    if (idIn(record.OrderData) === tag.id) campaign.records().Remove(record);
}

function putBack(crew: Crew, campaign: Campaign, member: Member): void {
  if (member.kind === "bot") reenlist(crew, member, belongingsOf(member));
  else if (
    member.record !== undefined &&
    !campaign.game.characterData.some((each) => accountOfRecord(each) === member.account)
  )
    campaign.records().Add(member.record);
}

/** Compares the crew, but for the `excused`, with what is about to be written. Returns what it cannot repair. */
export function audit(
  crew: Crew,
  campaign: Campaign,
  identity: Identity,
  excused: readonly Member[],
): string[] {
  const problems = inspect(crew, campaign, excused);
  if (problems.length === 0) return [];
  for (const { kind, entry } of problems) {
    const member = crew.withId(entry.id);
    if (member === undefined || kind === "moved") continue;
    if (kind === "duplicate") removeCopies(crew, campaign, member);
    putBack(crew, campaign, member);
  }
  if (problems.some(({ kind }) => kind === "unknown")) {
    admitStrangers(crew, campaign);
    identity.identifyArrivals();
  }
  const remaining = inspect(crew, campaign, excused).map((problem) => describeProblem(problem));
  for (const line of problems.map((problem) => describeProblem(problem)))
    log(`integrity: ${remaining.includes(line) ? "cannot repair" : "repaired"}: ${line}`);
  return remaining;
}
