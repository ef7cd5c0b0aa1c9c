import { existsSync } from "node:fs";
import path from "node:path";
import { FORMAT_VERSION } from "../../src/core/tag";
import { Refusal } from "../project";
import { readSaveFile, SESSION_FILE } from "../save-file";
import { attributeOf, childOf, childrenOf, parseXml, readXml } from "../xml";
import type { Element } from "../xml";
import { botsIn, homesIn } from "./saved-crew";
import type { Saved } from "./saved-crew";

export interface SavedCampaign {
  readonly crew: Saved[];
  /** The format of this mod's data, if it has ever saved the campaign. */
  readonly format: string | undefined;
  /** The version of the Lua CrewSwap, if that wrote this save. */
  readonly luaVersion: string | undefined;
  readonly hasCharacterData: boolean;
  /** Only if it was written together with this very save. */
  readonly mirror: Element | undefined;
  /** Why a file beside the save could not be read. */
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

export function readCampaign(save: string): SavedCampaign {
  const campaign = campaignIn(save);
  const damage: string[] = [];
  const companion = (ending: string): Element | undefined => {
    try {
      return existsSync(beside(save, ending)) ? readXml(beside(save, ending)) : undefined;
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      damage.push(error.message);
      return undefined;
    }
  };
  const data = childrenOf(childOf(campaign, "Metadata"), "Data");
  const metadata = (key: string): string | undefined =>
    attributeOf(
      data.find((entry) => attributeOf(entry, "key") === `campaign.crewswap_${key}`),
      "value",
    );
  const [characterData, mirror] = [companion("_CharacterData.xml"), companion("_CrewSwap.xml")];
  const mirrorsThis =
    attributeOf(mirror, "version") === `${FORMAT_VERSION}` &&
    ["campaign", "save"].every((key) => attributeOf(mirror, key) === metadata(key));
  return {
    crew: [...homesIn(characterData), ...botsIn(campaign)],
    format: metadata("version"),
    luaVersion: attributeOf(childOf(campaign, "CrewSwap"), "modversion"),
    hasCharacterData: characterData !== undefined,
    mirror: mirrorsThis ? mirror : undefined,
    damage,
  };
}
