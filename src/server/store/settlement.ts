import { fateOf } from "../../core/fate";
import { keepsHomesMoney } from "../../core/saving";
import { carryThrough } from "../../platform/steps";
import type { Crew } from "../crew/crew";
import { hasDied, presentBody } from "../crew/member";
import type { Bot, Home } from "../crew/member";
import type { Campaign } from "../game/campaign";
import { storeInventory } from "../game/gear";
import { enlist } from "../game/roster";
import type { Belongings } from "../game/roster";
import { depart } from "./departed";
import { setTag, taggedHealth, writeTag } from "./tags";
import { bank, collect } from "./wallets";

/** As it was last stored. */
export function belongingsOf({ info, tag }: Bot): Belongings {
  return {
    items: info.InventoryData ?? "kit",
    health: taggedHealth(tag, info.HealthData),
    orders: info.OrderData,
  };
}

/** Replaces a bot's entry in the roster, if it still has one, with a new one. */
export function reenlist(crew: Crew, bot: Bot, belongings: Belongings): void {
  const old = bot.info;
  const added = enlist(crew.manager, old.Save(undefined), belongings);
  carryThrough([() => crew.rehouse(bot, added()), () => crew.manager.RemoveCharacterInfo(old)]);
}

/** Before a level transition despawns the corpses, wherever they lie. */
export function storeCorpses(crew: Crew): void {
  for (const bot of crew.bots()) {
    const body = hasDied(bot) ? presentBody(bot) : undefined;
    if (body === undefined) continue;
    carryThrough([
      () => storeInventory(body, bot.info),
      () => body.Inventory.DeleteAllItems(),
      () => (bot.round.stored = true),
    ]);
  }
}

function settleHome(crew: Crew, home: Home): void {
  const { info, record } = home;
  // `SavePlayers` took an idle home for a bot, and stored on its info what belongs in its record.
  [info.InventoryData, info.OrderData] = [undefined, undefined];
  if (info.HealthData !== home.written?.health) info.HealthData = undefined;
  writeTag(crew, home);
  // The mirror can hand a bot's money to someone who became a home while the mod was off.
  bank(crew, home);
  const body = keepsHomesMoney(crew.phase, crew.switched) && !info.PermanentlyDead ? home.body : undefined;
  if (body !== undefined && record !== undefined) record.WalletData = body.Wallet.Save();
}

function settleBot(crew: Crew, bot: Bot, reviving: boolean): void {
  collect(crew, bot);
  if (crew.phase !== "ending") return;
  const { info } = bot;
  const died = hasDied(bot);
  const fate = fateOf({ died, removed: (bot.body?.Removed ?? died) && bot.round.stored !== true }, reviving);
  if (fate === "leaves") {
    if (died || bot.benched) crew.manager.RemoveCharacterInfo(info);
    depart(crew, bot);
    crew.drop(bot);
  } else if (fate !== "stays") {
    // It returns healed, with a dead player's loss of skill. That clears the cause of death.
    if (info.CauseOfDeath !== undefined) info.ApplyDeathEffects();
    const items = (fate === "returns-with-items" ? info.InventoryData : undefined) ?? "kit";
    setTag(crew, bot, { ...bot.tag, revived: 1 });
    reenlist(crew, bot, { items, health: taggedHealth(bot.tag), orders: info.OrderData });
  }
}

/** Makes the game's stores hold what should be saved. Doing it again changes nothing but newly paid money. */
export function settle(crew: Crew, campaign: Campaign, reviving: boolean): void {
  crew.followRecords(campaign);
  for (const member of crew.members) {
    if (campaign.newer) writeTag(crew, member);
    else if (member.kind === "bot") settleBot(crew, member, reviving);
    else settleHome(crew, member);
  }
}
