import { numbersOf } from "../../src/platform/api";
import type { Deeds, Question } from "../world/deeds";
import { afflict, bodyOf, prefab } from "./events";
import { campaign, clients, collect, expose, Game, globals, id, liveList, session, statics } from "./game";
import type { Body, Outgoing } from "./game";
import { memory } from "./memory";
import { clientAt, packetOf, send } from "./players";
import { dutyOf, RealPosts, spawnItem } from "./posts";
import { markedItems } from "./observe";

const RECIPE = "heavywrench";
/** The first talent of a mechanic. */
const TALENT = "salvagecrew";
/** It drifts towards this by itself. */
const NEUTRAL_KARMA = 50;

export function levelKarma(): void {
  for (const client of clients()) client.Karma = NEUTRAL_KARMA;
}

export function answer(...words: (string | number | boolean)[]): void {
  memory.output.console.push(`(seen) ${words.map((word) => tostring(word)).join(" ")}`);
}

export function activeEvents(): any[] {
  return collect(session().EventManager.ActiveEvents);
}

export function activate(name: string): any {
  const event = prefab("Event", name).CreateInstance(0);
  session().EventManager.ActivateEvent(event);
  return event;
}

/** As `ServerEntityEventManager` hands over a client's event. */
function sendEvent(
  seat: number,
  to: any,
  type: string,
  kind: string,
  write: (message: Outgoing) => void,
): void {
  const kinds = numbersOf(`Barotrauma.${type}+EventType`);
  const packet = packetOf(clientAt(seat), (message) => {
    message.WriteRangedInteger(kinds[kind] ?? kinds.MinValue, 0, Object.keys(kinds).length - 1);
    write(message);
  });
  to.ServerEventRead(packet, clientAt(seat));
}

function roleOf(body: Body): string[] {
  const tags: string[] = [];
  for (const event of activeEvents()) {
    for (const [tag] of event.Targets as LuaMap<Identifier>)
      if (collect(event.GetTargets(tag)).includes(body)) tags.push(tag.Value);
  }
  return [...(body.IsTraitor ? ["traitor!"] : []), ...tags.sort()];
}

function mindOf({ AIController: ai }: Body): string[] {
  return ai === undefined
    ? ["none"]
    : ["AI", ...ai.ObjectiveManager.CurrentOrders.map((order) => order.Identifier.Value)];
}

export class RealDeeds extends RealPosts implements Deeds {
  private fabricator: any;

  observe(question: Question, mark: number): void {
    const answers = {
      mind: () => mindOf(bodyOf(mark)),
      duty: () => dutyOf(bodyOf(mark)),
      role: () => roleOf(bodyOf(mark)),
      talents: () => [bodyOf(mark).HasTalent(id(TALENT)) === true ? 1 : 0],
      experience: () => [
        campaign().characterData.find((record) => record.CharacterInfo.Salary === mark)?.CharacterInfo
          .ExperiencePoints,
      ],
      crafting: () => [this.fabricator.IsActive],
      blamed: () => [clientAt(mark).Karma < NEUTRAL_KARMA - 0.5],
    };
    answer(...answers[question]());
  }

  dismissOrders(mark: number): void {
    for (const order of bodyOf(mark).CurrentOrders)
      bodyOf(mark).SetOrder(order.GetDismissal(), true, false, true);
  }

  afflict(mark: number, affliction: string): void {
    afflict(bodyOf(mark), affliction, 100);
  }

  grab(grabber: number, mark: number): void {
    const [holder, target] = [bodyOf(grabber), bodyOf(mark)];
    const away = globals.Vector2.__new(2.5, 0);
    holder.TeleportTo(target.WorldPosition);
    holder.SelectCharacter(target);
    target.AnimController.TargetMovement = away;
    holder.AnimController.DragCharacter(target, 1 / 60);
    answer((target.AnimController.TargetMovement as any).X === away.X ? "walks" : "is led");
    holder.DeselectCharacter();
  }

