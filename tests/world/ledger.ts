import { literal } from "./literal";
import type { Save, Saved } from "./saves";
import type { BodySight, Person, Sight } from "./world";

const MISSION_MONEY = 1000;
const MISSION_EXPERIENCE = 100;

function demand(holds: boolean, complaint: () => string): void {
  if (!holds) error(`broken promise: ${complaint()}`, 0);
}

function demandOnce(what: string, marks: readonly number[], excused?: LuaSet<number>): void {
  const seen = new LuaSet<number>();
  for (const mark of marks) {
    demand(!seen.has(mark) || excused?.has(mark) === true, () => `${what} ${mark} exists twice`);
    seen.add(mark);
  }
}

function itemsIn({ crew, cargo }: Save): number[] {
  return [...cargo, ...crew.flatMap(({ items }) => items)];
}

function moneyIn({ crew, bank }: Save): number {
  return crew.reduce((sum, { money }) => sum + money, bank);
}

/** What the round's rules allow, and what a scenario has done on purpose. */
export interface Terms {
  readonly withMod: boolean;
  readonly reviving: boolean;
  /** Part of the mod is off, so a round may begin from memory before it is started over. */
  readonly faulty: boolean;
}

/**
 * The assertion that every scenario shares: each character exists once, and items, money and experience add
 * up. It follows a campaign from outside, knowing only what the unmodded game is allowed to lose.
 */
export class Ledger {
  private save: Save = { crew: [], bank: 0, cargo: [] };
  /** Each character as last seen this round. */
  private seen = new LuaMap<number, BodySight>();
  private entities = new LuaMap<number, number>();
  private last: Sight | undefined;
  private money = 0;
  private forfeit = 0;
  private missions = 0;
  private expected = new LuaSet<number>();
  private leavers = new LuaSet<number>();
  private items = new LuaSet<number>();
  private doomedItems = new LuaSet<number>();
  /** Going on from memory, the unmodded game doubles what was handed to a player who then left. */
  private readonly doubledItems = new LuaSet<number>();
  private readonly endowments = new LuaMap<number, Person>();
  /** The game has gone on from memory after an unsaved round, which keeps some of that round and not the rest. */
  private adrift = false;
  switched = false;

  constructor(private readonly terms: (this: void) => Terms) {}

  endow(person: Person): void {
    this.endowments.set(person.mark, person);
  }

  expectArrival(mark: number): void {
    this.expected.add(mark);
    this.leavers.delete(mark);
  }

  allowDeparture(mark: number): void {
    this.leavers.add(mark);
  }

  isInCrew(mark: number): boolean {
    return !this.leavers.has(mark);
  }

  addMission(): void {
    this.missions += 1;
  }

  hasMission(): boolean {
    return this.missions > 0;
  }

  /** A round has started from this save. */
  openRound(save: Save, sight: Sight, adrift: boolean): void {
    if (adrift && this.terms().withMod && !this.terms().faulty) {
      for (const { mark, money } of this.last?.bodies ?? []) {
        const isBot =
          this.last?.players.every(({ home }) => home !== mark) === true && this.last.roster.includes(mark);
        demand(
          !isBot || money === 0,
          () => `the game went on from memory, and bot ${mark} had ${money} marks`,
        );
      }
    }
    this.save = save;
    this.adrift = adrift;
    this.money = moneyIn(save);
    this.forfeit = 0;
    this.missions = 0;
    this.switched = false;
    this.seen = new LuaMap();
    this.entities = new LuaMap();
    this.expected = new LuaSet();
    this.leavers = new LuaSet();
    this.items = new LuaSet();
    this.doomedItems = new LuaSet();
    for (const item of itemsIn(save)) this.items.add(item);
    for (const { mark, store, items } of save.crew) {
      if (store !== "grave") this.expected.add(mark);
      else for (const item of items) this.doomedItems.add(item);
    }
    if (adrift) return;
    for (const { mark, store } of save.crew) {
      demand(
        store !== "bot" || sight.bodies.some((body) => body.mark === mark),
        () => `bot ${mark} was saved and did not spawn`,
      );
    }
    demand(sight.bank === save.bank, () => `the bank was saved with ${save.bank} and has ${sight.bank}`);
    const takenBack = sight.bodies
      .filter(({ mark }) => save.crew.some((each) => each.mark === mark && each.revived))
      .flatMap(({ items }) => items.filter((item) => save.cargo.includes(item)));
    demand(
      literal([...sight.loose, ...takenBack].sort()) === literal([...save.cargo].sort()),
      () => "the submarine's items are not as saved",
    );
  }

