import { isTakenForCorpse, savedIn } from "./accounts";
import type { Ending, Round } from "./accounts";
import { broken } from "./excuses";
import type { Excuse } from "./excuses";
import { kindOf } from "./gear";
import type { Thing } from "./gear";
import type { Save, Saved } from "./saves";
import type { ObservedBody, Observation } from "./world";

type Holder = ObservedBody | Saved | "aboard";

function thingsOf({ items, gear }: ObservedBody | Saved): Thing[] {
  return [...items, ...gear];
}

function cargoOf({ cargo, cargoGear }: Save): Thing[] {
  return [...cargo, ...cargoGear];
}

/** Follows every item of the crew through one round: each is in one place, came from somewhere, and is saved. */
export class ItemLedger {
  /** Where each was last seen. */
  private readonly holders = new LuaMap<Thing, Holder>();
  private readonly seenAt = new LuaMap<Thing, Observation>();
  private readonly spent = new LuaSet<Thing>();

  /** `doubled` outlasts the round. */
  constructor(
    private readonly round: Round,
    private readonly doubled: LuaSet<Thing>,
  ) {
    for (const thing of cargoOf(round.save)) this.holders.set(thing, "aboard");
    for (const saved of round.save.crew)
      if (saved.store !== "grave") for (const thing of thingsOf(saved)) this.holders.set(thing, saved);
  }

  knows(thing: Thing): boolean {
    return this.holders.has(thing);
  }

  /** After the round's first sight has been noted. */
  checkCargo(sight: Observation): void {
    for (const thing of cargoOf(this.round.save))
      if (this.seenAt.get(thing) !== sight) broken(`item ${thing} was saved aboard and is gone`);
  }

  /** A body has just been made: from `saved`, or by a respawn or for a newcomer. */
  noteSpawn(body: ObservedBody, saved: Saved | undefined): void {
    const held = thingsOf(body);
    const { fromMemory } = this.round;
    for (const thing of saved === undefined || fromMemory ? [] : thingsOf(saved))
      if (!held.includes(thing)) broken(`${body.mark} was saved with item ${thing} and spawned without it`);
    for (const thing of held) {
      const holder = this.holders.get(thing);
      const isDue =
        holder === undefined
          ? this.mayBeIssued(thing, body, saved)
          : holder === saved || (holder === "aboard" && saved?.revived === true);
      if (!isDue && (fromMemory || this.doubled.has(thing))) this.round.excuse("start from memory");
      else if (!isDue) broken(`${body.mark} spawned with item ${thing}, which is not theirs`);
      this.holders.set(thing, body);
    }
  }

  /** A job kit is for those who have nothing. A revived bot gets what it cannot work without, if it lacks that. */
  private mayBeIssued(thing: Thing, body: ObservedBody, saved: Saved | undefined): boolean {
    const kind = kindOf(thing);
    if (kind === "found") return true;
    if (kind === undefined) return thing === body.mark;
    const isOnly = kind === "tool" || !body.gear.some((other) => other !== thing && kindOf(other) === kind);
    // It takes the mod, in working order, to cut down the kit that the game gives.
    const { withMod, faulty } = this.round.terms();
    return (
      isOnly &&
      (saved?.revived === true && withMod && !faulty ? kind !== "tool" : saved?.unequipped !== false)
    );
  }

  private see(things: readonly Thing[], holder: Holder, sight: Observation): void {
    const { holders, seenAt, round } = this;
    for (const thing of things) {
      if (seenAt.get(thing) === sight) this.noteDouble(thing, "exists twice");
      if (!holders.has(thing) && kindOf(thing) !== "found" && !round.fromMemory)
        broken(`item ${thing} came from nowhere`);
      seenAt.set(thing, sight);
      holders.set(thing, holder);
    }
  }

  private noteDouble(thing: Thing, complaint: string): void {
    if (!this.round.fromMemory && !this.doubled.has(thing)) broken(`item ${thing} ${complaint}`);
    this.round.excuse("start from memory");
    this.doubled.add(thing);
  }

  note(sight: Observation): void {
    for (const thing of sight.spent ?? []) this.spent.add(thing);
    this.see(sight.loose, "aboard", sight);
    this.see(sight.looseGear, "aboard", sight);
    for (const body of sight.bodies) {
      this.see(body.items, body, sight);
      this.see(body.gear, body, sight);
    }
  }

  private excuseFor(thing: Thing, holder: Holder, ending: Ending): Excuse | undefined {
    const { how, save, last } = ending;
    const isBaggedCard = how === "transition" && kindOf(thing) === "card";
    if (holder === "aboard") return isBaggedCard ? "card in a bag" : undefined;
    const { leavers, seen, fromMemory } = this.round;
    const { mark } = holder;
    if ("store" in holder && fromMemory) return "start from memory";
    if ("store" in holder) return leavers.has(mark) ? "items of a leaver" : undefined;
    if (holder.state === "husk") return "items of a husk";
    if (isTakenForCorpse(holder, ending)) return "old corpse";
    if (holder.state !== "dead" || !last.bodies.includes(holder))
      return leavers.has(mark) ? "items of a leaver" : undefined;
    // A transition puts what a corpse holds in a bag. Save and quit keeps it for a player who is there to be saved.
    if (how === "transition") return isBaggedCard ? "card in a bag" : undefined;
    const saved = savedIn(save, mark);
    const isStored =
      seen.get(mark) === holder &&
      (saved?.revived === true ||
        (saved?.store === "home" && last.players.some(({ home }) => home === mark)));
    return isStored ? undefined : "items of a corpse";
  }

  close(ending: Ending): void {
    const { save } = ending;
    const kept = new LuaSet<Thing>();
    const living = save.crew.filter(({ store }) => store !== "grave");
    for (const thing of [...cargoOf(save), ...living.flatMap((saved) => thingsOf(saved))]) {
      if (kept.has(thing)) this.noteDouble(thing, "is saved twice");
      if (!this.knows(thing) && kindOf(thing) !== "found" && !this.round.fromMemory)
        broken(`item ${thing} came into the save from nowhere`);
      kept.add(thing);
    }
    for (const [thing, holder] of this.holders)
      if (!kept.has(thing) && !this.spent.has(thing))
        this.round.excuse(
          this.excuseFor(thing, holder, ending) ??
            broken(
              `item ${thing} is not in the save, and was last ${holder === "aboard" ? holder : `on ${holder.mark}`}`,
            ),
        );
  }
}
