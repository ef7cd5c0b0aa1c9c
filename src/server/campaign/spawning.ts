import { log } from "../../platform/log";
import { argument } from "../../platform/platform";
import { isActive } from "../activity";
import type { Mod } from "../mod";
import { isOrphan } from "./import";
import { payOut } from "./wallets";

/** What `GameServer.StartGame` does for a player's body. */
function equipHome(record: CharacterCampaignData, body: Character): void {
  record.ApplyHealthData(body);
  if (record.HasItemData) record.SpawnInventoryItems(body, body.Inventory);
  record.ApplyOrderData(body);
  record.ApplyWalletData(body);
  record.HasSpawned = true;
  // `StartGame` throws on a home that has this flag and, after a death, no inventory.
  record.CharacterInfo.StartItemsGiven = false;
}

/** The start of a campaign round: bots get their wallets, and absent players' homes report for work. */
export function installSpawning(mod: Mod): void {
  const startOver = mod.platform.timer("saving", "start over", 0.1, () => {
    const path = mod.crews.peek()?.campaign?.savePath();
    if (path === undefined) return;
    log("this round began from an unsaved one: loading the last save");
    Game.EndGame();
    Game.LoadCampaign(path);
  });

  mod.platform.patch({
    feature: "absentees",
    type: "CrewManager",
    method: "InitRound",
    before: () => {
      const crew = mod.crews.fresh();
      if (crew?.campaign === undefined) return;
      // Only if the patch on `TryStartGame` has failed.
      if (crew.campaign.isTouched()) startOver();
      if (mod.settings.absent !== "work" || !isActive(mod, crew)) return;
      for (const home of crew.homes()) {
        const { info, record } = home;
        if (record === undefined || record.HasSpawned || info.PermanentlyDead || isOrphan(home)) continue;
        // With this flag and no inventory, the game spawns it bare; without the flag, with a job kit.
        info.StartItemsGiven = record.HasItemData;
        crew.manager.AddCharacterInfo(info);
        home.listed = true;
      }
    },
  });

  mod.platform.patch({
    feature: "wallets",
    type: "CrewManager",
    method: "InitializeCharacter",
    after: (_, call) => {
      const body = argument(call, "character") as Character;
      const crew = mod.crews.peek();
      const member = body.Info && crew?.byInfo.get(body.Info.ID);
      if (crew === undefined || member === undefined) return;
      mod.signals.resync();
      if (member.record !== undefined) equipHome(member.record, body);
      else if (isActive(mod, crew)) payOut(crew, member, body);
    },
  });
}
