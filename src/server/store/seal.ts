import { damageOf, readSeal, sealText } from "../../core/seal";
import type { CharacterFile, Damage, SaveFile } from "../../core/seal";
import { FORMAT_VERSION, TAG_ELEMENT } from "../../core/tag";
import { mintKey } from "../../core/keys";
import type { Campaign } from "../game/campaign";
import { attribute, child, children } from "../game/xml";
import { idIn } from "./tags";

function stampIn(orders: XElement | undefined): string {
  return attribute(child(orders, TAG_ELEMENT), "save") ?? "";
}

export function stampsInText(text: string): CharacterFile {
  const [ok, root] = pcall(XElement.Parse, text);
  return ok
    ? children(root, "CharacterCampaignData").map((each) => stampIn(child(each, "orders")))
    : undefined;
}

export function stampsInFile(path: string): CharacterFile {
  return File.Exists(path) ? stampsInText(File.Read(path)) : undefined;
}

/** Of a campaign that has just been loaded, before the mod has written a tag. */
export function saveFileOf(session: GameSession, campaign: Campaign): SaveFile {
  let bots: SaveFile["bots"] = "none";
  for (const info of session.CrewManager.GetCharacterInfos(false))
    if (bots !== "untagged") bots = idIn(info.HealthData) === undefined ? "untagged" : "tagged";
  const text = campaign.read("seal");
  return {
    seal: readSeal(text),
    unknown: text === undefined && campaign.loadPath() === campaign.savePath(),
    bots,
  };
}

/** The game makes no records of a file that it cannot read, so only then does the file need a look. */
export function damageAsLoaded(save: SaveFile, campaign: Campaign, characters: string): Damage | undefined {
  const loaded = campaign.game.characterData.map((record) => stampIn(record.OrderData));
  return damageOf(save, loaded.length === 0 ? stampsInFile(characters) : loaded);
}

/** Gives the save that `writeTags` prepares a stamp, a new one unless `keepStamp`. Until they are all written it has no seal. */
export function sealed<Result>(campaign: Campaign, keepStamp: boolean, writeTags: () => Result): Result {
  const old = readSeal(campaign.read("seal"));
  const stamp = (keepStamp ? campaign.stamp : undefined) ?? mintKey();
  campaign.write("seal", "none");
  campaign.write("version", `${FORMAT_VERSION}`);
  if (campaign.read("campaign") === undefined) campaign.write("campaign", mintKey());
  campaign.setStamp(stamp);
  const result = writeTags();
  campaign.write(
    "seal",
    sealText({ stamp, serial: (old?.serial ?? 0) + 1, homes: campaign.game.characterData.length }),
  );
  return result;
}
