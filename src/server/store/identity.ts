import { readForeignTag, readTag } from "../../core/tag";
import type { ForeignTag, Tag } from "../../core/tag";
import { log } from "../../platform/log";
import type { Crew } from "../crew/crew";
import { mintId } from "../crew/keys";
import type { Member } from "../crew/member";
import { attribute, attributesOf, child } from "../game/xml";
import { restoreFromMirror } from "./mirror";
import { findTag, keepUnread, noteLastDriven, setTag } from "./tags";
import { notePaid } from "./wallets";

function readStored(member: Member): ForeignTag | undefined {
  const own = findTag(member);
  if (own !== undefined) return readTag(attributesOf(own));
  // The game keeps the children of the element that a member was loaded from, and they still know their parent.
  const loaded =
    member.kind === "home"
      ? child(member.record?.OrderData?.Parent, "Character")
      : member.info.HealthData?.Parent;
  if (loaded === undefined || attribute(loaded, "crewswap_id") === undefined) return undefined;
  return readForeignTag(attributesOf(loaded));
}

/** The Lua CrewSwap notes the last driver on the body; here it is noted on the driver's home. */
function noteForeignDrivers(crew: Crew, stored: LuaMap<Member, ForeignTag>): void {
  for (const [, { tag, driverAccount }] of stored) {
    const home = driverAccount && crew.homes().find(({ account }) => account === driverAccount);
    if (home !== undefined && (tag.turn ?? 0) >= (home.tag.turn ?? 0)) noteLastDriven(home, tag.id, tag.turn);
  }
}

/** Gives those who are new to one crew's index their stored tags, or else ids of their own. */
export class Identity {
  /** Since the last save. */
  private minted = 0;
  private opened = false;

  constructor(private readonly crew: Crew) {}

  private recall(): LuaMap<Member, ForeignTag> {
    const { crew } = this;
    const stored = new LuaMap<Member, ForeignTag>();
    for (const member of crew.campaign === undefined ? [] : crew.arrivals) {
      const found = readStored(member);
      if (found === undefined) continue;
      stored.set(member, found);
      if (member.kind === "home" && found.tag.owner !== undefined)
        crew.keys.learn(member.account, found.tag.owner);
      if (found.garbled.length > 0)
        log(`data: ignored garbage in ${member.name}'s ${found.garbled.join(", ")}`);
    }
    if (!this.opened) restoreFromMirror(crew, stored);
    return stored;
  }

  private tagFor(member: Member, stored: ForeignTag | undefined, taken: LuaSet<string>): Tag {
    const { keys } = this.crew;
    // Another mod's copy of a character carries the original's tag. The copy is somebody new, with no money.
    const own = stored?.tag.id !== undefined && taken.has(stored.tag.id) ? undefined : stored;
    const { id, wallet, salary, owner, last, turn, revived }: Tag = own?.tag ?? { wallet: 0 };
    if (id === undefined) this.minted += 1;
    const tag = { id: id ?? mintId(), wallet, salary };
    taken.add(tag.id);
    if (member.kind === "home") return { ...tag, owner: keys.of(member.account), last, turn };
    return { ...tag, revived, owner: own?.ownerAccount === undefined ? owner : keys.of(own.ownerAccount) };
  }

  identifyArrivals(): void {
    const { crew } = this;
    const { arrivals } = crew;
    if (crew.campaign?.newer === true) {
      for (const member of arrivals) keepUnread(member);
    } else if (arrivals.length > 0 || !this.opened) {
      const stored = this.recall();
      const taken = new LuaSet<string>();
      for (const member of crew.members)
        if (member.tag.id !== undefined && !arrivals.includes(member)) taken.add(member.tag.id);
      for (const member of arrivals) {
        if (member.kind === "bot") notePaid(member);
        setTag(crew, member, this.tagFor(member, stored.get(member), taken));
      }
      noteForeignDrivers(crew, stored);
    }
    this.opened = true;
    arrivals.splice(0, arrivals.length);
  }

  logSave(): void {
    log(`identity: save: minted ${this.minted} new ids for ${this.crew.members.length} crew`);
    this.minted = 0;
  }
}
