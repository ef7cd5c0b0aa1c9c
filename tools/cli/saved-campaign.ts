import { existsSync } from "node:fs";
import path from "node:path";
import { FORMAT_VERSION, isKnownFormat } from "../../src/core/tag.ts";
import { wholeNumber } from "../../src/core/text.ts";
import { printable } from "../printable.ts";
import { Refusal } from "../project.ts";
import { OverLimit, readLimited } from "../read-limited.ts";
import { readSaveFile, SESSION_FILE } from "../save-file.ts";
import { attributeOf, childOf, childrenOf, parseXml, readXml } from "../xml.ts";
import type { Element } from "../xml.ts";
import { checkLimits, XML_LIMITS } from "../xml-limits.ts";
import { readBot, readHome } from "./saved-crew.ts";
import type { Saved } from "./saved-crew.ts";

/** Far beyond any crew that the game can hold, with every visitor of a public server. */
const MOST_CREW = 2000;
/** Its crew, its players and those who were lost. */
const MOST_MIRRORED = 3 * MOST_CREW;
const MOST_METADATA = 20_000;

export interface SavedCampaign {
  readonly crew: Saved[];
  /** The format of this mod's data, if it has ever saved the campaign. */
  readonly format: string | undefined;
  /** The version of the Lua CrewSwap, if that wrote this save. */
  readonly luaVersion: string | undefined;
  /** Only if it was written together with this very save. */
  readonly mirror: Element | undefined;
  /** The mirror's account for each player's key. */
  readonly accounts: ReadonlyMap<string, string | undefined>;
  /** What is wrong with the files beside the save. */
  readonly damage: string[];
}

/** `.Name.save.bk0` goes with `.Name_CharacterData.xml.bk0`: see `MultiPlayerCampaign.GetCharacterDataSavePath`. */
function beside(save: string, ending: string): string {
  const { dir, name, ext } = path.parse(save);
  return path.join(dir, /^\.bk\d+$/.test(ext) ? path.parse(name).name + ending + ext : name + ending);
}

function campaignIn(save: string): Element {
  const session = readSaveFile(save).get(SESSION_FILE);
  if (session === undefined) throw new Refusal(`${save} is not a Barotrauma save: it has no ${SESSION_FILE}`);
  const campaign = childOf(parseXml(session, `the ${SESSION_FILE} in ${save}`), "MultiPlayerCampaign");
  if (campaign === undefined) throw new Refusal(`${save} is not a multiplayer campaign`);
  return campaign;
}

/** The metadata of this mod, by the last word of each key. */
function metadataOf(campaign: Element, save: string): Map<string, string | undefined> {
  const data = childrenOf(childOf(campaign, "Metadata"), "Data");
  if (data.length > MOST_METADATA)
    throw new Refusal(`${save} has more than ${MOST_METADATA} entries of metadata`);
  const entries = data.flatMap((entry) => {
    const [, key] = /^campaign\.crewswap_(.*)/.exec(attributeOf(entry, "key") ?? "") ?? [];
    return key === undefined ? [] : [[key, attributeOf(entry, "value")] as const];
  });
  return new Map(entries);
}

/** What can be had of a file beside the save, or why not. */
function fromCompanion<Result>(read: () => Result): Result | string {
  try {
    return read();
  } catch (error) {
    if (error instanceof OverLimit) throw error;
    if (error instanceof Refusal || (error instanceof Error && "syscall" in error)) return error.message;
    throw error;
  }
}

/** Without parsing the file, and so cheaply. A damaged one is reported when it is parsed. */
function countEntries(file: string): number {
  const count = fromCompanion(() => checkLimits(readLimited(file, XML_LIMITS.megabytes), file));
  return typeof count === "string" ? 0 : count;
}

/** `MultiPlayerCampaign.Save` writes this file with every save, even if nobody has joined. */
function characterDataIn(file: string, damage: string[]): Element | undefined {
  const root = fromCompanion(() => readXml(file));
  if (typeof root !== "string" && root.tagName.toLowerCase() === "characterdata") return root;
  const reason = typeof root === "string" ? root : `${file} is not a file of characters`;
  damage.push(
    `${reason}, so no player's own character is listed. The campaign needs the copy of that file that was saved with it.`,
  );
  return undefined;
}

function mirrorIn(file: string, damage: string[]): Element | undefined {
  const root = existsSync(file) ? fromCompanion(() => readXml(file)) : undefined;
  if (typeof root !== "string") return root;
  damage.push(root);
  return undefined;
}

/** Whatever is refused is refused before a second file is parsed. */
export function readCampaign(save: string): SavedCampaign {
  const [homesFile, mirrorFile] = [beside(save, "_CharacterData.xml"), beside(save, "_CrewSwap.xml")];
  if (countEntries(mirrorFile) > MOST_MIRRORED)
    throw new Refusal(`${mirrorFile} has more than ${MOST_MIRRORED} entries`);
  const records = countEntries(homesFile);
  const campaign = campaignIn(save);
  const bots = childrenOf(childOf(campaign, "bots"), "Character");
  if (records + bots.length > MOST_CREW) throw new Refusal(`${save} has more than ${MOST_CREW} crew`);
  const metadata = metadataOf(campaign, save);
  const format = metadata.get("version");
  if ((wholeNumber(format ?? "") ?? FORMAT_VERSION) > FORMAT_VERSION)
    throw new Refusal(
      `${save} has data in format ${printable(format ?? "")}, from a newer CrewSwap. Update this command.`,
    );
  const damage: string[] = [];
  const homes = childrenOf(characterDataIn(homesFile, damage), "CharacterCampaignData");
  const mirror = mirrorIn(mirrorFile, damage);
  const mirrorsThis =
    isKnownFormat(attributeOf(mirror, "version")) &&
    ["campaign", "save"].every((key) => attributeOf(mirror, key) === metadata.get(key));
  return {
    crew: [...homes.map(readHome), ...bots.map(readBot)],
    format,
    luaVersion: attributeOf(childOf(campaign, "CrewSwap"), "modversion"),
    mirror: mirrorsThis ? mirror : undefined,
    accounts: new Map(
      childrenOf(mirrorsThis ? mirror : undefined, "Player").map((each) => [
        attributeOf(each, "key") ?? "",
        attributeOf(each, "account"),
      ]),
    ),
    damage,
  };
}
