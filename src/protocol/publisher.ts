import { following, isLater, NOBODY, PROTOCOL_VERSION } from "./messages";
import type { Message, Row } from "./messages";

/** One team's rows, and the players who may hear of them. */
export interface TeamView<Player> {
  readonly rows: readonly Row[];
  readonly has: (this: void, player: Player) => boolean;
}

/** What one team's clients have been told this round. */
interface Team<Player> {
  readonly told: LuaMap<number, Row>;
  sequence: number;
  players: Player[];
}

function isSame(a: Row, b: Row | undefined): boolean {
  return (
    a.valid === b?.valid &&
    a.home === b.home &&
    a.holder === b.holder &&
    a.driver === b.driver
  );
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
    this.keep((each) => each !== player);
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

  keep(stays: (player: Player) => boolean): void {
    for (const player of this.subscribers) if (!stays(player)) this.serials.delete(player);
    this.subscribers = this.subscribers.filter((player) => this.serials.has(player));
    for (const team of this.teams) team.players = team.players.filter((player) => this.serials.has(player));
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
    const present = new LuaSet<number>();
    for (const { body } of rows) present.add(body);
    const gone: Row[] = [];
    for (const [body, row] of team.told)
      if (!present.has(body)) gone.push({ ...row, valid: false, driver: NOBODY });
    team.players = team.players.filter((player) => has(player));
    this.tell(number, [...gone, ...rows.filter((row) => !isSame(row, team.told.get(row.body)))]);
    for (const { body } of gone) team.told.delete(body);

    const joining = this.subscribers.filter((player) => !team.players.includes(player) && has(player));
    this.send({ kind: "snapshot", epoch: this.epoch, sequence: team.sequence, rows }, joining);
    team.players = [...team.players, ...joining];
  }

  endRound(): void {
    if (this.teams.length > 0) this.epoch = following(this.epoch);
    this.teams = [];
  }
}
