import { following, isLater, PROTOCOL_VERSION } from "./messages";
import type { Message } from "./messages";
import { NOBODY, rowText } from "./rows";

/** What one team's clients have been told this round. */
interface Team<Player> {
  /** Each body's row. */
  told: LuaMap<number, string>;
  sequence: number;
  players: Player[];
}

/** A member of a crew, whom clients know by its body. */
interface Subject {
  readonly bodyId?: number;
}

/** The text of a member's row, if it has one in that team. */
type RowOf<Member> = (this: void, member: Member) => string | undefined;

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

  private announce(team: Team<Player>, rows: string): void {
    if (rows === "") return;
    team.sequence = following(team.sequence);
    this.send({ kind: "changes", sequence: team.sequence, rows }, team.players);
  }

  /** Sends these members' rows, whether or not they differ. Teams count from 1. */
  tell<Member extends Subject>(number: number, members: readonly Member[], rowOf: RowOf<Member>): void {
    const team = this.teams[number - 1];
    if (team?.players[0] === undefined) return;
    let rows = "";
    for (const member of members) {
      const row = rowOf(member);
      if (row === undefined) continue;
      team.told.set(member.bodyId as number, row);
      rows += row;
    }
    this.announce(team, rows);
  }

  /** Tells the team of whatever differs from what it was last told, and gives its newcomers everything. */
  review<Member extends Subject>(
    number: number,
    members: readonly Member[],
    rowOf: RowOf<Member>,
    isOnTeam: (player: Player) => boolean,
  ): void {
    const team = this.teams[number - 1] ?? { told: new LuaMap(), sequence: 0, players: [] };
    this.teams[number - 1] = team;
    const [told, present] = [team.told, new LuaMap<number, string>()];
    let [rows, changes] = ["", ""];
    for (const member of members) {
      const [row, body] = [rowOf(member), member.bodyId as number];
      if (row === undefined) continue;
      present.set(body, row);
      rows += row;
      if (row !== told.get(body)) changes += row;
      told.delete(body);
    }
    for (const [gone] of told) changes += rowText(gone, false, false, NOBODY, NOBODY);
    team.told = present;
    const [known, staying, joining] = [new LuaSet<Player>(), [] as Player[], [] as Player[]];
    for (const player of team.players) known.add(player);
    for (const player of this.subscribers)
      if (isOnTeam(player)) (known.has(player) ? staying : joining).push(player);
    team.players = staying;
    this.announce(team, changes);
    this.send({ kind: "snapshot", epoch: this.epoch, sequence: team.sequence, rows }, joining);
    for (const player of joining) staying.push(player);
  }

  endRound(): void {
    if (this.teams.length > 0) this.epoch = following(this.epoch);
    this.teams = [];
  }
}
