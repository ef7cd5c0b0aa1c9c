import { ORDERS } from "../world/deeds";
import type { Setting, Sighting, Station } from "../world/deeds";
import { bodyOf, prefab, RealEvents } from "./events";
import { collect, expose, globals, Hook, id, LuaUserData, statics } from "./game";
import type { Body } from "./game";
import { memory } from "./memory";
import { isA } from "./reach";

const STATIONS: readonly Station[] = ["helm", "reactor", "turret"];
const TAGS = { helm: "primarynavterminal", reactor: "reactor", turret: "turret" };
const PARTS = { helm: "Steering", reactor: "Reactor", turret: "Turret" };

export function spawnItem(name: unknown, beside: Body): any {
  const kind = typeof name === "string" ? globals.ItemPrefab.GetItemPrefab(name) : name;
  const item = globals.Item.__new(kind, beside.Position, beside.Submarine);
  // Or a real client never hears of it.
  if (memory.live === true)
    globals.Entity.Spawner.CreateNetworkEvent(statics("EntitySpawner+SpawnEntity").__new(item));
  return item;
}

function vector(x: number, y: number): any {
  return globals.Vector2.__new(x, y);
}

function partOf(station: Station): any {
  const tag = id(TAGS[station]);
  const items = globals.Submarine.MainSub.GetItems(false) as any[];
  return items.find((item) => item.HasTag(tag) === true).GetComponentString(PARTS[station]);
}

/** What a player uses: for a turret, its periscope. */
function deviceOf(station: Station): any {
  const { Item: item } = partOf(station);
  return station === "turret" ? item.FindController().Item : item;
}

export function orderFor(station: Station, giver: Body | undefined): any {
  const [kind, part] = [prefab("Order", ORDERS[station]), partOf(station)];
  const option = id({ helm: "maintainposition", reactor: "powerup", turret: "" }[station]);
  return statics("Order").__new(kind, option, part.Item, part, giver, false).WithManualPriority(3);
}

export function orderMessages(): any {
  LuaUserData.RegisterType("Barotrauma.Networking.OrderChatMessage");
  return statics("Networking.OrderChatMessage");
}

export function dutyOf({ AIController: ai }: any): string[] {
  const { Objectives, ForcedOrder: forced } = ai?.ObjectiveManager ?? { Objectives: [] };
  const own = (name: string): any[] =>
    (Objectives as any[]).filter((each) => each.Identifier.Value === name && each.Abandon === false);
  const held = own("crewswap.work").map((each) => each.GetTarget().Item);
  const posts = STATIONS.filter((station) => held.includes(deviceOf(station)));
  const waits = forced === undefined ? own("crewswap.wait").length > 0 : isA(forced, "AIObjectiveGoTo");
  const duties = [...posts, ...(waits ? ["wait"] : [])];
  return duties.length === 0 ? ["none"] : duties;
}

function putBeside(body: Body, { WorldPosition, CurrentHull }: any): void {
  const floor = (CurrentHull.WorldRect.Y as number) - (CurrentHull.WorldRect.Height as number);
  body.TeleportTo(vector(WorldPosition.X, floor + 110));
}

function spawnSuit(beside: Body): any {
  const suit = spawnItem("divingsuit", beside);
  suit.OwnInventory.TryPutItem(spawnItem("oxygentank", beside), undefined);
  return suit;
}

function hulls(): any[] {
  return globals.Submarine.MainSub.GetHulls(false);
}

/** Devices, and what can befall a body that has been left. */
export class RealPosts extends RealEvents {
  private monster: any;

  standAt(mark: number, station: Station | "nothing"): void {
    const body = bodyOf(mark);
    body.SelectedItem = undefined;
    if (station === "nothing") return;
    const device = deviceOf(station);
    putBeside(body, device);
    this.frames = 60;
    this.afterwards = () => device.TryInteract(body, false, true);
  }

  wearSuit(mark: number): void {
    const body = bodyOf(mark);
    const suit = spawnSuit(body);
    if (!body.Inventory.TryPutItem(suit, undefined, [globals.InvSlotType.OuterClothes]))
      error("the suit does not fit");
  }

  supply(mark: number, what: "suit" | "knife"): void {
    const body = bodyOf(mark);
    if (what === "suit") spawnSuit(body);
    else body.Inventory.TryPutItem(spawnItem("divingknife", body), undefined, [globals.InvSlotType.Any]);
  }

  orderTo(mark: number, station: Station): void {
    bodyOf(mark).SetOrder(orderFor(station, undefined), true, false, true);
  }

  orderToAttack(giver: number, mark: number): void {
    const order = statics("Order").__new(
      prefab("Order", "assaultenemy"),
      id(""),
      undefined,
      undefined,
      bodyOf(giver),
      false,
    );
    bodyOf(mark).SetOrder(order.WithManualPriority(3), true, false, true);
  }

