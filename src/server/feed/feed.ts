import { describeSettings } from "../../core/settings";
import { encode } from "../../protocol/codec";
import { CHANNEL } from "../../protocol/messages";
import type { Message } from "../../protocol/messages";
import { Publisher } from "../../protocol/publisher";
import { NOBODY, rowText, SOMEONE_OFFLINE } from "../../protocol/rows";
import type { Activity } from "../crew/activity";
import type { Crew } from "../crew/crew";
import { isDriven } from "../crew/member";
import type { Member } from "../crew/member";
import type { Player } from "../crew/players";
import { isOnTeam } from "../game/bodies";

export function send(message: Message, to: readonly Player[]): void {
  if (to.length === 0) return;
  const built = encode(Networking.Start(CHANNEL), message);
  const { Send } = Networking;
  for (const { connection } of to) Send(built, connection);
}

function rowsIn(crew: Crew, team: number): (member: Member) => string | undefined {
  return (member) => {
    const { bodyId } = member;
    if (bodyId === undefined || member.team !== team || crew.byBody.get(bodyId) !== member) return undefined;
    const home = member.kind === "home";
    const holder =
      home || member.tag.owner !== undefined ? (crew.holderOf(member)?.session ?? SOMEONE_OFFLINE) : NOBODY;
    const driver = member.driver?.session ?? (isDriven(member) ? SOMEONE_OFFLINE : NOBODY);
    return rowText(bodyId, !member.benched, home, holder, driver);
  };
}

/** Keeps the crew lists of clients with the client half true. */
export class Feed {
  private readonly publisher = new Publisher(send, math.random(0, 65535));

  constructor(private readonly activity: Activity) {}

  private rulesOf(crew: Crew | undefined): Message<"rules"> {
    const { settings } = this.activity;
    const active = this.activity.isOn(crew) && settings.switching === "on";
    return { kind: "rules", active, settings: describeSettings(settings) };
  }

  accepts(player: Player, request: Message<"request">): boolean {
    return this.publisher.accepts(player, request);
  }

  /** `LidgrenServerPeer.Send` prints an error for a connection that has closed. */
  forget(player: Player): void {
    this.publisher.forget(player);
  }

  /** Returns whether they speak this server's version. */
  welcome(crew: Crew | undefined, player: Player, version: number): boolean {
    const speaks = this.publisher.welcome(player, version, this.rulesOf(crew));
    if (speaks) this.reviewRows(crew);
    return speaks;
  }

  /** A death changes no row, but is told all the same: clients dim the row when they next draw it. */
  changed(crew: Crew, members: readonly Member[]): void {
    const team = members[0]?.team;
    if (team !== undefined) this.publisher.tell(team, members, rowsIn(crew, team));
  }

  review(crew: Crew | undefined): void {
    if (this.publisher.subscribers.length > 0) this.publisher.setRules(this.rulesOf(crew));
    this.reviewRows(crew);
  }

  private reviewRows(crew: Crew | undefined): void {
    const { publisher } = this;
    if (crew?.phase !== "playing") publisher.endRound();
    if (crew?.phase !== "playing" || publisher.subscribers.length === 0) return;
    // In PvP, a client that has not been given a team yet hears of neither.
    const versus = crew.campaign === undefined && crew.members.some(({ team }) => team === 2);
    for (const team of versus ? ([1, 2] as const) : ([1] as const))
      publisher.review(
        team,
        crew.members,
        rowsIn(crew, team),
        ({ client }) => !versus || isOnTeam(client, team),
      );
  }
}
