import { fateOf } from "../../core/fate";
import { isReviving } from "../activity";
import type { Crew } from "../crew/crew";
import { hasDied, livingBody } from "../crew/member";
import type { Member } from "../crew/member";
import type { Mod } from "../mod";
import type { Campaign } from "./campaign";
import { depart } from "./departures";
import { revive } from "./roster";
import { stamp } from "./tags";
import { bank, collect } from "./wallets";

/**
 * Fixes who is in the crew as a round begins to end. Whoever has left by now has left for good reason; any
 * change from here to the save is a fault, for the audit to find. Every way of ending comes through here.
 */
export function takeCensus(mod: Mod): Crew | undefined {
  const crew = mod.crews.fresh();
  if (crew === undefined || crew.phase === "lobby") return crew;
  crew.phase = "ending";
  if (crew.campaign === undefined) return crew;
  if (isReviving(mod, crew) && crew.bots().some((bot) => hasDied(bot))) crew.campaign.touch();
  for (const { client, round } of mod.players.known) {
    // `SavePlayers` makes a player who lives on as a husk that husk's owner.
    if (round.home !== undefined && client.Character?.IsHusk === true) crew.drop(round.home);
  }
  return crew;
}

function settleHome(crew: Crew, home: Member): void {
  // `SavePlayers` took an idle home for a bot, and stored on its info what belongs in its record.
  home.info.InventoryData = undefined;
  home.info.HealthData = undefined;
  home.info.OrderData = undefined;
  // The mirror can hand a bot's money to someone who became a home while the mod was off.
  bank(crew, home);
  // Save-and-quit pays after `SavePlayers` has copied the wallets. A round without a switch is left as it is.
  const body = crew.phase === "ending" && crew.switched ? livingBody(home) : undefined;
  if (body !== undefined && home.record !== undefined) home.record.WalletData = body.Wallet.Save();
}

function settleBot(crew: Crew, bot: Member, reviving: boolean): void {
  collect(bot);
  if (crew.phase !== "ending") return;
  const died = hasDied(bot);
  const fate = fateOf({ died, removed: bot.body?.Removed ?? died }, reviving);
  if (fate === "leaves") {
    if (died || bot.benched) crew.manager.RemoveCharacterInfo(bot.info);
    crew.drop(bot);
    depart(crew, bot);
  } else if (fate !== "stays") {
    revive(crew, bot, fate === "returns-with-items");
  }
}

/** Makes the game's stores hold what should be saved. Doing it again changes nothing but newly paid money. */
export function settle(mod: Mod, crew: Crew, campaign: Campaign): void {
  for (const record of campaign.game.characterData) {
    const home = crew.byInfo.get(record.CharacterInfo.ID);
    if (home?.record !== undefined) home.record = record;
  }
  const reviving = isReviving(mod, crew);
  for (const member of crew.members) {
    if (!campaign.newer && member.account === undefined) settleBot(crew, member, reviving);
    else if (!campaign.newer) settleHome(crew, member);
    stamp(crew, member);
  }
}
