import type { Tagging } from "../../core/following";
import { liveList } from "../../platform/api";
import { carryThrough } from "../../platform/steps";

/** A name by which a running event knows a body, such as `triggerer_player`. */
export interface EventTag {
  readonly event: ScriptedEvent;
  readonly tag: Identifier;
  readonly plot: Tagging["plot"];
}

export function tagsOn(manager: EventManager, body: Character): EventTag[] {
  const found: EventTag[] = [];
  for (const event of manager.ActiveEvents) {
    if (!LuaUserData.HasMember(event, "Targets")) continue;
    const tags: Identifier[] = [];
    for (const [tag, targets] of event.Targets) if (targets.includes(body)) tags.push(tag);
    if (tags.length === 0) continue;
    const side = tags.some(({ Value }) => Value === "anytraitor") ? "theirs" : "another's";
    const plot = LuaUserData.HasMember(event, "Traitor") ? side : "none";
    for (const tag of tags) found.push({ event, tag, plot });
  }
  return found;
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
