import { staticsOf } from "../../platform/api";

// A duty is the AI's forced order. `CharacterInfo.SaveOrderData` and clients know only of a character's own orders,
// and a Lua reload leaves it be.

const [WORK, WAIT] = ["crewswap.work", "crewswap.wait"];
/** Just above and just below `AIObjectiveManager.HighestOrderPriority`. Every emergency is above both. */
const [WORK_PRIORITY, WAIT_PRIORITY] = [71, 69];
/** As for the game's "Wait" order. */
const CLOSE_ENOUGH = 100;

/** The game's constructors and identifiers, which are costly to fetch at each switch. */
interface Kit extends Record<
  "work" | "wait" | "suit" | "helm" | "reactor" | "periscope" | "turret",
  Identifier
> {
  readonly Spot: OrderTargetStatics;
  readonly GoTo: AIObjectiveGoToStatics;
  readonly Operate: AIObjectiveOperateItemStatics;
}

function makeKit(): Kit {
  return {
    Spot: staticsOf("OrderTarget"),
    GoTo: staticsOf("AIObjectiveGoTo"),
    Operate: staticsOf("AIObjectiveOperateItem"),
    work: Identifier.__new(WORK),
    wait: Identifier.__new(WAIT),
    suit: Identifier.__new("deepdiving"),
    helm: Identifier.__new("navterminal"),
    reactor: Identifier.__new("reactor"),
    periscope: Identifier.__new("periscope"),
    turret: Identifier.__new("turret"),
  };
}

let kit: Kit | undefined;

export interface Post {
  /** What the body stands at. */
  readonly station: ItemComponent;
  /** Whose `CrewAIOperate` it runs there. */
  readonly operated: ItemComponent;
}

export function suitOf(body: Character): Item | undefined {
  return body.GetEquippedItem((kit ??= makeKit()).suit);
}

function turretPost(periscope: Item, turret: Identifier): Post | undefined {
  const station = periscope.GetComponentString("Controller") as Controller | undefined;
  const gun = station?.GetFocusTarget();
  // Searchlights and cameras are aimed in the same way.
  const operated = gun?.HasTag(turret) === true ? gun.GetComponentString("Turret") : undefined;
  return station && operated && { station, operated };
}

/**
 * `CrewAIOperate` of the helm turns the autopilot on, and that of the reactor starts it, so a part that changes
 * nothing is operated in their place. A body that also waits operates its suit: unless it is the order itself,
 * `AIObjectiveOperateItem.GetPriority` gives up any part of a device that a player has set.
 */
export function postAt(device: Item, suit: Item | undefined): Post | undefined {
  const tags = (kit ??= makeKit());
  const isHelm = device.HasTag(tags.helm);
  if (!isHelm && !device.HasTag(tags.reactor))
    return device.HasTag(tags.periscope) ? turretPost(device, tags.turret) : undefined;
  const station = device.GetComponentString(isHelm ? "Steering" : "Reactor");
  const operated = suit
    ? suit.GetComponentString("Wearable")
    : device.GetComponentString(isHelm ? "Sonar" : "ConnectionPanel");
  return station && operated && { station, operated };
}

/** A waiting bot keeps its gear on, and fights only from where it stands. */
export function waitHere(body: Character, manager: AIObjectiveManager): AIObjectiveGoTo {
  kit ??= makeKit();
  // A body learns its own room at its first update. A spot in no room is at sea, and the AI would swim out to it.
  const spot = kit.Spot.__new(body.WorldPosition, body.CurrentHull ?? body.AnimController.CurrentHull);
  const wait = kit.GoTo.__new(spot, body, manager, true, true, 1, CLOSE_ENOUGH);
  wait.Identifier = kit.wait;
  wait.IsWaitOrder = true;
  wait.AllowGoingOutside = true;
  wait.SpeakIfFails = false;
  return wait;
}

/**
 * The body works while it can. While the room is unsafe or a player has the device it waits, which also makes it
 * look at the room again. Other bots keep off a device only if the work is both the order and in the AI's own list
 * (`IsItemOperatedByAnother`), and a suit stays on only if the wait is the order (`UnequipUnnecessaryItems`).
 */
export function beginPost(
  body: Character,
  manager: AIObjectiveManager,
  post: Post,
  waitLeads: boolean,
): void {
  const { Operate, work: name } = (kit ??= makeKit());
  const work = Operate.__new(post.operated, body, manager, name, false, undefined, true, post.station);
  const wait = waitHere(body, manager);
  work.Identifier = name;
  work.Repeat = true;
  work.OverridePriority = WORK_PRIORITY;
  work.SourceObjective = wait;
  wait.OverridePriority = WAIT_PRIORITY;
  wait.SourceObjective = work;
  manager.SetForcedOrder(waitLeads ? wait : work);
  manager.AddObjective(work);
  if (!waitLeads) manager.AddObjective(wait);
}

export function stationOf(body: Character | undefined): ItemComponent | undefined {
  const duty = body?.AIController?.ObjectiveManager.ForcedOrder;
  const name = duty?.Identifier.Value;
  const work = name === WAIT ? duty?.SourceObjective : name === WORK ? duty : undefined;
  return (work as AIObjectiveOperateItem | undefined)?.GetTarget();
}

function abandon(objective: AIObjective): void {
  (objective as AIObjectiveGoTo | AIObjectiveOperateItem).OverridePriority = 0;
  objective.Abandon = true;
}

/** A conversation forces an order on its speaker too, and that one stays. */
export function relieve(manager: AIObjectiveManager): void {
  const duty = manager.ForcedOrder;
  const name = duty?.Identifier.Value;
  if (duty === undefined || (name !== WORK && name !== WAIT)) return;
  const partner = duty.SourceObjective;
  manager.SetForcedOrder(undefined);
  if (partner === undefined) return;
  abandon(partner);
  abandon(duty);
  // The AI selects whatever heads its list, and `OnSelected` would take the abandonment back.
  manager.SortObjectives();
}

/** In PvP, `CombatMission.CheckTeamCharacters` orders every body that nobody drives to attack, in nobody's name. */
export function isFromPlayer(order: Order): boolean {
  return order.Identifier.Value !== "assaultenemy" || order.OrderGiver !== undefined;
}
