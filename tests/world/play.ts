import { parseXml } from "../../fakes/xml";
import type { Xml } from "../../fakes/xml";
import { Ledger } from "./ledger";
import { charactersPath, NO_SAVE, readSave, sessionPath } from "./saves";
import type { Save, Saved } from "./saves";
import type { Staging } from "./staging";
import { CAMPAIGN } from "./world";
import type { Actions } from "./actions";
import type { ObservedBody, Boot, Guest, Person, Rules, Observation, World } from "./world";

const JOBS = ["mechanic", "engineer", "medicaldoctor", "securityofficer"];

export type Witness = (this: void, action: string, sight: Observation, save: Save | undefined) => void;

/** A play session in either world, told in names. The ledger checks every step of it. */
export class Play {
  sight!: Observation;
  save: Save = NO_SAVE;
  /** Every line of the server's console so far. */
  readonly log: string[] = [];
  /** Errors that the game printed. A scenario that expects some takes them out. */
  errors: string[] = [];
  readonly ledger: Ledger;
  rules: Rules;
  boot: Boot;
  /** Off for a scenario that shows a loss, or edits a save by hand. */
  audited = true;
  /** Everything that the admin has been told since this was last emptied. */
  told = "";
  /** Leaves steps out of the recording, where their outcome hangs on the exact frame. */
  quiet = false;
  reviving: boolean;
  private campaign = CAMPAIGN;
  private memoryIsAhead = false;
  private readonly labels: string[] = [];
  private readonly seats: string[] = [];
  private readonly chatBySeat = new LuaMap<number, string[]>();

  constructor(
    readonly world: World,
    private readonly staging: Staging,
    private readonly witness: Witness,
  ) {
    this.rules = {
      respawn: "MidRound",
      ironman: false,
      takeover: true,
      autoRestart: false,
      karma: false,
      ...(staging.rules ?? {}),
    };
    this.boot = { withMod: true, sandbox: true, ...(staging.boot ?? {}) };
    this.reviving = !(staging.config ?? "").includes("revive=off");
    this.ledger = new Ledger(() => {
      const withMod = this.boot.withMod && this.boot.otherPackage === undefined;
      return {
        withMod,
        faulty: this.staging.expectsFault === true,
        reviving: withMod && this.reviving && this.rules.respawn !== "Permadeath",
      };
    });
  }

  begin(): this {
    const { staging } = this;
    const files = { "CrewSwap/config.txt": `cooldown=0\n${staging.config ?? ""}`, ...(staging.files ?? {}) };
    this.absorb("reset", this.world.reset(this.boot, files));
    this.act("configure", this.rules);
    for (const player of staging.players ?? ["Alice"]) this.connect(player);
    for (const player of staging.slow ?? []) this.act("loadSlowly", this.seat(player));
    if (staging.mode !== "lobby") this.newGame(staging.bots ?? ["Mira", "Noor"]);
    return this;
  }

  mark(label: string): number {
    if (!this.labels.includes(label)) this.labels.push(label);
    return this.labels.indexOf(label) + 1;
  }

  label(mark: number): string {
    return mark === 0 ? "nobody" : (this.labels[mark - 1] ?? `#${mark}`);
  }

  seat(player: string): number {
    if (!this.seats.includes(player)) this.seats.push(player);
    return this.seats.indexOf(player) + 1;
  }

  knows(label: string): boolean {
    return this.labels.includes(label);
  }

  playerAt(seat: number): string {
    return this.seats[seat - 1] ?? "nobody";
  }

  /** A label for the character that a player would make in the lobby: their own name, unless that is in use. */
  nextHomeOf(player: string): string {
    return this.knows(player) ? `H${this.labels.length}x` : player;
  }

  /** Everyone begins with 100 marks and one item, which goes by their label. */
  person(label: string): Person {
    const { names, jobs, secondTeam } = this.staging;
    const mark = this.mark(label);
    const team = secondTeam?.includes(label) === true ? 2 : 1;
    const person: Person = {
      mark,
      name: names?.[label] ?? label,
      job: jobs?.[label] ?? JOBS[mark % JOBS.length] ?? "",
      money: this.staging.money ?? 100,
      team,
    };
    this.ledger.endow(person);
    return person;
  }

