import type { MemberId } from "../../core/ids";
import { TAG_ELEMENT, TAG_FIELDS } from "../../core/tag";
import type { Tag } from "../../core/tag";
import type { Crew } from "../crew/crew";
import type { Home, Member, Writable } from "../crew/member";
import { attribute, child, element, elementOf, setAttribute } from "../game/xml";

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

export function tagElement(tag: Tag, name = TAG_ELEMENT): XElement {
  const made = elementOf(name, TAG_FIELDS, tag);
  if (tag.wallet === 0) setAttribute(made, "wallet", undefined);
  return made;
}

function putTagIn(holder: XElement, tag: XElement): XElement {
  const old = child(holder, TAG_ELEMENT);
  if (old === undefined) holder.Add(tag);
  else old.ReplaceWith(tag);
  return holder;
}

/** For somebody who is not in the crew yet. The next reading finds them with this tag. */
export function taggedHealth(tag: Tag, health = element("health")): XElement {
  return putTagIn(health, tagElement(tag));
}

/** `SavePlayers` replaces the elements that hold tags, so every save asks for this. */
export function writeTag({ campaign }: Crew, member: Member): void {
  const { info, written } = member;
  const [old, orders] = [info.HealthData, ordersOf(member)];
  const stamp = orders && campaign?.stamp;
  if (written !== undefined && written.stamp === stamp && written.health === old && written.orders === orders)
    return;
  const tag = campaign?.newer === false ? tagElement(member.tag) : member.opaqueTag;
  if (tag === undefined) return;
  if (stamp !== undefined && campaign?.newer === false) setAttribute(tag, "save", stamp);
  const health = putTagIn(old ?? element("health"), tag);
  if (old === undefined) info.HealthData = health;
  if (orders !== undefined) putTagIn(orders, tag);
  member.written = { stamp, health, orders };
}

export function setTag(crew: Crew, member: Member, tag: Tag): void {
  member.tag = tag;
  member.written = undefined;
  crew.noteTurn(tag.turn);
  writeTag(crew, member);
}

/** The tag, to change in place. */
function amend(member: Member): Writable<Tag> {
  member.written = undefined;
  return member.tag;
}

export function setMoney(crew: Crew, member: Member, wallet: number, salary = member.tag.salary): void {
  if (wallet !== member.tag.wallet || salary !== member.tag.salary) {
    const tag = amend(member);
    tag.wallet = wallet;
    tag.salary = salary;
  }
  writeTag(crew, member);
}

export function keepUnread(member: Member): void {
  member.opaqueTag = findTag(member);
}

/** These change at every switch and risk nothing, so they wait for the next save or Lua reload to be written. */
export function noteLastDriven(home: Home, last: MemberId | undefined, turn: number | undefined): void {
  const tag = amend(home);
  tag.last = last;
  tag.turn = turn;
}