  private noteFirstSight(body: BodySight): void {
    const { mark } = body;
    const saved = this.save.crew.find((each) => each.mark === mark);
    const person = this.endowments.get(mark);
    this.expected.add(mark);
    if (person !== undefined && body.items.includes(mark) && !this.items.has(mark)) {
      this.items.add(mark);
      this.money += body.money - (saved?.money ?? 0);
    } else if (saved !== undefined && !this.adrift) {
      const held = (one: BodySight | Saved): string =>
        literal([
          one.items.filter((item) => !saved.revived || !this.save.cargo.includes(item)).sort(),
          one.experience,
        ]);
      demand(
        held(body) === held(saved),
        () => `${mark} was saved with ${held(saved)} and spawned with ${held(body)}`,
      );
      if (saved.store !== "home" && (saved.id === undefined || !this.terms().withMod)) {
        this.money += body.money - saved.money;
        return;
      }
      // The mod leaves a bot's money in its tag while it is inactive.
      const money = saved.store === "home" ? [saved.money] : [saved.money, 0];
      demand(
        money.includes(body.money),
        () => `${mark} was saved with ${saved.money} marks and spawned with ${body.money}`,
      );
    }
  }

  /** After every action. */
  note(sight: Sight): void {
    const people = sight.bodies.filter(({ state }) => state !== "husk");
    // The game leaves a corpse behind when it respawns a player who has reconnected.
    demandOnce(
      "character",
      people.filter(({ state }) => state !== "dead").map(({ mark }) => mark),
    );
    demandOnce("roster entry", [...sight.roster, ...sight.bench]);
    demandOnce(
      "a driver of",
      sight.players.map(({ body }) => body).filter((mark) => mark !== 0),
    );
    if (!this.adrift)
      demandOnce("item", [...sight.loose, ...sight.bodies.flatMap(({ items }) => items)], this.doubledItems);
    for (const { body } of sight.players) {
      demand(
        people.every(({ mark, bot, state }) => mark !== body || !bot || state === "dead"),
        () => `${body} has both a driver and its AI`,
      );
    }
    if (!sight.running) return;
    const latest = new LuaMap<number, BodySight>();
    for (const body of people) latest.set(body.mark, body);
    for (const [mark, body] of latest) {
      const before = this.seen.get(mark);
      if (before === undefined) this.noteFirstSight(body);
      // The game gives a respawned player the wallet of their record.
      else if (before.state === "dead" && body.state !== "dead") this.money += body.money - before.money;
      this.seen.set(mark, body);
    }
    for (const [mark, body] of this.seen) {
      const isHusk = !latest.has(mark) && sight.bodies.some((each) => each.mark === mark);
      if (isHusk) this.seen.set(mark, { ...body, state: "dead" });
    }
    this.last = sight;
    if (sight.players.some(({ body, home }) => body !== 0 && body !== home)) this.switched = true;
  }

