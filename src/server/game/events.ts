import type { Tagging } from "../../core/following";
import { liveList } from "../../platform/api";
import { carryThrough } from "../../platform/steps";

/** A name by which a running event knows a body, such as `triggerer_player`. */
export interface EventTag {
  readonly event: ScriptedEvent;
  readonly tag: Identifier;
  /** As they were read, less those whom `untag` has taken it from. */
  bearers: Character[];
}

/** Every tag of every running event. */
export function readTags(manager: EventManager): EventTag[] {
  const found: EventTag[] = [];
  for (const event of manager.ActiveEvents) {
    if (!LuaUserData.HasMember(event, "Targets")) continue;
    for (const [tag, bearers] of event.Targets) found.push({ event, tag, bearers });
  }
  return found;
}

export function tagsOn(body: Character, all: readonly EventTag[]): EventTag[] {
  const found: EventTag[] = [];
  for (const each of all) if (each.bearers.includes(body)) found.push(each);
  return found;
}

/** Whose traitor event has given one of a body's tags, if one has. */
export function plotOf({ event }: EventTag, all: readonly EventTag[]): Tagging["plot"] {
  if (!LuaUserData.HasMember(event, "Traitor")) return "none";
  return all.some((each) => each.event === event && each.tag.Value === "anytraitor") ? "theirs" : "another's";
}

/** `GetTargets` hands out the event's cache of the list. */
export function untag(tagged: EventTag, body: Character): void {
  const { event, tag } = tagged;
  tagged.bearers = tagged.bearers.filter((each) => each !== body);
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
