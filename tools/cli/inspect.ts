import { inert } from "../inert";
import { Refusal } from "../project";
import { accountByKey, isNewer, notesOf, problemsOf } from "./findings";
import { readCampaign } from "./saved-campaign";
import type { SavedCampaign } from "./saved-campaign";
import type { Saved } from "./saved-crew";

const HEADINGS = ["Name", "Job", "Kind", "Wallet", "Salary", "Owner", "Id"];
const WIDEST_CELL = 60;
/** Far beyond any crew that the game can hold. */
const MOST_CREW = 2000;

function ownerOf({ homeOf, stored }: Saved, { crew, mirror }: SavedCampaign): string | undefined {
  if (homeOf !== undefined) return homeOf;
  const key = stored?.tag.owner;
  const account = key === undefined ? stored?.ownerAccount : accountByKey(mirror, key);
  if (key === undefined && account === undefined) return undefined;
  const home = crew.find(
    (other) =>
      other.homeOf !== undefined &&
      (other.homeOf === account || (key !== undefined && other.stored?.tag.owner === key)),
  );
  return home?.name ?? account ?? "an unknown player";
}

function rowOf(member: Saved, campaign: SavedCampaign): string[] {
  const { name, job, homeOf, benched, wallet, salary, id } = member;
  const kind = homeOf !== undefined ? "home" : benched ? "benched" : "bot";
  const share = salary === undefined ? undefined : `${salary}%`;
  return [name, job, kind, wallet, share, ownerOf(member, campaign), id].map((cell = "-") =>
    inert(cell.length > WIDEST_CELL ? `${cell.slice(0, WIDEST_CELL)}…` : cell),
  );
}

function table(rows: readonly string[][]): string {
  const widths = HEADINGS.map((_, column) => Math.max(...rows.map((row) => row[column]?.length ?? 0)));
  const lines = rows.map((row) => row.map((cell, column) => cell.padEnd(widths[column] ?? 0)).join("  "));
  return lines.map((line) => line.trimEnd()).join("\n");
}

function origin({ format, luaVersion }: SavedCampaign): string {
  if (luaVersion !== undefined) return `data of the Lua CrewSwap ${luaVersion}`;
  return format === undefined ? "no CrewSwap data" : `CrewSwap data in format ${format}`;
}

export function inspect(save: string): number {
  const campaign = readCampaign(save);
  const { crew } = campaign;
  if (isNewer(campaign))
    throw new Refusal(`${save} has ${inert(origin(campaign))}, from a newer CrewSwap. Update this command.`);
  if (crew.length > MOST_CREW) throw new Refusal(`${save} has more than ${MOST_CREW} crew`);
  console.log(inert(`${save}: ${crew.length} crew, ${origin(campaign)}`));
  if (crew.length > 0) console.log(`\n${table([HEADINGS, ...crew.map((each) => rowOf(each, campaign))])}\n`);
  for (const note of notesOf(campaign)) console.log(`Note: ${note}`);
  const problems = problemsOf(campaign);
  for (const problem of problems) console.log(`Problem: ${inert(problem)}`);
  if (problems.length === 0) console.log("No integrity problem found.");
  return problems.length === 0 ? 0 : 1;
}
