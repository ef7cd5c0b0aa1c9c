import { following, NOBODY, SOMEONE_OFFLINE } from "../../protocol/messages";
import type { Row } from "../../protocol/messages";
import type { Crew } from "../crew/crew";
import type { Member } from "../crew/member";
import type { Players } from "../crew/players";
import { send } from "./send";

type Told = { -readonly [Field in keyof Row]: Row[Field] };

/** What one team's clients have been told this round. Rows are changed in place: in the game a table costs 2 KB. */
export class Team {
  private readonly told = new LuaMap<number, Told>();
  sequence = 0;
  /** Of the subscribers who hold its rows. */
  connections: readonly NetworkConnection[] = [];

  constructor(
    readonly number: number,
    private readonly players: Players,
  ) {}

  /** The member's row, brought up to date. With `ifChanged`, nothing if it was so already. */
  private rowOf(crew: Crew, member: Member, ifChanged: boolean): Row | undefined {
    const body = member.bodyId;
    if (member.team !== this.number || crew.byBody.get(body) !== member) return undefined;
    const valid = !member.benched;
    const home = member.account !== undefined;
    let holder = NOBODY;
    if (home) holder = member.resident?.session ?? SOMEONE_OFFLINE;
    else if (member.tag.owner !== undefined) holder = this.sessionOf(crew, member.tag.owner);
    let [driver, driverName] = [NOBODY, ""];
    if (member.driver !== undefined)
      [driver, driverName] = [member.driver.session, member.driver.client.Name];
    else if (home && member.body?.IsRemotePlayer === true) driver = SOMEONE_OFFLINE;

    let row = this.told.get(body);
    if (row === undefined) this.told.set(body, (row = { body } as Told));
    else if (
      ifChanged &&
      row.valid === valid &&
      row.home === home &&
      row.holder === holder &&
      row.driver === driver &&
      row.driverName === driverName
    )
      return undefined;
    row.valid = valid;
    row.home = home;
    row.holder = holder;
    row.driver = driver;
    row.driverName = driverName;
    return row;
  }

  private sessionOf(crew: Crew, key: string): number {
    return this.players.known.find((player) => crew.keyOf(player) === key)?.session ?? SOMEONE_OFFLINE;
  }

  /** Adds these members' rows to `rows`, and sends them all. */
  tell(crew: Crew, members: readonly Member[], ifChanged: boolean, rows: Row[]): void {
    for (const member of members) {
      const row = this.rowOf(crew, member, ifChanged);
      if (row !== undefined) rows.push(row);
    }
    if (rows.length === 0) return;
    this.sequence = following(this.sequence);
    send({ kind: "changes", sequence: this.sequence, rows }, this.connections);
  }

  /** Tells of whatever differs from what was last told. */
  review(crew: Crew): void {
    const gone: Row[] = [];
    for (const [body, row] of this.told) {
      if (crew.byBody.get(body)?.team !== this.number)
        gone.push({ ...row, valid: false, driver: NOBODY, driverName: "" });
    }
    for (const { body } of gone) this.told.delete(body);
    this.tell(crew, crew.members, true, gone);
  }

  snapshot(crew: Crew): Row[] {
    return crew.members.flatMap((member) => this.rowOf(crew, member, false) ?? []);
  }
}
