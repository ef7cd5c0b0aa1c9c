import { wholeNumber } from "../../core/text";
import { liveList, staticsOf } from "../../platform/api";
import type { Crew } from "../crew/crew";
import type { Member } from "../crew/member";
import { attribute, child, setAttribute } from "../xml";
import type { Campaign } from "./campaign";
import { enlist } from "./roster";
import { stamp } from "./tags";

/** The game itself can add or remove the record of a connected player only. */
export function recordsOf({ game }: Campaign): LiveList<CharacterCampaignData> {
  return liveList("Barotrauma.CharacterCampaignData, DedicatedServer", () => game.characterData);
}

export function recordFrom(saved: XElement): CharacterCampaignData {
  return staticsOf("CharacterCampaignData").__new(saved);
}

/** Makes a bot of everything that a record holds. The caller removes the record. */
export function enlistRecord(crew: Crew, record: CharacterCampaignData, id: string | undefined): Member {
  const saved = record.Save();
  const character = record.CharacterInfo.Save(undefined);
  setAttribute(character, "IsOnReserveBench", "false");
  const items = child(saved, "inventory") ?? "kit";
  const info = enlist(crew.manager, character, {
    items,
    health: child(saved, "health"),
    orders: child(saved, "orders"),
  });
  const bot = crew.add(info, undefined);
  const wallet = record.WalletData;
  bot.tag = {
    id,
    wallet: wholeNumber(attribute(wallet, "balance") ?? "") ?? 0,
    salary: wholeNumber(attribute(wallet, "rewarddistribution") ?? ""),
  };
  stamp(crew, bot);
  return bot;
}
