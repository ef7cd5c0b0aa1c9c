import { decode, encode, rewind } from "../protocol/codec";
import {
  CHANNEL,
  following,
  isLater,
  NOBODY,
  PROTOCOL_VERSION,
  ROW_FIELDS,
  SOMEONE_OFFLINE,
} from "../protocol/messages";
import type { Message, Row } from "../protocol/messages";
import { now } from "../platform/platform";
import { isActive } from "./activity";
import type { Crew } from "./crew/crew";
import { teamOf } from "./crew/member";
import type { Member } from "./crew/member";
import type { Player } from "./crew/players";
import type { Mod } from "./mod";
import type { Requests } from "./switching/requests";

const FROM_CLIENTS = ["hello", "request"] as const;

interface Subscriber {
  readonly player: Player;
  readonly connection: NetworkConnection;
  /** Whose rows they hold; none before their first snapshot of a round. */
  team: Team | undefined;
  serial: number;
}

/** What one team's clients have been told this round. */
interface Team {
  readonly number: 1 | 2;
  readonly rows: LuaMap<number, Row>;
  sequence: number;
}

/** The server's side of the protocol: keeps LuaCs clients' crew lists true, and takes their requests. */
export class Feed {
  private subscribers: Subscriber[] = [];
  private teams: Team[] = [];
  private epoch = math.random(0, 65535);
  private rules = "";

  constructor(
    private readonly mod: Mod,
    private readonly requests: Requests,
  ) {}

  install(): void {
    const { platform, players } = this.mod;
    const receive = platform.guard("network", "message", (input: ReadMessage, client: Client | undefined) => {
      const player = client && players.of(client);
      const message = player?.packets.allows(now()) === true ? decode(input, FROM_CLIENTS) : undefined;
      rewind(input);
      if (player === undefined) return;
      if (message?.kind === "hello") this.welcome(player, message.version);
      else if (message !== undefined) this.request(player, message);
    });
    platform.attempt("network", "listen", () => {
      Networking.Receive(CHANNEL, receive);
      send(
        { kind: "call" },
        players.connected().map(({ client }) => ({ connection: client.Connection })),
      );
    });
  }

  private welcome(player: Player, version: number): void {
    const serial = this.subscribers.find((each) => each.player === player)?.serial ?? 0;
    const subscriber = { player, connection: player.client.Connection, team: undefined, serial };
    const crew = this.mod.crews.current();
    this.subscribers = this.subscribers.filter((each) => each.player !== player);
    if (version !== PROTOCOL_VERSION) {
      send({ kind: "mismatch", version: PROTOCOL_VERSION }, [subscriber]);
      this.mod.talk.say(player, "mismatch", {});
      return;
    }
    if (!this.mod.players.known.includes(player)) this.mod.players.connected();
    send({ kind: "welcome", serial }, [subscriber]);
    this.review(crew);
    send(this.rulesOf(crew), [subscriber]);
    this.subscribers.push(subscriber);
    this.review(crew);
  }

  private request(player: Player, { epoch, serial, body }: Message<"request">): void {
    const subscriber = this.subscribers.find((each) => each.player === player);
    if (subscriber === undefined || epoch !== this.epoch) {
      // They missed the call after a reload, or this round's snapshot.
      send({ kind: "call" }, [{ connection: player.client.Connection }]);
      return;
    }
    if (!isLater(serial, subscriber.serial)) return;
    subscriber.serial = serial;
    const choose = (crew: Crew): Member | undefined => {
      const member = crew.byBody.get(body);
      if (member?.team === teamOf(player.client)) return member;
      this.requests.refuse(player, "invalid");
      return undefined;
    };
    this.requests.take(player, choose, true);
  }

  private rulesOf(crew: Crew | undefined): Message<"rules"> {
    const { pool, protect, cooldown } = this.mod.settings;
    return {
      kind: "rules",
      active: isActive(this.mod, crew),
      ownPool: pool === "own",
      protect: protect === "on",
      cooldown,
    };
  }

