import { following, isLater, PROTOCOL_VERSION } from "../../protocol/messages";
import type { Message } from "../../protocol/messages";
import type { Activity } from "../crew/activity";
import type { Crew } from "../crew/crew";
import type { Member } from "../crew/member";
import type { Player, Players } from "../crew/players";
import { isOnTeam } from "../game/bodies";
import { send } from "./send";
import { Team } from "./team";

interface Subscriber {
  readonly player: Player;
  readonly connection: NetworkConnection;
  /** Whose rows they hold; none before their first snapshot of a round. */
  team?: Team;
  serial: number;
}

function connectionsOf(subscribers: readonly Subscriber[]): NetworkConnection[] {
  return subscribers.map(({ connection }) => connection);
}

/** The server's side of the protocol: keeps the crew lists of clients with the client half true. */
export class Feed {
  private subscribers: Subscriber[] = [];
  /** The second is added once it has a member. */
  private teams: Team[] = [];
  private epoch = math.random(0, 65535);
  private rules = "";

  constructor(
    private readonly activity: Activity,
    private readonly players: Players,
  ) {}

  /** Asks them to say hello. */
  call(players: readonly Player[]): void {
    send(
      { kind: "call" },
      players.map(({ client }) => client.Connection),
    );
  }

  /** Returns whether they speak this server's version. */
  welcome(crew: Crew | undefined, player: Player, version: number): boolean {
    const serial = this.subscriberOf(player)?.serial ?? 0;
    const connection = player.client.Connection;
    this.subscribe(this.subscribers.filter((each) => each.player !== player));
    if (version !== PROTOCOL_VERSION) {
      send({ kind: "mismatch", version: PROTOCOL_VERSION }, [connection]);
      return false;
    }
    if (!this.players.all.includes(player)) this.players.reread();
    send({ kind: "welcome", serial }, [connection]);
    send(this.reviewRules(crew), [connection]);
    this.subscribe([...this.subscribers, { player, connection, serial }]);
    this.review(crew);
    return true;
  }

  /** Whether a request is of this round, and newer than their last. */
  accepts(player: Player, { epoch, serial }: Message<"request">): boolean {
    const subscriber = this.subscriberOf(player);
    // Otherwise they missed the call after a reload, or this round's snapshot.
    const inStep = subscriber !== undefined && epoch === this.epoch;
    if (!inStep) this.call([player]);
    if (!inStep || !isLater(serial, subscriber.serial)) return false;
    subscriber.serial = serial;
    return true;
  }

  private subscriberOf(player: Player): Subscriber | undefined {
    for (const each of this.subscribers) if (each.player === player) return each;
    return undefined;
  }

  private subscribe(subscribers: Subscriber[]): void {
    this.subscribers = subscribers;
    for (const team of this.teams)
      team.connections = connectionsOf(subscribers.filter((each) => each.team === team));
  }

  /** A death changes no row, but is told all the same: clients dim the row when they next draw it. */
  changed(crew: Crew, members: readonly Member[]): void {
    if (this.subscribers.length === 0) return;
    for (const team of this.teams) team.tell(team.rowsOf(crew, members));
  }

  /** Lets go of those who have left, and tells the rest of a change in the rules. */
  private reviewRules(crew: Crew | undefined): Message<"rules"> {
    const staying = this.subscribers.filter(({ player }) => this.players.all.includes(player));
    if (staying.length < this.subscribers.length) this.subscribe(staying);
    const { pool, protect, cooldown } = this.activity.settings;
    const active = this.activity.isOn(crew);
    const rules = {
      kind: "rules",
      active,
      ownPool: pool === "own",
      protect: protect === "on",
      cooldown,
    } as const;
    const summary = `${active} ${pool} ${protect} ${cooldown}`;
    if (summary !== this.rules) send(rules, connectionsOf(this.subscribers));
    this.rules = summary;
    return rules;
  }

  /** Compares everything with what clients were last told. */
  review(crew: Crew | undefined): void {
    this.reviewRules(crew);
    if (crew?.phase !== "playing") {
      if (this.teams.length > 0) this.epoch = following(this.epoch);
      this.teams = [];
      return;
    }
    if (this.subscribers.length === 0) return;
    const versus = crew.members.some(({ team }) => team === 2);
    if (this.teams.length === 0) this.teams.push(new Team(1));
    if (this.teams.length === 1 && versus) this.teams.push(new Team(2));
    for (const team of this.teams) this.reviewTeam(crew, team, versus);
  }

  private reviewTeam(crew: Crew, team: Team, versus: boolean): void {
    team.review(crew);
    // In PvP, a client that has not been given a team yet hears of neither.
    const joining = this.subscribers.filter(
      (each) =>
        each.team !== team && (versus ? isOnTeam(each.player.client, team.number) : team.number === 1),
    );
    if (joining.length === 0) return;
    for (const subscriber of joining) subscriber.team = team;
    this.subscribe(this.subscribers);
    const rows = team.rowsOf(crew, crew.members);
    send({ kind: "snapshot", epoch: this.epoch, sequence: team.sequence, rows }, connectionsOf(joining));
  }
}
