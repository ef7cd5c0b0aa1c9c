import { endedDead, isHome, MISSION_EXPERIENCE, Round, savedIn } from "./accounts";
import type { Ending, Terms } from "./accounts";
import { broken, demandOnce } from "./excuses";
import type { Excuse } from "./excuses";
import type { Thing } from "./gear";
import { ItemLedger } from "./item-ledger";
import { MoneyLedger } from "./money-ledger";
import { NO_SAVE } from "./saves";
import type { Save, Saved } from "./saves";
import type { ObservedBody, Person, Observation } from "./world";

/**
 * The assertion that every scenario shares: each character exists once, and items, money and experience add
 * up. It follows a campaign from outside, knowing only what the unmodded game is allowed to lose.
 */
export class Ledger {
  /** Those that it has needed so far. */
  readonly excuses = new LuaSet<Excuse>();
  private readonly doubled = new LuaSet<Thing>();
  private readonly endowments = new LuaMap<number, Person>();
  private round = this.roundFrom(NO_SAVE, false);
  private items = new ItemLedger(this.round, this.doubled);
  private money = new MoneyLedger(this.round);
  private expected = new LuaSet<number>();
  /** The seats of those who have driven a bot this round with no character of their own. */
  private guests = new LuaSet<number>();
  /** Of this round, also those that are yet to be saved and whose players have left. */
  private homes = new LuaSet<number>();
  private last: Observation | undefined;

  constructor(private readonly terms: (this: void) => Terms) {}

  private roundFrom(save: Save, fromMemory: boolean): Round {
    return new Round(
      save,
      fromMemory,
      () => this.terms(),
      (excuse) => this.excuses.add(excuse),
    );
  }

  endow(person: Person): void {
    this.endowments.set(person.mark, person);
  }

  expectArrival(mark: number): void {
    this.expected.add(mark);
    this.round.leavers.delete(mark);
  }

  allowDeparture(mark: number): void {
    this.round.leavers.add(mark);
  }

  isInCrew(mark: number): boolean {
    return !this.round.leavers.has(mark);
  }

  addMission(): void {
    this.round.missions += 1;
  }

  hasMission(): boolean {
    return this.round.missions > 0;
  }

  /** A round has started from this save, or from memory after a round that was not saved. */
  openRound(save: Save, sight: Observation, fromMemory: boolean): void {
    const { last } = this;
    const isOwned = (mark: number): boolean => isHome(savedIn(save, mark)) || this.homes.has(mark);
    if (fromMemory && last !== undefined && this.terms().withMod && !this.terms().faulty)
      for (const { mark, money } of last.bodies)
        if (money > 0 && last.roster.includes(mark) && !isOwned(mark))
          broken(`the game went on from memory, and bot ${mark} had ${money} marks`);
    const { leavers, seen } = this.round;
    let { leftBehind } = this.round;
    for (const mark of leavers) leftBehind += seen.get(mark)?.money ?? 0;
    this.round = this.roundFrom(save, fromMemory);
    if (fromMemory) this.round.leftBehind = leftBehind;
    this.items = new ItemLedger(this.round, this.doubled);
    this.money = new MoneyLedger(this.round);
    this.expected = new LuaSet();
    this.guests = new LuaSet();
    this.homes = new LuaSet();
    this.money.open(sight);
    this.note(sight);
    if (fromMemory) return;
    this.items.checkCargo(sight);
    for (const { mark, store } of save.crew) {
      if (store !== "grave") this.expected.add(mark);
      if (store === "bot" && !this.round.seen.has(mark)) broken(`bot ${mark} was saved and did not spawn`);
    }
  }

  private noteFirstSight(body: ObservedBody, { players }: Observation): void {
    const { mark, experience } = body;
    const saved = this.round.saved(mark);
    const isNew = body.items.includes(mark) && !this.items.knows(mark);
    const wasGuest = players.some(({ seat, home }) => home === mark && this.guests.has(seat));
    const due = saved?.experience ?? (wasGuest ? 0 : experience);
    if (experience !== due && this.round.fromMemory) this.excuses.add("start from memory");
    else if (experience !== due)
      broken(`${mark} should have ${due} experience and spawned with ${experience}`);
    this.expected.add(mark);
    this.money.noteFirstSight(body, isNew ? (this.endowments.get(mark)?.money ?? 0) : 0);
    this.items.noteSpawn(body, saved);
  }

