import { itemTag, MOST_MARKS } from "../world/world";
import { campaign, campaignIfAny, clients, expose, Game, globals, Hook, patch, statics, Timer } from "./game";
import type { Body } from "./game";
import { nameKit, watchGear } from "./gear";
import { memory } from "./memory";
import { enter, newInfo, seatOf, shape, simulatedClients } from "./players";

export const stage = { roundsStarted: 0, beforeWriting: undefined as (() => void) | undefined };

function endow(body: Body): void {
  if (memory.measuring !== true && (body.Info?.Salary ?? MOST_MARKS) < MOST_MARKS) nameKit();
  const person = memory.endowments[body.Info?.Salary ?? 0];
  if (person === undefined) return;
  memory.endowments[person.mark] = undefined;
  const item = globals.Item.__new(globals.ItemPrefab.GetItemPrefab("steel"), body.Position, body.Submarine);
  item.AddTag(itemTag(person.mark));
  // As `Job.GiveJobItems` does, or a real client never hears of it.
  if (memory.live === true)
    globals.Entity.Spawner.CreateNetworkEvent(statics("EntitySpawner+SpawnEntity").__new(item));
  body.Inventory.TryPutItem(item, undefined, [globals.InvSlotType.Any]);
  if (campaignIfAny() !== undefined) body.Wallet.Give(person.money);
}

/** Takes the chance out of the game, and most of the time out of starting a round. It changes no crew logic. */
export function setStage(): void {
  expose("MultiPlayerCampaign", "Property", "NextLevel");
  if (memory.measuring !== true) {
    watchGear();
    for (const [type, method] of [
      ["Level", "SpawnNPCs"],
      ["Level", "SpawnCorpses"],
      ["AutoItemPlacer", "SpawnItems"],
    ] as const) {
      patch(type, method, "Before", (_, call) => {
        call.skip();
      });
    }
  }
  // What is dropped at an outpost stays there, and a scenario counts on finding it aboard.
  patch("Level", "ShouldSpawnCrewInsideOutpost", "After", (_, call) => {
    call.answer(false);
  });
  patch("CampaignMode", "GetLeavingSub", "After", (_, call) => {
    call.answer(globals.Submarine.MainSub);
  });
  patch(
    "Networking.ChatMessage",
    "ApplyDistanceEffect",
    "Before",
    (_, call) => {
      call.answer(call.get("message"));
      call.skip();
    },
    [
      "System.String",
      "Barotrauma.Networking.ChatMessageType",
      "Barotrauma.Character",
      "Barotrauma.Character",
    ],
  );
  // The address of a simulated player cannot be read back from a save, and that of a real one can.
  patch("CharacterCampaignData", "IsDuplicate", "After", (record, call) => {
    call.answer(record.AccountId.StringRepresentation === call.get("other").AccountId.StringRepresentation);
  });
  patch("EventManager", "CreateEvents", "Before", (_, call) => {
    call.skip();
  });
  // Save-and-quit is offered at outposts only, so a transition leads back to the outpost unless told otherwise.
  patch("Networking.GameServer", "StartGame", "Before", () => {
    const current = campaignIfAny();
    if (current === undefined || memory.nextLevel !== "outpost") return;
    current.Map.SelectLocation(-1);
    current.NextLevel = current.Map.CurrentLocation.LevelData;
  });
  // A real client answers each start with its character. These answer only when the server has none to spawn.
  patch("MultiPlayerCampaign", "AssignClientCharacterInfos", "After", () => {
    for (const client of simulatedClients()) {
      const person = memory.made[seatOf(client)];
      const usable =
        client.CharacterInfo?.PermanentlyDead === false ||
        campaign().GetClientCharacterData(client) !== undefined;
      if (person !== undefined && !usable) client.CharacterInfo = newInfo(person);
    }
  });
  patch("Networking.GameServer", "AssignBotJobs", "After", (_, call) => {
    const team = call.get("teamID") === globals.CharacterTeamType.Team2 ? 2 : 1;
    const people = memory.newBots.filter((person) => (person.team ?? 1) === team);
    (call.get("bots") as any[]).forEach((info, index) =>
      shape(info, people[index] ?? error("too many bots")),
    );
  });
  patch("Networking.GameServer", "AssignJobs", "After", () => {
    for (const client of clients()) {
      if (client.CharacterInfo !== undefined)
        client.AssignedJob = globals.JobVariant.__new(client.CharacterInfo.Job.Prefab, 0);
    }
  });
  patch("Character", "GiveJobItems", "After", endow);
  patch("Mission", "DistributeExperienceToCrew", "Before", (_, call) => {
    call.set("experienceGain", globals.Int32.__new(100));
  });
  patch("Mission", "DistributeRewardsToCrew", "Before", (_, call) => {
    call.set("totalReward", globals.Int32.__new(1000));
  });
  patch("CampaignMode", "HandleSaveAndQuit", "Before", () => {
    stage.beforeWriting?.();
    stage.beforeWriting = undefined;
  });
  Hook.Add("roundStart", "agent", () => {
    stage.roundsStarted += 1;
    memory.roundStartedAt = Timer.GetTime();
    Timer.Wait(() => {
      for (const client of simulatedClients())
        if (memory.slow[seatOf(client)] !== true && Game.RoundStarted) enter(client);
    }, 0);
  });
}