  pickPocket(seat: number, victim: number, how: "drop" | "use"): void {
    const [thief, body] = [clientAt(seat).Character ?? error("no body"), bodyOf(victim)];
    const item = markedItems().find(([mark]) => mark === victim)?.[1];
    thief.TeleportTo(body.WorldPosition);
    if (how === "use") {
      const { length } = memory.output.console;
      sendEvent(seat, item, "Item", "Treatment", (message) => {
        message.WriteUInt16(thief.ID);
        message.WriteByte(0);
      });
      answer(
        memory.output.console.slice(length).some((line) => line.includes("used item")) ? "used" : "kept",
      );
      return;
    }
    const inventory = body.Inventory as any;
    sendEvent(seat, body, "Character", "InventoryState", (message) => {
      message.WriteByte(0);
      message.WriteByte(inventory.Capacity);
      for (const slot of $range(0, inventory.Capacity - 1)) {
        const items = collect<any>(inventory.GetItemsAt(slot)).filter((each) => each !== item);
        message.WriteRangedInteger(items.length, 0, statics("Inventory").MaxPossibleStackSize);
        for (const each of items) message.WriteUInt16(each.ID);
      }
    });
  }

  chooseTalent(seat: number, mark: number): void {
    (bodyOf(mark).Info as any).AdditionalTalentPoints = 1;
    sendEvent(seat, bodyOf(mark), "Character", "UpdateTalents", (message) => {
      message.WriteUInt16(1);
      message.WriteUInt32(globals.TalentPrefab.TalentPrefabs[TALENT].UintIdentifier);
    });
  }

  permitBotTalents(seat: number): void {
    clientAt(seat).GivePermission(globals.ClientPermissions.ManageBotTalents);
    if (memory.live === true) Game.Server.UpdateClientPermissions(clientAt(seat));
  }

  giveTalent(mark: number, talent: string): void {
    bodyOf(mark).GiveTalent(globals.TalentPrefab.TalentPrefabs[talent], true);
  }

  /** It has no power, so it stays at it. */
  craft(mark: number): void {
    expose("Items.Components.Fabricator", "Method", "StartFabricating");
    const body = bodyOf(mark);
    const fabricator = spawnItem("fabricator", body).GetComponentString("Fabricator");
    const [recipe] = Object.values<any>(globals.ItemPrefab.GetItemPrefab(RECIPE).FabricationRecipes);
    for (const { FirstMatchingPrefab, Amount } of collect<any>(recipe.RequiredItems)) {
      for (const _ of $range(1, Amount))
        fabricator.InputContainer.Inventory.TryPutItem(spawnItem(FirstMatchingPrefab, body), undefined);
    }
    fabricator.Item.TryInteract(body, false, true);
    fabricator.StartFabricating(recipe, body, true);
    this.fabricator = fabricator;
  }

  explode(attacker: number, victim: number, kills: boolean): void {
    const body = bodyOf(victim);
    const explosion = statics("Explosion").__new(40, 0, kills ? 2000 : 2, 0, 0, 0, 0);
    levelKarma();
    // Alone in open water, so that nobody else is hit.
    const from = body.WorldPosition;
    body.TeleportTo(globals.Vector2.__new(from.X, (from.Y as number) - 3000));
    explosion.Explode(body.AnimController.MainLimb.WorldPosition, undefined, bodyOf(attacker));
    body.TeleportTo(from);
  }

  cast(mark: number, tag: string): void {
    activate("testtoll").AddTarget(id(tag), bodyOf(mark));
  }

  plot(seat: number, victim: number): void {
    expose("TraitorManager", "Method", "CreateTraitorEvent");
    Game.Server.TraitorManager.CreateTraitorEvent(
      session().EventManager,
      prefab("Event", "testplot"),
      clientAt(seat),
    );
    activeEvents().pop().AddTarget(id("victim"), bodyOf(victim));
  }

  expel(name: string, how: string): void {
    const { BanList: bans } = Game.ServerSettings;
    Game.Server[how](name, "test");
    expose("Networking.BanList", "Field", "bannedPlayers");
    liveList("Networking.BannedPlayer", () => bans.bannedPlayers).Clear();
    bans.Save();
  }

  resetSalaries(seat: number): void {
    send(clientAt(seat), "RESET_REWARD_DISTRIBUTION");
  }

  letPlayersControlHusks(): void {
    Game.EnableControlHusk(true);
  }
}
