import type { MemberId } from "../../core/ids";
import { TAG_ELEMENT, TAG_FIELDS } from "../../core/tag";
import type { Tag } from "../../core/tag";
import type { Crew } from "../crew/crew";
import type { Home, Member } from "../crew/member";
import { attribute, child, children, element } from "../game/xml";

// A tag lives in XML that the game keeps and saves, and whose unknown children it ignores: a bot's `<health>` and a
// home's `<orders>`. A home's otherwise unused `HealthData` holds a copy, because a respawn replaces its record.

function ordersOf(member: Member): XElement | undefined {
  return member.kind === "home" ? member.record?.OrderData : undefined;
}

export function findTag(member: Member): XElement | undefined {
  return child(member.info.HealthData, TAG_ELEMENT) ?? child(ordersOf(member), TAG_ELEMENT);
}

export function idIn(holder: XElement | undefined): string | undefined {
  return attribute(child(holder, TAG_ELEMENT), "id");
}

/** Its values are digits and keys, which need no escaping. */
export function tagElement(tag: Tag, name = TAG_ELEMENT, stamp?: string): XElement {
  let text = stamp === undefined ? `<${name}` : `<${name} save="${stamp}"`;
  for (const field of TAG_FIELDS) {
    const value = tag[field];
    if (value === undefined || (field === "wallet" && value === 0)) continue;
    text += ` ${field}="${typeof value === "number" ? string.format("%.0f", value) : value}"`;
  }
  return XElement.Parse(`${text}/>`);
}

function replaceTagIn(holder: XElement, tag: XElement): XElement {
  const old = children(holder, TAG_ELEMENT);
  holder.Add(tag);
  for (const each of old) each.Remove();
  return holder;
}

/** For somebody who is not in the crew yet. The next reading finds them with this tag. */
export function taggedHealth(tag: Tag, health = element("health")): XElement {
  return replaceTagIn(health, tagElement(tag));
}

/** `SavePlayers` replaces the elements that hold tags, so every save writes them again. */
export function writeTag({ campaign }: Crew, member: Member): void {
  const stamp = member.kind === "home" ? campaign?.stamp : undefined;
  const tag = campaign?.newer === false ? tagElement(member.tag, TAG_ELEMENT, stamp) : member.opaqueTag;
  if (tag === undefined) return;
  member.info.HealthData = replaceTagIn(member.info.HealthData ?? element("health"), tag);
  const orders = ordersOf(member);
  if (orders !== undefined) replaceTagIn(orders, tag);
}

export function setTag(crew: Crew, member: Member, tag: Tag): void {
  member.tag = tag;
  crew.noteTurn(tag.turn);
  writeTag(crew, member);
}

export function keepUnread(member: Member): void {
  member.opaqueTag = findTag(member);
}

/** These change at every switch and risk nothing, so they wait for the next save or Lua reload to be written. */
export function noteLastDriven(home: Home, last: MemberId | undefined, turn = home.tag.turn): void {
  const { id, wallet, salary, owner } = home.tag;
  home.tag = { id, wallet, salary, owner, last, turn };
}
