import { accountOf } from "../world/world";
import type { Sabotage } from "../world/world";
import { campaign, characters, collect, expose, globals, id, liveList, session, statics } from "./game";
import type { Body } from "./game";
import { clientAt, newInfo } from "./players";
import { isCrew, markedItems, strengthOf } from "./observe";
import { stage } from "./stage";

expose("MultiPlayerCampaign", "Field", "characterData");
expose("GameSession", "Field", "missions");
expose("ConversationAction", "Field", "lastActiveAction");

export function bodyOf(mark: number): Body {
  return (
    characters().find((body) => isCrew(body) && body.Info?.Salary === mark && !body.IsHusk) ??
    error(`${mark} has no body`)
  );
}

export function infoOf(mark: number): any {
  return (
    collect(session().CrewManager.GetCharacterInfos(true)).find((info) => info.Salary === mark) ??
    bodyOf(mark).Info
  );
}

export function prefab(kind: string, name: string): any {
  return globals[`${kind}Prefab`].Prefabs[name];
}

export function afflict(body: Body, name: string, strength: number): void {
  body.CharacterHealth.ApplyAffliction(undefined, prefab("Affliction", name).Instantiate(strength));
}

/** What the game world, or another mod, does to the crew. */
export class RealEvents {
  /** How many more frames the last action needs. */
  frames = 0;
  afterwards: (() => void) | undefined;

  kill(mark: number): void {
    bodyOf(mark).Kill(globals.CauseOfDeathType.Unknown, undefined, false, true);
  }

  killAsHusk(mark: number): void {
    afflict(bodyOf(mark), "huskinfection", 95);
    // The infection listens for the death only once it has been updated.
    this.frames = 5;
    this.afterwards = () => {
      this.kill(mark);
    };
  }

  despawn(mark: number): void {
    bodyOf(mark).DespawnNow(true);
  }

  removeBody(mark: number): void {
    globals.Entity.Spawner.AddEntityToRemoveQueue(bodyOf(mark));
  }

  removeFromCrew(mark: number): void {
    session().CrewManager.RemoveCharacter(bodyOf(mark), true, true);
  }

  setAsleep(mark: number, asleep: boolean): void {
    const body = bodyOf(mark);
    if (asleep) afflict(body, "testsleep", 100);
    else body.CharacterHealth.ReduceAfflictionOnAllLimbs(id("testsleep"), 100);
  }

  scratch(mark: number): void {
    afflict(bodyOf(mark), "testscratch", 10);
  }

  order(mark: number): void {
    const orders = globals.XElement.Parse(
      '<orders><order id="fixleaks" priority="3" targettype="0" /></orders>',
    );
    globals.CharacterInfo.ApplyOrderData(bodyOf(mark), orders);
  }

  attack(attacker: number, victim: number): void {
    const body = bodyOf(victim);
    const attack = statics("Attack").__new(0.5, 0, 0, 0, 0, 0);
    body.ApplyAttack(
      bodyOf(attacker),
      body.WorldPosition,
      attack,
      1,
      globals.Vector2.Zero,
      false,
      body.AnimController.MainLimb,
      0,
    );
  }

  retainExperience(mark: number, points: number): void {
    bodyOf(mark).AddAbilityFlag(globals.AbilityFlags.RetainExperienceForNewCharacter);
    infoOf(mark).SetExperience((infoOf(mark).ExperiencePoints as number) + points);
  }

  ruinKarma(seat: number): void {
    clientAt(seat).Karma = 10;
  }

  converse(open: boolean): void {
    for (const [, action] of statics("ConversationAction").lastActiveAction as LuaMap)
      action.SelectedOption = 0;
    if (!open) return;
    session().EventManager.ActivateEvent(prefab("Event", "testconversation").CreateInstance(0));
    this.frames = 10;
  }

  moveItem(mark: number, to: number): void {
    const item = markedItems().find(([each]) => each === mark)?.[1] ?? error(`item ${mark} is nowhere`);
    item.Drop(undefined);
    const isLocker = (each: any): boolean =>
      each.Submarine === globals.Submarine.MainSub &&
      each.HasTag(id("locker")) === true &&
      each.OwnInventory?.CanBePut(item) === true;
    const inventory =
      to === 0
        ? (globals.Item.ItemList as any[]).find((each) => isLocker(each)).OwnInventory
        : bodyOf(to).Inventory;
    if (inventory.TryPutItem(item, undefined, [globals.InvSlotType.Any]) !== true)
      error(`item ${mark} does not fit`);
  }

  moveMoney(from: number, to: number, amount: number): void {
    const walletOf = (mark: number): any => (mark === 0 ? campaign().Bank : bodyOf(mark).Wallet);
    walletOf(from).Deduct(amount);
    walletOf(to).Give(amount);
  }

  setSalary(mark: number, percent: number): void {
    bodyOf(mark).Wallet.SetRewardDistribution(percent);
  }

  completeMission(): void {
    const here = campaign().Map.CurrentLocation;
    const mission = prefab("Mission", "testmission").Instantiate([here, here], globals.Submarine.MainSub);
    liveList("Mission", () => session().missions).Add(mission);
    mission.Start(globals.Level.Loaded);
  }

  sabotage(kind: Sabotage, mark: number): void {
    const info = infoOf(mark);
    const enlist = (character: any): void => {
      const bots = globals.XElement.Parse("<bots/>");
      bots.Add(character);
      session().CrewManager.AddCharacterElements(bots);
    };
    stage.beforeWriting = () => {
      const record = campaign().GetCharacterData(info);
      if (kind === "drop bot") session().CrewManager.RemoveCharacterInfo(info);
      else if (kind === "unsaveable bot") info.Remove();
      else if (kind === "add stranger")
        enlist(newInfo({ mark: 999, name: "Stranger", job: "assistant", money: 0 }).Save(undefined));
      else if (kind === "double bot" || kind === "list home") {
        const copy = info.Save(undefined);
        copy.Add(globals.XElement.Parse(tostring(info.HealthData)));
        enlist(copy);
      } else {
        const records = liveList("CharacterCampaignData", () => campaign().characterData);
        records.Remove(record);
        if (kind === "drop home") return;
        const moved = record.Save();
        moved.SetAttributeValue(globals.XName.Get("accountid"), accountOf(99));
        records.Add(statics("CharacterCampaignData").__new(moved));
      }
    };
  }
}

/** Someone who is unconscious stops breathing, and a scenario may wait longer than they would live. */
export function keepSleepersAlive(): void {
  for (const body of characters()) {
    if (!body.IsUnconscious || body.IsDead || strengthOf(body, "testsleep") === 0) continue;
    body.Oxygen = 100;
    body.CharacterHealth.ReduceAfflictionOnAllLimbs(id("oxygenlow"), 100);
  }
}
