import { isOrphanAccount } from "../../core/ids";
import { recordsToImport } from "../../core/repairs";
import { wholeNumber } from "../../core/text";
import { log } from "../../platform/log";
import type { Crew } from "../crew/crew";
import type { Home } from "../crew/member";
import { recordFrom } from "../game/campaign";
import type { Campaign } from "../game/campaign";
import { enlist } from "../game/roster";
import { attribute, child, children, setAttribute } from "../game/xml";
import { taggedHealth } from "../store/tags";

// Multiplayer Crew Manager keeps all crew as players' records, and its bench in a file of its own.

const RESERVE = "_ReserveStock.xml";

export interface ImportPlan {
  readonly records: CharacterCampaignData[];
  readonly repeats: number;
}

function orphansOf(crew: Crew): Home[] {
  return crew.homes().filter(({ account }) => isOrphanAccount(account));
}

function personOf(info: CharacterInfo): string {
  return `${info.GetIdentifierUsingOriginalName()} ${info.OriginalName}`;
}

/** Throws if the reserve is damaged. */
export function planImport(crew: Crew, campaign: Campaign): ImportPlan {
  const orphans = orphansOf(crew);
  const path = campaign.beside(RESERVE);
  const reserve = File.Exists(path) ? children(XElement.Parse(File.Read(path)), "CharacterCampaignData") : [];
  const all = [
    ...orphans.flatMap(({ record }) => (record === undefined ? [] : [record])),
    ...reserve.map((saved) => recordFrom(saved)),
  ];
  const records = recordsToImport(
    all.map((record) => ({ record, person: personOf(record.CharacterInfo), hasItems: record.HasItemData })),
    crew.members.flatMap((member) => (orphans.includes(member as Home) ? [] : [personOf(member.info)])),
  );
  return { records: records.map(({ record }) => record), repeats: all.length - records.length };
}

/** A copy that can be loaded as a campaign of its own. `File` reads only text, so the game writes the `.save`. */
function copyCampaign(campaign: Campaign): void {
  const copy = ` before import ${campaign.freeNumber("before import")}`;
  const path = campaign.beside(`${copy}.save`);
  campaign.saveAs(path);
  if (!File.Exists(path)) throw `${path} could not be written`;
  if (File.Exists(campaign.beside(RESERVE)))
    File.Write(campaign.beside(copy + RESERVE), File.Read(campaign.beside(RESERVE)));
  log(`import: the campaign is copied to ${path}`);
}

function enlistRecord(crew: Crew, record: CharacterCampaignData): void {
  const [saved, character] = [record.Save(), record.CharacterInfo.Save(undefined)];
  const amount = (name: string): number | undefined => wholeNumber(attribute(record.WalletData, name) ?? "");
  const health = taggedHealth(
    { wallet: amount("balance") ?? 0, salary: amount("rewarddistribution") },
    child(saved, "health"),
  );
  setAttribute(character, "IsOnReserveBench", "false");
  enlist(crew.manager, character, {
    items: child(saved, "inventory") ?? "kit",
    health,
    orders: child(saved, "orders"),
  });
}

/** Only its last step changes the campaign on disk, and after an error the next start loads that again. */
export function carryOutImport(crew: Crew, campaign: Campaign): void {
  const { records } = planImport(crew, campaign);
  copyCampaign(campaign);
  campaign.noteUnsaved();
  for (const orphan of orphansOf(crew)) {
    if (orphan.record !== undefined) campaign.records().Remove(orphan.record);
    crew.drop(orphan);
  }
  for (const record of records) enlistRecord(crew, record);
  // Without this the next round would hire a new set of bots, and not spawn the roster.
  crew.manager.HasBots = true;
  Game.SaveGame(campaign.savePath());
  if (File.Exists(campaign.beside(RESERVE))) File.Delete(campaign.beside(RESERVE));
}