  /** After every action. */
  note(sight: Observation): void {
    const latest = new LuaMap<number, ObservedBody>();
    for (const body of sight.bodies.filter(({ state }) => state !== "husk")) {
      const earlier = latest.get(body.mark);
      if (earlier?.state === "dead") this.excuses.add("old corpse");
      else if (earlier !== undefined) broken(`character ${body.mark} exists twice`);
      latest.set(body.mark, body);
    }
    demandOnce("roster entry", [...sight.roster, ...sight.bench]);
    const driven = sight.players.map(({ body }) => body).filter((mark) => mark !== 0);
    demandOnce("a driver of", driven);
    for (const mark of driven)
      if (latest.get(mark)?.bot === true && latest.get(mark)?.state !== "dead")
        broken(`${mark} has both a driver and its AI`);
    if (sight.running) this.follow(sight, latest);
  }

  private follow(sight: Observation, latest: LuaMap<number, ObservedBody>): void {
    const { round } = this;
    for (const [mark, body] of latest) {
      const before = round.seen.get(mark);
      if (before === undefined) this.noteFirstSight(body, sight);
      else if (before.state === "dead" && body.state !== "dead") {
        this.money.noteRespawn(before, body);
        this.items.noteSpawn(body, undefined);
      }
      round.seen.set(mark, body);
    }
    for (const { mark, state } of sight.bodies) {
      const body = state === "husk" && !latest.has(mark) ? round.seen.get(mark) : undefined;
      if (body !== undefined) round.seen.set(mark, { ...body, state: "dead" });
    }
    this.items.note(sight);
    for (const { seat, body, home } of sight.players) {
      if (home !== 0) this.homes.add(home);
      const wasOwn =
        this.last?.players.some((player) => player.seat === seat && player.home === body) === true;
      // Asking for a new character leaves a player in the old one, with no home.
      if (body === 0 || body === home || (home === 0 && (wasOwn || !this.isInCrew(body)))) continue;
      round.switched = true;
      if (home === 0) this.guests.add(seat);
    }
    this.last = sight;
  }

  /** A round has ended in this save. */
  closeRound(save: Save, how: Ending["how"]): void {
    const { last, round } = this;
    const crew = save.crew.filter(({ store }) => store !== "grave");
    demandOnce(
      "saved character",
      crew.map(({ mark }) => mark),
    );
    if (last === undefined) return;
    const ending = { ...this.terms(), how, save, last };
    for (const [mark, body] of round.seen) {
      const saved = savedIn(save, mark);
      if (endedDead(body, last) && (saved?.store === "grave" || (!isHome(saved) && !ending.reviving)))
        round.leavers.add(mark);
    }
    for (const mark of this.expected)
      if (this.isInCrew(mark) && !crew.some((each) => each.mark === mark))
        broken(`character ${mark} is not in the save`);
    for (const { seat, home } of last.players) {
      const saved = save.crew.find((each) => each.seat === seat)?.mark ?? 0;
      if (saved !== home) broken(`seat ${seat}'s home was ${home} and is saved as ${saved}`);
    }
    for (const saved of crew) {
      if (this.expected.has(saved.mark)) this.checkMember(saved, last);
      else if (!round.fromMemory) broken(`character ${saved.mark} came from nowhere`);
    }
    this.items.close(ending);
    this.money.close(ending);
  }

  private checkMember({ mark, experience, ordered }: Saved, last: Observation): void {
    const { round } = this;
    const [seen, saved] = [round.seen.get(mark), round.saved(mark)];
    // Whatever else a body is made to do, such as keeping a post, ends with the round.
    if (ordered && seen?.ordered !== true && saved?.ordered !== true)
      broken(`${mark} is saved with an order that nobody gave`);
    const gained = experience - ((seen ?? saved)?.experience ?? experience);
    const reward = round.missions * MISSION_EXPERIENCE;
    const served =
      last.bodies.some((body) => body.mark === mark && body.state === "well") &&
      (last.roster.includes(mark) || last.players.some(({ body }) => body === mark));
    if (gained === reward) return;
    if (gained === 0 && !served) this.excuses.add("experience off duty");
    else broken(`${mark} gained ${gained} experience, and the reward is ${reward}`);
  }
}
