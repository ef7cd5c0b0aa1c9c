import { staticsOf } from "../../platform/api";

// A duty is the AI's forced order. `CharacterInfo.SaveOrderData` and clients know only of a character's own orders,
// and a Lua reload leaves it be.

const MARK = "crewswap.duty";
/** Just above `AIObjectiveManager.HighestOrderPriority`, and below every emergency. */
const POST_PRIORITY = 71;
/** As for the game's "Wait" order. */
const CLOSE_ENOUGH = 100;

const identifiers = new LuaMap<string, Identifier>();

function named(text: string): Identifier {
  let found = identifiers.get(text);
  if (found === undefined) identifiers.set(text, (found = Identifier.__new(text)));
  return found;
}

export interface Post {
  /** What the body stands at. */
  readonly station: ItemComponent;
  /** Whose `CrewAIOperate` it runs there. */
  readonly operated: ItemComponent;
}

export function suitOf(body: Character): Item | undefined {
  return body.GetEquippedItem(named("deepdiving"));
}

function turretPost(periscope: Item): Post | undefined {
  const station = periscope.GetComponentString("Controller") as Controller | undefined;
  const gun = station?.GetFocusTarget();
  // Searchlights and cameras are aimed in the same way.
  const operated = gun?.HasTag(named("turret")) === true ? gun.GetComponentString("Turret") : undefined;
  return station && operated && { station, operated };
}

/**
 * `CrewAIOperate` of the helm turns the autopilot on, and that of the reactor starts it, so a part that changes
 * nothing is operated in their place. A body that also waits operates its suit: unless it is the order itself,
 * `AIObjectiveOperateItem.GetPriority` gives up any part of a device that a player has set.
 */
export function postAt(device: Item, suit: Item | undefined): Post | undefined {
  if (device.HasTag(named("periscope"))) return turretPost(device);
  const isHelm = device.HasTag(named("navterminal"));
  if (!isHelm && !device.HasTag(named("reactor"))) return undefined;
  const station = device.GetComponentString(isHelm ? "Steering" : "Reactor");
  const operated = suit
    ? suit.GetComponentString("Wearable")
    : device.GetComponentString(isHelm ? "Sonar" : "ConnectionPanel");
  return station && operated && { station, operated };
}

/** It is listed among the AI's own objectives, where `IsItemOperatedByAnother` looks, so other bots keep off. */
export function operate(body: Character, manager: AIObjectiveManager, post: Post): AIObjectiveOperateItem {
  const kind = staticsOf("AIObjectiveOperateItem");
  const work = kind.__new(post.operated, body, manager, named(MARK), false, undefined, true, post.station);
  work.Repeat = true;
  work.OverridePriority = POST_PRIORITY;
  manager.AddObjective(work);
  return work;
}

/** A waiting bot keeps its gear on, and fights only from where it stands. */
export function waitHere(body: Character, manager: AIObjectiveManager): AIObjective {
  const spot = staticsOf("OrderTarget").__new(body.WorldPosition, body.CurrentHull);
  const wait = staticsOf("AIObjectiveGoTo").__new(spot, body, manager, true, true, 1, CLOSE_ENOUGH);
  wait.IsWaitOrder = true;
  wait.AllowGoingOutside = true;
  wait.SpeakIfFails = false;
  return wait;
}

export function assign(manager: AIObjectiveManager, duty: AIObjective, work?: AIObjectiveOperateItem): void {
  duty.Identifier = named(MARK);
  duty.SourceObjective = work;
  manager.SetForcedOrder(duty);
}

/** A conversation forces an order on its speaker too. */
export function dutyIn({ ForcedOrder: duty }: AIObjectiveManager): AIObjective | undefined {
  return duty?.Identifier.Value === MARK ? duty : undefined;
}

export function stationOf(body: Character | undefined): ItemComponent | undefined {
  const manager = body?.AIController?.ObjectiveManager;
  return manager && dutyIn(manager)?.SourceObjective?.GetTarget();
}

export function relieve(manager: AIObjectiveManager): void {
  const duty = dutyIn(manager);
  if (duty === undefined) return;
  const work = duty.SourceObjective;
  if (work !== undefined) {
    // `OnSelected` would take the abandonment back.
    work.OverridePriority = 0;
    work.Abandon = true;
  }
  manager.SetForcedOrder(undefined);
}

/** In PvP, `CombatMission.CheckTeamCharacters` gives this one to every body that nobody drives. */
export function isFromPlayer(order: Order): boolean {
  return order.Identifier.Value !== "assaultenemy";
}