  /** What the unmodded game loses too: a dead player's wallet, and whatever is on someone who is not saved. */
  private reckonLosses(save: Save, last: Sight): void {
    const { withMod, reviving } = this.terms();
    const present = (mark: number): BodySight | undefined =>
      last.bodies.find((body) => body.mark === mark && body.state !== "husk");
    for (const body of last.bodies)
      if (body.state === "husk" || (body.state === "dead" && this.seen.get(body.mark)?.state !== "dead"))
        for (const item of body.items) this.doomedItems.add(item);
    for (const { mark, money, items, store } of this.save.crew) {
      if (!this.leavers.has(mark) || this.seen.has(mark)) continue;
      for (const item of items) this.doomedItems.add(item);
      if (!withMod || store === "grave") this.forfeit += money;
    }
    for (const [mark, body] of this.seen) {
      const store = save.crew.find((each) => each.mark === mark)?.store;
      const isHome = store === "home" || store === "grave";
      const dead = body.state === "dead" || present(mark) === undefined;
      if (dead && (store === "grave" || (!isHome && !reviving))) this.leavers.add(mark);
      if (this.leavers.has(mark) || (dead && isHome))
        for (const item of body.items) this.doomedItems.add(item);
      // The game banks nothing for a discarded home that was saved dead, or that was itself a replacement.
      if (!dead && this.leavers.has(mark) && last.players.some((player) => player.body === mark))
        this.forfeit += body.money + this.missions * MISSION_MONEY;
      if (store === "home" && withMod && this.switched) continue;
      if ((dead && (isHome || store === undefined)) || (!withMod && !isHome))
        this.forfeit += isHome || !withMod || this.wasHome(mark) ? body.money : 0;
    }
  }

  private wasHome(mark: number): boolean {
    return (
      this.save.crew.find((each) => each.mark === mark)?.store !== "bot" &&
      this.save.crew.find((each) => each.mark === mark)?.store !== "bench"
    );
  }

  /** A round has ended in this save. */
  closeRound(save: Save, how: "transition" | "saveAndQuit"): void {
    const crew = save.crew.filter(({ store }) => store !== "grave");
    demandOnce(
      "saved character",
      crew.map(({ mark }) => mark),
    );
    const { last } = this;
    if (this.adrift)
      itemsIn(save).forEach((item, index, all) => {
        if (all.indexOf(item) < index) this.doubledItems.add(item);
      });
    if (this.adrift || last === undefined) return;
    demandOnce("saved item", itemsIn(save), this.doubledItems);
    this.reckonLosses(save, last);
    for (const mark of this.expected) {
      demand(
        this.leavers.has(mark) || crew.some((each) => each.mark === mark),
        () => `character ${mark} is not in the save`,
      );
    }
    for (const { mark } of crew) demand(this.expected.has(mark), () => `character ${mark} came from nowhere`);
    for (const { seat, home } of last.players) {
      const saved = save.crew.find((each) => each.seat === seat)?.mark ?? 0;
      demand(saved === home, () => `seat ${seat}'s home was ${home} and is saved as ${saved}`);
    }
    const items = itemsIn(save);
    for (const item of this.items)
      demand(items.includes(item) || this.doomedItems.has(item), () => `item ${item} is not in the save`);

    const pay = this.missions * MISSION_MONEY;
    const most = this.money + pay;
    // The unmodded game saves homes, and banks a discarded character's money, before a save-and-quit pays them.
    const keepsPay =
      this.switched && this.terms().withMod && !last.players.some(({ body }) => this.leavers.has(body));
    const least = most - this.forfeit - (how === "saveAndQuit" && !keepsPay ? pay : 0);
    const total = moneyIn(save);
    demand(
      least <= total && total <= most,
      () => `the save holds ${total} marks, and should hold ${least} to ${most}`,
    );
    this.checkExperience(crew, last);
  }

  private checkExperience(crew: readonly Saved[], last: Sight): void {
    const reward = this.missions * MISSION_EXPERIENCE;
    for (const { mark, experience } of crew) {
      const before =
        this.seen.get(mark)?.experience ?? this.save.crew.find((each) => each.mark === mark)?.experience;
      if (before === undefined) continue;
      const body = last.bodies.find((each) => each.mark === mark && each.state === "well");
      const served =
        body !== undefined &&
        (last.roster.includes(mark) || last.players.some((player) => player.body === mark));
      const gained = experience - before;
      demand(
        gained === reward || (gained === 0 && !served),
        () => `${mark} gained ${gained} experience, and the reward is ${reward}`,
      );
    }
  }
}
