import { TAG_ELEMENT, TAG_FIELDS } from "../../core/tag";
import type { Tag } from "../../core/tag";
import type { Crew } from "../crew/crew";
import type { Member } from "../crew/member";
import { attribute, child, element, setAttribute } from "../xml";

export function findTag({ info, record }: Member): XElement | undefined {
  return child(info.HealthData, TAG_ELEMENT) ?? child(record?.OrderData, TAG_ELEMENT);
}

export function idIn(holder: XElement | undefined): string | undefined {
  return attribute(child(holder, TAG_ELEMENT), "id");
}

/** `holder` must be new: a field that has no value is not cleared. */
export function writeTagTo(holder: XElement, tag: Tag): XElement {
  for (const field of TAG_FIELDS) {
    const value = tag[field];
    if (value !== undefined && (field !== "wallet" || value !== 0)) setAttribute(holder, field, value);
  }
  return holder;
}

/**
 * Writes a member's tag into XML that the game keeps and saves, and whose unknown children it ignores: a bot's
 * `<health>` and a home's `<orders>`. `SavePlayers` replaces both, so every save stamps them again. A home's
 * otherwise unused `HealthData` holds a copy, because a respawn replaces its record.
 */
export function stamp(crew: Crew, member: Pick<Member, "info" | "record" | "tag" | "opaqueTag">): void {
  if (crew.campaign === undefined) return;
  const tag = crew.campaign.newer ? member.opaqueTag : writeTagTo(element(TAG_ELEMENT), member.tag);
  if (tag === undefined) return;
  const { info, record } = member;
  const health = info.HealthData ?? element("health");
  info.HealthData = health;
  const orders = record?.OrderData;
  for (const holder of orders === undefined ? [health] : [health, orders]) {
    child(holder, TAG_ELEMENT)?.Remove();
    holder.Add(tag);
  }
}