  act<Name extends keyof Actions>(name: Name, ...values: Parameters<Actions[Name]>): void {
    this.absorb(name, this.world.perform(name, ...values));
  }

  private absorb(action: string, sight: Observation): void {
    const wasRunning = (this.sight as Observation | undefined)?.running === true;
    this.sight = sight;
    for (const line of sight.console) this.log.push(line);
    for (const line of sight.errors) this.errors.push(line);
    for (const { seat, text } of sight.chat)
      this.chatBySeat.set(seat, [...(this.chatBySeat.get(seat) ?? []), text]);
    for (const { seat, text } of sight.chat) if (seat === 1) this.told += text;
    const saving = action === "transition" || action === "saveAndQuit" ? action : undefined;
    const readsSave = saving !== undefined || sight.roundsStarted > 0 || action === "saveInMidRound";
    if (readsSave) this.save = readSave(this.world, this.campaign) ?? NO_SAVE;
    if (!this.quiet) this.witness(action, sight, readsSave ? this.save : undefined);
    if (
      !this.audited ||
      ((this.staging.mode ?? "multiplayercampaign") !== "multiplayercampaign" &&
        this.staging.mode !== "lobby")
    ) {
      if (this.audited) this.ledger.note({ ...sight, running: false });
      return;
    }
    if (saving !== undefined) this.ledger.closeRound(this.save, saving);
    if (wasRunning && !sight.running) this.memoryIsAhead = saving === undefined || this.ledger.hasMission();
    if (sight.roundsStarted > 0) {
      const reloaded = sight.console.some((line) => line.includes("loading the last save"));
      this.ledger.openRound(
        this.save,
        sight,
        action === "startFromMemory" && this.memoryIsAhead && !reloaded,
      );
    } else this.ledger.note(sight);
  }

  // What players and admins do.

  connect(player: string, home = player): void {
    const { names, languages, players } = this.staging;
    const guest: Guest = {
      seat: this.seat(player),
      name: names?.[player] ?? player,
      admin: player === (players?.[0] ?? "Alice"),
      language: languages?.[player] ?? "English",
      person: this.person(home),
    };
    this.act("connect", guest);
  }

  enter(player: string): void {
    this.act("enterRound", this.seat(player));
    this.wait(1.5);
  }

  join(player: string, home = player): void {
    this.connect(player, home);
    this.enter(player);
  }

  disconnect(player: string): void {
    this.act("disconnect", this.seat(player), false);
  }

  returnToLobby(player: string): void {
    this.act("returnToLobby", this.seat(player));
    this.wait(1.5);
  }

  /** Returns what they are told in answer. */
  say(player: string, text: string): string {
    this.heard(player);
    this.act("chat", this.seat(player), text);
    return this.heard(player);
  }

  /** Takes the body, or fails the scenario. */
  swap(player: string, label: string): void {
    const answer = this.say(player, `!swap ${this.staging.names?.[label] ?? label}`);
    if (this.driving(player) !== label) error(`${player} did not get ${label}: ${answer}`, 2);
  }

  console(line: string): string {
    this.act("console", line);
    return this.sight.console.join("\n");
  }

  wait(seconds: number): void {
    this.act("wait", seconds);
  }

  kill(label: string): void {
    this.act("kill", this.mark(label));
  }

  despawn(label: string): void {
    this.act("despawn", this.mark(label));
  }

  knockOut(label: string): void {
    this.act("setAsleep", this.mark(label), true);
  }

  nap(label: string): void {
    this.knockOut(label);
    this.wait(1.25);
    if (this.bodies(label).some(({ state }) => state !== "husk"))
      this.act("setAsleep", this.mark(label), false);
  }

  moveItem(item: string, to: string): void {
    this.act("moveItem", this.mark(item), to === "sub" ? 0 : this.mark(to));
  }

  moveMoney(from: string, to: string, amount: number): void {
    this.act("moveMoney", from === "bank" ? 0 : this.mark(from), to === "bank" ? 0 : this.mark(to), amount);
  }

  completeMission(): void {
    this.ledger.addMission();
    this.act("completeMission");
  }

  hire(player: string, label: string): void {
    this.act("hire", this.seat(player), this.person(label));
    if (this.sight.roster.includes(this.mark(label))) this.ledger.expectArrival(this.mark(label));
  }

