import { readForeignTag, readTag } from "../../core/tag";
import type { ForeignTag } from "../../core/tag";
import { log } from "../../platform/log";
import type { Crew } from "../crew/crew";
import { mintKey } from "../crew/keys";
import type { Member } from "../crew/member";
import { attribute, attributesOf, child } from "../xml";
import { restoreFromMirror } from "./mirror";
import { findTag, stamp } from "./tags";

/** The element a member was loaded from. The game keeps its children, and they still know their parent. */
function loadedElement({ info, record }: Member): XElement | undefined {
  return record === undefined ? info.HealthData?.Parent : child(record.OrderData?.Parent, "Character");
}

function readStored(member: Member): ForeignTag | undefined {
  const own = findTag(member);
  if (own !== undefined) return readTag(attributesOf(own));
  const loaded = loadedElement(member);
  if (loaded === undefined || attribute(loaded, "crewswap_id") === undefined) return undefined;
  return readForeignTag(attributesOf(loaded));
}

/** Reads the tags of members who are new to the index, and from the mirror those that the game has dropped. */
function recall(crew: Crew, arrived: readonly Member[], opening: boolean): void {
  const stored = new LuaMap<Member, ForeignTag>();
  for (const member of arrived) {
    const found = readStored(member);
    if (found === undefined) continue;
    stored.set(member, found);
    if (member.account !== undefined && found.tag.owner !== undefined)
      crew.keys.learn(member.account, found.tag.owner);
    if (found.garbled.length > 0)
      log(`data: ignored garbage in ${member.name}'s ${found.garbled.join(", ")}`);
  }
  if (opening) restoreFromMirror(crew, stored);
  for (const [member, { tag }] of stored) member.tag = tag;
  for (const [member, { tag, ownerAccount, driverAccount }] of stored) {
    if (ownerAccount !== undefined) tag.owner = crew.keys.of(ownerAccount);
    // The Lua CrewSwap notes the last driver on the body; here it is noted on the driver's home.
    const home =
      driverAccount === undefined ? undefined : crew.homes().find((h) => h.account === driverAccount);
    if (home !== undefined && (tag.turn ?? 0) >= (home.tag.turn ?? 0)) {
      home.tag.last = tag.id;
      home.tag.turn = tag.turn;
    }
    if (member.account === undefined) tag.turn = undefined;
  }
}

/** Gives every member who is new to the index an id of their own. */
export function identify(crew: Crew, arrived: readonly Member[]): void {
  const { campaign } = crew;
  if (campaign?.newer === true) {
    for (const member of arrived) member.opaqueTag = findTag(member);
    return;
  }
  if (campaign !== undefined) {
    const opening = !campaign.opened;
    campaign.opened = true;
    recall(crew, arrived, opening);
  }
  if (arrived.length === 0) return;
  const holders = new LuaMap<string, Member>();
  for (const member of crew.members) {
    const { id } = member.tag;
    // Another mod's copy of a character carries the original's tag. The copy is somebody new, with no money.
    if (id !== undefined && holders.has(id)) member.tag = { wallet: 0 };
    else if (id !== undefined) holders.set(id, member);
  }
  for (const member of arrived) {
    if (member.tag.id === undefined) {
      member.tag.id = mintKey();
      if (campaign !== undefined) campaign.minted += 1;
    }
    if (member.account !== undefined) member.tag.owner = crew.keys.of(member.account);
    crew.turn = Math.max(crew.turn, member.tag.turn ?? 0);
    stamp(crew, member);
  }
}
