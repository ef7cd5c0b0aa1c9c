import { printable } from "../printable.ts";
import { notesOf, problemsOf } from "./findings.ts";
import { readCampaign } from "./saved-campaign.ts";
import type { SavedCampaign } from "./saved-campaign.ts";
import type { Saved } from "./saved-crew.ts";

const HEADINGS = ["Name", "Job", "Kind", "Wallet", "Salary", "Experience", "Player", "Account", "Id"];
const WIDEST_CELL = 60;

function cell(text = "-"): string {
  return printable(text.length > WIDEST_CELL ? `${text.slice(0, WIDEST_CELL)}…` : text);
}

/** Whose home this is, or who owns this bot. A save has a player's name only in the record of their home. */
function playerOf(member: Saved, { crew, accounts }: SavedCampaign): (string | undefined)[] {
  if (member.homeOf !== undefined) return [member.player, member.homeOf];
  const key = member.stored?.tag.owner;
  const account = key === undefined ? member.stored?.ownerAccount : accounts.get(key);
  if (key === undefined && account === undefined) return [undefined, undefined];
  const home = crew.find(
    (other) =>
      other.homeOf !== undefined &&
      (other.homeOf === account || (key !== undefined && other.stored?.tag.owner === key)),
  );
  return [home?.player ?? home?.name ?? "unknown", home?.homeOf ?? account];
}

function rowOf(member: Saved, campaign: SavedCampaign): string[] {
  const { name, job, homeOf, benched, wallet, salary, experience, id } = member;
  const kind = homeOf !== undefined ? "home" : benched ? "benched" : "bot";
  const share = salary === undefined ? undefined : `${salary}%`;
  return [name, job, kind, wallet, share, experience, ...playerOf(member, campaign), id].map((text) =>
    cell(text),
  );
}

/** Below the table, since a veteran's would not fit in a column. Namesakes are told apart by their row. */
function talentLines(crew: readonly Saved[]): string[] {
  return crew.flatMap(({ name, talents }, index) => {
    const isShared = crew.some((other, at) => at !== index && other.name === name);
    const who = cell(name) + (isShared ? ` (row ${index + 1})` : "");
    return talents.length === 0
      ? []
      : [`Talents of ${who}: ${talents.map((talent) => cell(talent)).join(", ")}`];
  });
}

function table(rows: readonly string[][]): string {
  const widths = HEADINGS.map((_, column) => Math.max(...rows.map((row) => row[column]?.length ?? 0)));
  const lines = rows.map((row) => row.map((text, column) => text.padEnd(widths[column] ?? 0)).join("  "));
  return lines.map((line) => line.trimEnd()).join("\n");
}

function origin({ format, luaVersion }: SavedCampaign): string {
  if (luaVersion !== undefined) return `data of the Lua CrewSwap ${luaVersion}`;
  return format === undefined ? "no CrewSwap data" : `CrewSwap data in format ${format}`;
}

export function inspect(save: string): number {
  const campaign = readCampaign(save);
  const { crew } = campaign;
  console.log(printable(`${save}: ${crew.length} crew, ${origin(campaign)}`));
  if (crew.length > 0) console.log(`\n${table([HEADINGS, ...crew.map((each) => rowOf(each, campaign))])}\n`);
  const talents = talentLines(crew);
  if (talents.length > 0) console.log(`${talents.join("\n")}\n`);
  for (const note of notesOf(campaign)) console.log(`Note: ${note}`);
  const problems = problemsOf(campaign);
  for (const problem of problems) console.log(`Problem: ${printable(problem)}`);
  if (problems.length === 0) console.log("No integrity problem found.");
  return problems.length === 0 ? 0 : 1;
}
