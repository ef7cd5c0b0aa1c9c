import { following, isLater, NOBODY, PROTOCOL_VERSION } from "./messages";
import type { Message, Row } from "./messages";

/** One team's rows, and the players who may hear of them. */
export interface TeamView<Player> {
  readonly rows: readonly Row[];
  readonly has: (this: void, player: Player) => boolean;
}

/** What one team's clients have been told this round. */
interface Team<Player> {
  told: LuaMap<number, Row>;
  sequence: number;
  players: Player[];
}

function isSame(a: Row, b: Row | undefined): boolean {
  return a.valid === b?.valid && a.home === b.home && a.holder === b.holder && a.driver === b.driver;
}

/** The server's side of the protocol: who has said hello, and what they have been told since. */
export class Publisher<Player extends object> {
  subscribers: Player[] = [];
  /** Of each subscriber's last request. */
  private readonly serials = new LuaMap<Player, number>();
  private teams: Team<Player>[] = [];
  private rules = "";

  constructor(
    private readonly send: (this: void, message: Message, to: readonly Player[]) => void,
    private epoch: number,
  ) {}

  /** Returns whether they speak this version. Their snapshot follows at the next `review`. */
  welcome(player: Player, version: number, rules: Message<"rules">): boolean {
    const serial = this.serials.get(player) ?? 0;
    this.forget(player);
    if (version !== PROTOCOL_VERSION) {
      this.send({ kind: "mismatch", version: PROTOCOL_VERSION }, [player]);
      return false;
    }
    this.setRules(rules);
    this.send({ kind: "welcome", serial }, [player]);
    this.send(rules, [player]);
    this.subscribers.push(player);
    this.serials.set(player, serial);
    return true;
  }

  forget(player: Player): void {
    if (!this.serials.has(player)) return;
    this.serials.delete(player);
    this.subscribers = this.subscribers.filter((each) => each !== player);
    for (const team of this.teams) team.players = team.players.filter((each) => each !== player);
  }

  /** Whether a request is of this round, and newer than their last. */
  accepts(player: Player, { epoch, serial }: Message<"request">): boolean {
    const last = epoch === this.epoch ? this.serials.get(player) : undefined;
    // They missed the call after a reload, or this round's snapshot.
    if (last === undefined) this.send({ kind: "call" }, [player]);
    if (last === undefined || !isLater(serial, last)) return false;
    this.serials.set(player, serial);
    return true;
  }

  setRules(rules: Message<"rules">): void {
    const summary = `${rules.active} ${rules.settings}`;
    if (summary !== this.rules) this.send(rules, this.subscribers);
    this.rules = summary;
  }

  /** Teams count from 1. */
  tell(number: number, rows: readonly Row[]): void {
    const team = this.teams[number - 1];
    if (team === undefined || rows.length === 0) return;
    for (const row of rows) team.told.set(row.body, row);
    team.sequence = following(team.sequence);
    this.send({ kind: "changes", sequence: team.sequence, rows }, team.players);
  }

  /** Tells the team of whatever differs from what it was last told, and gives its newcomers everything. */
  review(number: number, { rows, has }: TeamView<Player>): void {
    const team = this.teams[number - 1] ?? { told: new LuaMap(), sequence: 0, players: [] };
    this.teams[number - 1] = team;
    const [told, changed] = [team.told, [] as Row[]];
    const present = new LuaMap<number, Row>();
    for (const row of rows) {
      present.set(row.body, row);
      if (!isSame(row, told.get(row.body))) changed.push(row);
    }
    for (const [body, row] of told)
      if (!present.has(body)) changed.push({ ...row, valid: false, driver: NOBODY });
    const [known, staying, joining] = [new LuaSet<Player>(), [] as Player[], [] as Player[]];
    for (const player of team.players) known.add(player);
    for (const player of this.subscribers)
      if (has(player)) (known.has(player) ? staying : joining).push(player);
    team.players = staying;
    this.tell(number, changed);
    team.told = present;
    this.send({ kind: "snapshot", epoch: this.epoch, sequence: team.sequence, rows }, joining);
    for (const player of joining) staying.push(player);
  }

  endRound(): void {
    if (this.teams.length > 0) this.epoch = following(this.epoch);
    this.teams = [];
  }
}