  /** What the two `ServerEventRead`s set. */
  setDevice(mark: number, setting: Setting): void {
    expose("Items.Components.Reactor", "Property", "LastUser");
    const [helm, reactor] = [partOf("helm"), partOf("reactor")];
    if (setting === "steer by hand") {
      helm.AutoPilot = false;
      helm.SteeringInput = vector(-20, 10);
    } else if (setting === "autopilot to the end") {
      helm.AutoPilot = true;
      helm.MaintainPos = false;
      helm.LevelEndSelected = true;
    } else {
      reactor.LastUser = bodyOf(mark);
      reactor.PowerOn = setting !== "reactor off";
      reactor.AutoTemp = false;
      reactor.TargetFissionRate = 12;
      reactor.TargetTurbineOutput = 34;
    }
  }

  carry(mark: number, to: "reactor" | "helm" | "sea"): void {
    const { WorldPosition: sub } = globals.Submarine.MainSub;
    if (to === "sea") bodyOf(mark).TeleportTo(vector(sub.X, (sub.Y as number) - 1200));
    else putBeside(bodyOf(mark), deviceOf(to));
    this.frames = 60;
  }

  private spawnCrawler(at: unknown): void {
    this.monster = globals.Character.Create(id("crawler"), at, "crawler");
    this.monster.AIController.Enabled = false;
    this.monster.CharacterHealth.Unkillable = true;
  }

  /** Fire, water and foul air are kept up on every frame, since the crew and the submarine work against them. */
  endanger(mark: number, danger: "fire" | "flood" | "crawler" | "no air"): void {
    const { CurrentHull: room, WorldPosition: at } = bodyOf(mark) as any;
    const { X: left, Width: width } = room.WorldRect as { X: number; Width: number };
    const farSide = vector(at.X > left + width / 2 ? left + 60 : left + width - 60, at.Y);
    if (danger === "crawler") {
      this.spawnCrawler(farSide);
      return;
    }
    Hook.Add("think", "agent.danger", () => {
      if (danger === "flood") room.WaterVolume = room.Volume;
      else if (danger === "no air") room.Oxygen = 0;
      else if ((room.FireSources as unknown[]).length === 0) globals.FireSource.__new(at, room);
    });
  }

  endDangers(): void {
    Hook.Add("think", "agent.danger", () => undefined);
    if (this.monster !== undefined) globals.Entity.Spawner.AddEntityToRemoveQueue(this.monster);
    this.monster = undefined;
    for (const hull of hulls()) {
      for (const fire of hull.FireSources as any[]) fire.Remove();
      if (hull.IsWetRoom === false) hull.WaterVolume = 0;
      hull.Oxygen = hull.Volume;
    }
  }

  showTarget(): void {
    const { Item: gun, RotationLimits: arc, BaseRotation: base } = partOf("turret");
    const angle = math.rad((base as number) + ((arc.X as number) + (arc.Y as number)) / 2 - 90);
    const { X: x, Y: y } = gun.WorldPosition as { X: number; Y: number };
    this.spawnCrawler(vector(x + 900 * Math.cos(angle), y - 900 * Math.sin(angle)));
  }

  /** The stage leaves the submarine unstocked. */
  loadTurret(): void {
    const { Item: gun } = partOf("turret");
    const ammunition =
      gun.Prefab.Identifier.Value === "railgun"
        ? "railgunshell"
        : `${gun.Prefab.Identifier.Value as string}ammobox`;
    for (const loader of collect<any>(gun.linkedTo)) {
      const kind = globals.ItemPrefab.GetItemPrefab(ammunition);
      loader.OwnInventory?.TryPutItem(globals.Item.__new(kind, loader.Position, loader.Submarine), undefined);
    }
    for (const item of globals.Submarine.MainSub.GetItems(false) as any[]) {
      if (item.HasTag(id("supercapacitor")) === true) item.GetComponentString("PowerContainer").Charge = 1e6;
    }
  }

  knockOver(mark: number): void {
    bodyOf(mark).SetStun(0.9, true, true);
  }

  protected sightings(mark: number): Record<Sighting, () => (string | number | boolean)[]> {
    const body = (): any => bodyOf(mark);
    const round = (value: number): number => Math.floor(value + 0.5);
    return {
      place: () => [round(body().Position.X), round(body().Position.Y)],
      using: () => [STATIONS.find((station) => deviceOf(station) === body().SelectedItem) ?? "nothing"],
      suited: () => [body().GetEquippedItem(id("diving")) !== undefined],
      vitality: () => [round(body().HealthPercentage)],
      gap: () => [round(globals.Vector2.Distance(body().WorldPosition, this.monster.WorldPosition))],
      ammunition: () => {
        const boxes = collect<any>(partOf("turret").Item.linkedTo).flatMap((loader) =>
          collect<any>(loader.ContainedItems),
        );
        return [boxes.reduce<number>((sum, box) => sum + (box.Condition as number), 0)];
      },
      devices: () => {
        const [helm, reactor] = [partOf("helm"), partOf("reactor")];
        const course = helm.LevelEndSelected === true ? "end" : "elsewhere";
        return [
          helm.AutoPilot === true ? `autopilot ${course}` : `by hand ${round(helm.SteeringInput.X)}`,
          reactor.PowerOn === true ? "on" : "off",
          reactor.AutoTemp === true ? "automatic" : `at ${round(reactor.TargetTurbineOutput)}`,
        ];
      },
    };
  }
}
