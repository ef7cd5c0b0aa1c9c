import type { Tagging } from "../../core/following";
import { liveList } from "../../platform/api";
import { carryThrough } from "../../platform/steps";

/** A name by which a running event knows a body, such as `triggerer_player`. */
export interface EventTag {
  readonly event: ScriptedEvent;
  readonly tag: Identifier;
}

/** Adds each tag of each running event to the list of the body that bears it, if there is such a list. */
export function readTags(manager: EventManager, lists: LuaMap<BodyId, EventTag[]>): void {
  for (const event of manager.ActiveEvents) {
    if (!LuaUserData.HasMember(event, "Targets")) continue;
    for (const [tag, targets] of event.Targets)
      for (const { ID } of targets) lists.get(ID)?.push({ event, tag });
  }
}

/** Whose traitor event has given one of a body's tags, if one has. */
export function plotOf({ event }: EventTag, all: readonly EventTag[]): Tagging["plot"] {
  if (!LuaUserData.HasMember(event, "Traitor")) return "none";
  return all.some((each) => each.event === event && each.tag.Value === "anytraitor") ? "theirs" : "another's";
}

/** `GetTargets` hands out the event's cache of the list. */
export function untag({ event, tag }: EventTag, body: Character): void {
  const type = "Barotrauma.Entity, DedicatedServer";
  const listed = (): Character[] => {
    for (const [each, targets] of event.Targets) if (each === tag) return targets;
    return error("the event has lost a tag", 0);
  };
  carryThrough([listed, () => event.GetTargets(tag)].map((read) => () => liveList(type, read).Remove(body)));
}

/** A client marks as a traitor's the body that it has when it hears this, and shows sabotage for that one only. */
export function remindTraitors(manager: EventManager): void {
  for (const event of manager.ActiveEvents) {
    if (LuaUserData.HasMember(event, "Traitor") && (event as TraitorEvent).Traitor?.Character !== undefined)
      Game.Server.TraitorManager.SendCurrentState(event as TraitorEvent);
  }
}
