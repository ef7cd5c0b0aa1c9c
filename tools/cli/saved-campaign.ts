import { existsSync } from "node:fs";
import path from "node:path";
import { FORMAT_VERSION, isKnownFormat } from "../../src/core/tag";
import { wholeNumber } from "../../src/core/text";
import { printable } from "../printable";
import { Refusal } from "../project";
import { OverLimit } from "../read-limited";
import { readSaveFile, SESSION_FILE } from "../save-file";
import { attributeOf, childOf, childrenOf, parseXml, readXml } from "../xml";
import type { Element } from "../xml";
import { readBot, readHome } from "./saved-crew";
import type { Saved } from "./saved-crew";

/** Far beyond any crew that the game can hold, with every visitor of a public server. */
const MOST_CREW = 2000;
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

/** A file's root element, or why it cannot be had. */
function readCompanion(file: string): Element | string {
  try {
    return readXml(file);
  } catch (error) {
    if (error instanceof OverLimit) throw error;
    if (error instanceof Refusal || (error instanceof Error && "syscall" in error)) return error.message;
    throw error;
  }
}

/** `MultiPlayerCampaign.Save` writes this file with every save, even if nobody has joined. */
function characterDataOf(save: string, damage: string[]): Element | undefined {
  const file = beside(save, "_CharacterData.xml");
  const root = readCompanion(file);
  if (typeof root !== "string" && root.tagName.toLowerCase() === "characterdata") return root;
  const reason = typeof root === "string" ? root : `${file} is not a file of characters`;
  damage.push(
    `${reason}, so no player's own character is listed. The campaign needs the copy of that file that was saved with it.`,
  );
  return undefined;
}

function mirrorOf(save: string, damage: string[]): Element | undefined {
  const file = beside(save, "_CrewSwap.xml");
  const root = existsSync(file) ? readCompanion(file) : undefined;
  if (typeof root !== "string") return root;
  damage.push(root);
  return undefined;
}

export function readCampaign(save: string): SavedCampaign {
  const campaign = campaignIn(save);
  const limit = (crew: readonly Element[]): void => {
    if (crew.length > MOST_CREW) throw new Refusal(`${save} has more than ${MOST_CREW} crew`);
  };
  const bots = childrenOf(childOf(campaign, "bots"), "Character");
  limit(bots);
  const metadata = metadataOf(campaign, save);
  const format = metadata.get("version");
  if ((wholeNumber(format ?? "") ?? FORMAT_VERSION) > FORMAT_VERSION)
    throw new Refusal(
      `${save} has data in format ${printable(format ?? "")}, from a newer CrewSwap. Update this command.`,
    );
  const damage: string[] = [];
  const characterData = characterDataOf(save, damage);
  const homes = childrenOf(characterData, "CharacterCampaignData");
  limit([...homes, ...bots]);
  const mirror = mirrorOf(save, damage);
  const mirrorsThis =
    isKnownFormat(attributeOf(mirror, "version")) &&
    ["campaign", "save"].every((key) => attributeOf(mirror, key) === metadata.get(key));
  if (mirrorsThis) for (const kind of ["Crew", "Player"]) limit(childrenOf(mirror, kind));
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
