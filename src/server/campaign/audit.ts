import { describeProblem, findProblems } from "../../core/integrity";
import type { Entry, Problem } from "../../core/integrity";
import { log } from "../../platform/log";
import type { Crew } from "../crew/crew";
import { hasDied } from "../crew/member";
import type { Member } from "../crew/member";
import { accountOf } from "../crew/players";
import { attribute, child, children } from "../xml";
import type { Campaign } from "./campaign";
import { identify } from "./identity";
import { recordsOf } from "./records";
import { belongingsOf, enlist, reenlist } from "./roster";
import { idIn } from "./tags";

/** The bots come from a dry run of the game's own writer, so whoever it would skip is not among them. */
function aboutToBeWritten(crew: Crew, campaign: Campaign): Entry[] {
  const homes = campaign.game.characterData.map((record) => ({
    id: idIn(record.OrderData),
    name: record.CharacterInfo.Name,
    homeOf: accountOf(record.AccountId, record.ClientAddress),
  }));
  const bots = children(crew.manager.SaveMultiplayer(undefined), "Character").map((bot) => ({
    id: idIn(child(bot, "health")),
    name: attribute(bot, "name") ?? "",
    homeOf: undefined,
  }));
  return [...homes, ...bots];
}

function inspect(crew: Crew, campaign: Campaign): Problem[] {
  const expected = crew.members.map(({ tag, name, account }) => ({ id: tag.id, name, homeOf: account }));
  return findProblems(expected, aboutToBeWritten(crew, campaign));
}

/** Whoever is in a store and not in the index is kept, as somebody new. */
function admitStrangers(crew: Crew, campaign: Campaign): void {
  const strangers: Member[] = [];
  const homes = crew.homes();
  for (const record of campaign.game.characterData) {
    const account = accountOf(record.AccountId, record.ClientAddress);
    // A stranger in the place of someone's home is that home's loss, and no new arrival.
    if (crew.byInfo.has(record.CharacterInfo.ID) || homes.some((home) => home.account === account)) continue;
    const home = crew.add(record.CharacterInfo, account);
    home.record = record;
    strangers.push(home);
  }
  for (const bot of children(crew.manager.SaveMultiplayer(undefined), "Character")) {
    if (crew.members.some(({ tag }) => tag.id === idIn(child(bot, "health")))) continue;
    for (const info of crew.manager.GetCharacterInfos(true)) {
      if (info.Name === attribute(bot, "name") && !crew.byInfo.has(info.ID))
        strangers.push(crew.add(info, undefined));
    }
  }
  identify(crew, strangers);
}

function removeCopies(crew: Crew, campaign: Campaign, member: Member): void {
  const copies: CharacterInfo[] = [];
  for (const info of crew.manager.GetCharacterInfos(true)) {
    if (idIn(info.HealthData) === member.tag.id) copies.push(info);
  }
  for (const info of copies) crew.manager.RemoveCharacterInfo(info);
  const records = campaign.game.characterData.filter((record) => idIn(record.OrderData) === member.tag.id);
  for (const record of records) recordsOf(campaign).Remove(record);
}

function putBack(crew: Crew, campaign: Campaign, member: Member): void {
  const { record, account } = member;
  if (record === undefined) {
    reenlist(crew, member, belongingsOf(member.info));
  } else if (
    !campaign.game.characterData.some((other) => accountOf(other.AccountId, other.ClientAddress) === account)
  ) {
    recordsOf(campaign).Add(record);
  }
}

/** Repairs what it can, and returns the problems that remain. */
export function audit(crew: Crew, campaign: Campaign): string[] {
  const problems = inspect(crew, campaign);
  if (problems.length === 0) return [];
  for (const { kind, entry } of problems) {
    const member = crew.members.find(({ tag }) => tag.id === entry.id);
    if (member === undefined || kind === "moved") continue;
    if (kind === "duplicate") removeCopies(crew, campaign, member);
    putBack(crew, campaign, member);
  }
  if (problems.some(({ kind }) => kind === "unknown")) admitStrangers(crew, campaign);
  const remaining = inspect(crew, campaign).map((problem) => describeProblem(problem));
  for (const line of problems.map((problem) => describeProblem(problem))) {
    log(`integrity: ${remaining.includes(line) ? "cannot repair" : "repaired"}: ${line}`);
  }
  return remaining;
}

function hasFallen(member: Member): boolean {
  return member.account === undefined && (hasDied(member) || member.body?.Removed === true);
}

/**
 * For a save in mid-round, which cannot yet revive anyone: the dead are written as they were last saved, and
 * the removed are not expected. Returns how to undo that.
 */
export function standInForTheFallen(crew: Crew, reviving: boolean): () => void {
  const members = crew.members;
  if (!members.some((member) => hasFallen(member))) return () => undefined;
  const standIns: CharacterInfo[] = [];
  // The game writes the dead too if they are on the bench, or have just come off it.
  const written = new LuaSet<string>();
  for (const bot of children(crew.manager.SaveMultiplayer(undefined), "Character"))
    written.add(idIn(child(bot, "health")) ?? "");
  const expected = members.filter((member) => {
    const { info, tag } = member;
    if (!hasFallen(member) || written.has(tag.id ?? "?")) return true;
    const returns = reviving && hasDied(member);
    if (returns) standIns.push(enlist(crew.manager, info.Save(undefined), belongingsOf(info)));
    return returns;
  });
  crew.setMembers(expected);
  return () => {
    for (const info of standIns) crew.manager.RemoveCharacterInfo(info);
    crew.setMembers(members);
  };
}
