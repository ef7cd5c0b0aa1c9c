import { log } from "../../platform/log";
import type { Crew } from "../crew/crew";
import { mintKey } from "../crew/keys";
import type { Member } from "../crew/member";
import { children } from "../xml";
import type { Campaign } from "./campaign";
import { recordsOf, enlistRecord, recordFrom } from "./records";

const RESERVE = "_ReserveStock.xml";

/** Multiplayer Crew Manager keeps all crew as records that have no account, and an address nobody has. */
export function isOrphan({ account }: Member): boolean {
  return account === "address:PIPE" || account === "address:Hidden";
}

export function orphans(crew: Crew): Member[] {
  return crew.members.filter((member) => isOrphan(member));
}

export interface Import {
  /** One record for each person who is not yet in the crew. */
  readonly records: CharacterCampaignData[];
  readonly repeats: number;
}

function reserveRecords(campaign: Campaign): CharacterCampaignData[] {
  const path = campaign.beside(RESERVE);
  if (!File.Exists(path)) return [];
  return children(XElement.Parse(File.Read(path)), "CharacterCampaignData").map((saved) => recordFrom(saved));
}

/** Of two records of one person, the first that has an inventory is kept. Throws if the reserve is damaged. */
export function planImport(crew: Crew, campaign: Campaign): Import {
  const all = [
    ...orphans(crew).flatMap(({ record }) => (record === undefined ? [] : [record])),
    ...reserveRecords(campaign),
  ];
  const person = (info: CharacterInfo): string =>
    `${info.GetIdentifierUsingOriginalName()} ${info.OriginalName}`;
  const seen = new LuaSet<string>();
  for (const member of crew.members) if (!isOrphan(member)) seen.add(person(member.info));
  const records: CharacterCampaignData[] = [];
  for (const record of [
    ...all.filter((each) => each.HasItemData),
    ...all.filter((each) => !each.HasItemData),
  ]) {
    if (!seen.has(person(record.CharacterInfo))) records.push(record);
    seen.add(person(record.CharacterInfo));
  }
  return { records, repeats: all.length - records.length };
}

/** A copy that can be loaded as a campaign of its own. `File` reads only text, so the game writes the `.save`. */
function copyCampaign(crew: Crew, campaign: Campaign): void {
  let number = 1;
  while (File.Exists(campaign.beside(` before import ${number}.save`))) number += 1;
  const copy = ` before import ${number}`;
  const original = crew.session.DataPath;
  const path = campaign.beside(`${copy}.save`);
  const texts = ["_CharacterData.xml", RESERVE].filter((ending) => File.Exists(campaign.beside(ending)));
  const copies = texts.map(
    (ending) => [campaign.beside(copy + ending), File.Read(campaign.beside(ending))] as const,
  );
  Game.SaveGame(path);
  crew.session.DataPath = original;
  if (!File.Exists(path)) throw `${path} could not be written`;
  for (const [to, text] of copies) File.Write(to, text);
  log(`import: the campaign is copied to ${path}`);
}

export function carryOutImport(crew: Crew, campaign: Campaign, { records }: Import): void {
  copyCampaign(crew, campaign);
  for (const orphan of orphans(crew)) {
    const { record } = orphan;
    if (record !== undefined) recordsOf(campaign).Remove(record);
    crew.drop(orphan);
  }
  for (const record of records) enlistRecord(crew, record, mintKey());
  campaign.minted += records.length;
  // Without this the next round would hire a new set of bots, and not spawn the roster.
  crew.manager.HasBots = true;
  Game.SaveGame(campaign.savePath());
  if (File.Exists(campaign.beside(RESERVE))) File.Delete(campaign.beside(RESERVE));
}
