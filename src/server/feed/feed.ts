import { decode, rewind } from "../../protocol/codec";
import { CHANNEL, following, isLater, PROTOCOL_VERSION } from "../../protocol/messages";
import type { Message } from "../../protocol/messages";
import { now } from "../../platform/platform";
import { isActive } from "../activity";
import type { Crew } from "../crew/crew";
import type { Member } from "../crew/member";
import type { Player } from "../crew/players";
import type { Mod } from "../mod";
import { targetOf } from "../switching/facts";
import type { Choice, Requests } from "../switching/requests";
import { send } from "./send";
import { Team } from "./team";

const FROM_CLIENTS = ["hello", "request"] as const;

interface Subscriber {
  readonly player: Player;
  readonly connection: NetworkConnection;
  /** Whose rows they hold; none before their first snapshot of a round. */
  team?: Team;
  serial: number;
}

/** The server's side of the protocol: keeps LuaCs clients' crew lists true, and takes their requests. */
export class Feed {
  private subscribers: Subscriber[] = [];
  private bySession = new LuaMap<number, Subscriber>();
  /** The second is added once it has a member. */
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
        players.connected().map(({ client }) => client.Connection),
      );
    });
  }

  private welcome(player: Player, version: number): void {
    const serial = this.subscriberOf(player)?.serial ?? 0;
    const subscriber = { player, connection: player.client.Connection, serial };
    const crew = this.mod.crews.current();
    this.subscribe(this.subscribers.filter((each) => each.player !== player));
    if (version !== PROTOCOL_VERSION) {
      send({ kind: "mismatch", version: PROTOCOL_VERSION }, [subscriber.connection]);
      this.mod.talk.say(player, "mismatch", {});
      return;
    }
    if (!this.mod.players.known.includes(player)) this.mod.players.connected();
    send({ kind: "welcome", serial }, [subscriber.connection]);
    send(this.reviewRules(crew), [subscriber.connection]);
    this.subscribe([...this.subscribers, subscriber]);
    this.review(crew);
  }

  private subscriberOf(player: Player): Subscriber | undefined {
    const subscriber = this.bySession.get(player.session);
    return subscriber?.player === player ? subscriber : undefined;
  }

  /** Sets who is subscribed, and works out what every switch would otherwise search them for. */
  private subscribe(subscribers: Subscriber[]): void {
    this.subscribers = subscribers;
    this.bySession = new LuaMap();
    for (const each of this.subscribers) this.bySession.set(each.player.session, each);
    for (const team of this.teams)
      team.connections = connectionsOf(this.subscribers.filter((each) => each.team === team));
  }

  private request(player: Player, { epoch, serial, body }: Message<"request">): void {
    const subscriber = this.subscriberOf(player);
    if (subscriber === undefined || epoch !== this.epoch) {
      // They missed the call after a reload, or this round's snapshot.
      send({ kind: "call" }, [player.client.Connection]);
      return;
    }
    if (!isLater(serial, subscriber.serial)) return;
    subscriber.serial = serial;
    this.requests.take(player, this.byBodyId, body, true);
  }

  private readonly byBodyId: Choice<number> = (crew, player, body) => {
    const member = crew.byBody.get(body);
    if (member?.team === crew.teamOf(player)) return targetOf(crew, player, member);
    this.requests.refuse(player, "invalid");
    return undefined;
  };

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

  /** A death changes no row, but is told all the same: clients dim the row when they next draw it. */
  changed(members: readonly Member[]): void {
    const crew = this.mod.crews.last;
    if (crew === undefined || this.subscribers.length === 0) return;
    for (const team of this.teams) team.tell(crew, members, false, []);
  }

  /** Lets go of those who have left, and tells the rest of a change in the rules. */
  private reviewRules(crew: Crew | undefined): Message<"rules"> {
    const connected = new LuaMap<number, Player>();
    for (const player of this.mod.players.known) connected.set(player.session, player);
    const staying = this.subscribers.filter(({ player }) => connected.get(player.session) === player);
    if (staying.length < this.subscribers.length) this.subscribe(staying);
    const rules = this.rulesOf(crew);
    const summary = `${rules.active} ${rules.ownPool} ${rules.protect} ${rules.cooldown}`;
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
    let versus = false;
    for (const { team } of crew.members) if (team === 2) versus = true;
    for (const number of $range(this.teams.length + 1, versus ? 2 : 1))
      this.teams.push(new Team(number, this.mod.players));
    for (const team of this.teams) this.reviewTeam(crew, team, versus);
  }

  private reviewTeam(crew: Crew, team: Team, versus: boolean): void {
    team.review(crew);
    // In PvP, a client that has not been given a team yet hears of neither.
    const id = team.number === 1 ? CharacterTeamType.Team1 : CharacterTeamType.Team2;
    const joining = this.subscribers.filter(
      (each) => each.team !== team && (versus ? each.player.client.TeamID === id : team.number === 1),
    );
    if (joining.length === 0) return;
    for (const subscriber of joining) subscriber.team = team;
    this.subscribe(this.subscribers);
    send(
      { kind: "snapshot", epoch: this.epoch, sequence: team.sequence, rows: team.snapshot(crew) },
      connectionsOf(joining),
    );
  }
}

function connectionsOf(subscribers: readonly Subscriber[]): NetworkConnection[] {
  return subscribers.map(({ connection }) => connection);
}