  private rowOf(crew: Crew, member: Member): Row {
    const { driver, account, tag } = member;
    let holder = NOBODY;
    if (account !== undefined) holder = member.resident?.session ?? SOMEONE_OFFLINE;
    else if (tag.owner !== undefined)
      holder = this.mod.players.known.find((p) => crew.keyOf(p) === tag.owner)?.session ?? SOMEONE_OFFLINE;
    const parked = driver === undefined && account !== undefined && member.body?.IsRemotePlayer === true;
    return {
      body: member.bodyId,
      valid: !member.benched,
      home: account !== undefined,
      holder,
      driver: driver?.session ?? (parked ? SOMEONE_OFFLINE : NOBODY),
      driverName: driver?.client.Name ?? "",
    };
  }

  /** A death changes no row, but is `news` all the same: clients dim the row when they next draw it. */
  private tell(team: Team, rows: readonly Row[], news: boolean): void {
    const changed = rows.filter((row) => {
      const told = team.rows.get(row.body) as Record<string, unknown> | undefined;
      return (
        news ||
        told === undefined ||
        ROW_FIELDS.some(([name]) => told[name] !== (row as Record<string, unknown>)[name])
      );
    });
    if (changed.length === 0) return;
    for (const row of changed) team.rows.set(row.body, row);
    team.sequence = following(team.sequence);
    send(
      { kind: "changes", sequence: team.sequence, rows: changed },
      this.subscribers.filter((each) => each.team === team),
    );
  }

  changed(members: readonly Member[]): void {
    const crew = this.mod.crews.last;
    if (crew === undefined || this.subscribers.length === 0) return;
    for (const team of this.teams) {
      const own = members.filter(
        (member) => member.team === team.number && crew.byBody.get(member.bodyId) === member,
      );
      this.tell(
        team,
        own.map((member) => this.rowOf(crew, member)),
        true,
      );
    }
  }

  /** Compares everything with what clients were last told. */
  review(crew: Crew | undefined): void {
    this.subscribers = this.subscribers.filter(({ player }) => this.mod.players.known.includes(player));
    const rules = this.rulesOf(crew);
    const summary = `${rules.active} ${rules.ownPool} ${rules.protect} ${rules.cooldown}`;
    if (summary !== this.rules) send(rules, this.subscribers);
    this.rules = summary;
    if (crew?.phase !== "playing") {
      if (this.teams.length > 0) this.epoch = following(this.epoch);
      this.teams = [];
      return;
    }
    if (this.subscribers.length === 0) return;
    if (this.teams.length === 0)
      this.teams = ([1, 2] as const).map((number) => ({ number, rows: new LuaMap(), sequence: 0 }));
    const versus = crew.members.some((member) => member.team === 2);
    for (const team of this.teams) this.reviewTeam(crew, team, versus);
  }

  private reviewTeam(crew: Crew, team: Team, versus: boolean): void {
    const present = crew.onDuty(team.number).filter((member) => crew.byBody.get(member.bodyId) === member);
    const rows = present.map((member) => this.rowOf(crew, member));
    const gone: Row[] = [];
    for (const [body, row] of team.rows) {
      if (crew.byBody.get(body)?.team !== team.number)
        gone.push({ ...row, valid: false, driver: NOBODY, driverName: "" });
    }
    this.tell(team, [...rows, ...gone], false);
    for (const { body } of gone) team.rows.delete(body);
    // In PvP, a client that has not been given a team yet hears of neither.
    const id = team.number === 1 ? CharacterTeamType.Team1 : CharacterTeamType.Team2;
    const joining = this.subscribers.filter(
      (each) => each.team !== team && (versus ? each.player.client.TeamID === id : team.number === 1),
    );
    for (const subscriber of joining) subscriber.team = team;
    send({ kind: "snapshot", epoch: this.epoch, sequence: team.sequence, rows }, joining);
  }
}

function send(message: Message, to: readonly { readonly connection: NetworkConnection }[]): void {
  if (to.length === 0) return;
  const built = encode(Networking.Start(CHANNEL), message);
  for (const { connection } of to) Networking.Send(built, connection);
}
