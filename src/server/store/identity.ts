import { tagsFor } from "../../core/identity";
import { isKey } from "../../core/keys";
import { readForeignTag, readTag } from "../../core/tag";
import type { ForeignTag } from "../../core/tag";
import { log } from "../../platform/log";
import type { Crew } from "../crew/crew";
import type { Member } from "../crew/member";
import { attribute, attributesOf, child } from "../game/xml";
import { restoreFromMirror } from "./mirror";
import { findTag, keepUnread, setTag } from "./tags";
import { notePaid } from "./wallets";

function readStored(member: Member): ForeignTag | undefined {
  const own = findTag(member);
  if (own !== undefined) return readTag(attributesOf(own), isKey);
  // The game keeps the children of the element that a member was loaded from, and they still know their parent.
  const loaded =
    member.kind === "home"
      ? child(member.record?.OrderData?.Parent, "Character")
      : member.info.HealthData?.Parent;
  if (loaded === undefined || attribute(loaded, "crewswap_id") === undefined) return undefined;
  return readForeignTag(attributesOf(loaded), isKey);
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

  identifyArrivals(): void {
    const { crew } = this;
    const { arrivals } = crew;
    if (crew.campaign?.newer === true) {
      for (const member of arrivals) keepUnread(member);
    } else if (arrivals.length > 0 || !this.opened) {
      const stored = this.recall();
      const { tags, minted } = tagsFor(
        arrivals.map((each) => ({
          account: each.kind === "home" ? each.account : undefined,
          stored: stored.get(each),
        })),
        crew.members.flatMap((each) =>
          each.tag.id === undefined || arrivals.includes(each) ? [] : [each.tag.id],
        ),
        crew.keys,
      );
      this.minted += minted;
      arrivals.forEach((member, index) => {
        if (member.kind === "bot") notePaid(member);
        setTag(crew, member, tags[index] ?? member.tag);
      });
    }
    this.opened = true;
    crew.arrivals = [];
  }

  logSave(): void {
    log(`identity: save: minted ${this.minted} new ids for ${this.crew.members.length} crew`);
    this.minted = 0;
  }
}