  /** For an action after which the character may be gone for good. */
  dismiss(label: string, action: "fire" | "removeBody" | "removeFromCrew", by = "Alice"): void {
    const mark = this.mark(label);
    if (action === "fire") this.act("fire", this.seat(by), mark);
    else this.act(action, mark);
    const { roster, bench, players } = this.sight;
    const stays =
      action !== "removeBody" && [...roster, ...bench, ...players.map(({ home }) => home)].includes(mark);
    if (!stays) this.ledger.allowDeparture(mark);
  }

  createNewCharacter(player: string, label: string): void {
    const old = this.home(player);
    this.act("createNewCharacter", this.seat(player), this.person(label));
    if (old !== "nobody" && this.home(player) !== old) this.ledger.allowDeparture(this.mark(old));
  }

  configure(rules: Partial<Rules>): void {
    this.rules = { ...this.rules, ...rules };
    this.act("configure", this.rules);
  }

  // Rounds and the server.

  newGame(bots: readonly string[]): void {
    const mode = this.staging.mode ?? "lobby";
    this.act(
      "newGame",
      mode === "lobby" ? "multiplayercampaign" : mode,
      bots.map((bot) => this.person(bot)),
    );
  }

  transition(): void {
    this.act("transition", "outpost");
  }

  saveAndQuit(): void {
    this.act("saveAndQuit");
  }

  /** The lobby's button. */
  load(name = this.campaign, backup: number | false = false): void {
    this.campaign = name;
    this.act("loadCampaign", name, backup);
  }

  /** Ends the round in one of the three ways, and starts the next. */
  nextRound(how: "transition" | "saveAndQuit" | "endUnsaved"): void {
    if (how === "transition") this.transition();
    else this.act(how);
    if (how !== "transition") this.load();
  }

  /** Restarts the server, and has these players connect. */
  restart(players: readonly string[], boot: Partial<Boot> = {}): void {
    this.boot = { withMod: true, sandbox: true, ...boot };
    this.absorb("restart", this.world.restart(this.boot));
    this.act("configure", this.rules);
    for (const player of players) this.connect(player, this.nextHomeOf(player));
  }

  /** Changes the campaign's two files by hand. */
  editSave(edit: (campaign: Xml, homes: Xml) => void): void {
    const session = parseXml(this.world.readSession(sessionPath(this.campaign)) ?? "");
    const homes = parseXml(this.world.read(charactersPath(this.campaign)) ?? "");
    edit(session.Element("MultiPlayerCampaign") ?? error("no campaign"), homes);
    this.world.writeSession(sessionPath(this.campaign), session.toString());
    this.world.write(charactersPath(this.campaign), homes.toString());
  }

  // What can be seen.

  /** What a player has been told since this was last asked. */
  heard(player: string): string {
    const lines = this.chatBySeat.get(this.seat(player)) ?? [];
    this.chatBySeat.delete(this.seat(player));
    return lines.join("\n");
  }

  logged(text: string): string[] {
    return this.log.filter((line) => line.includes(text));
  }

  takeErrors(): string {
    const { errors } = this;
    this.errors = [];
    return errors.join("\n");
  }

  driving(player: string): string {
    return this.label(this.sight.players.find(({ seat }) => seat === this.seat(player))?.body ?? 0);
  }

  home(player: string): string {
    return this.label(this.sight.players.find(({ seat }) => seat === this.seat(player))?.home ?? 0);
  }

  bodies(label: string): ObservedBody[] {
    return this.sight.bodies.filter(({ mark }) => mark === this.mark(label));
  }

  body(label: string): ObservedBody {
    return this.bodies(label)[0] ?? error(`${label} has no body`, 2);
  }

  saved(label: string): Saved {
    return (
      this.save.crew.find(({ mark }) => mark === this.mark(label)) ?? error(`${label} is not in the save`, 2)
    );
  }

  names(marks: readonly number[]): string[] {
    return marks.map((mark) => this.label(mark)).sort();
  }

  /** The labels in one of the save's stores. */
  savedAs(store: Saved["store"]): string[] {
    return this.names(this.save.crew.filter((each) => each.store === store).map(({ mark }) => mark));
  }
}
