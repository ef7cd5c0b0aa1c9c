import { following, NOBODY, SOMEONE_OFFLINE } from "../../protocol/messages";
import type { Row } from "../../protocol/messages";
import type { Crew } from "../crew/crew";
import { isDriven } from "../crew/member";
import type { Member } from "../crew/member";
import type { TeamNumber } from "../game/bodies";
import { send } from "./send";

function sessionOfHolder(crew: Crew, member: Member): number {
  const isHeld = member.kind === "home" || member.tag.owner !== undefined;
  return isHeld ? (crew.holderOf(member)?.session ?? SOMEONE_OFFLINE) : NOBODY;
}

function isSame(a: Row, b: Row | undefined): boolean {
  return (
    a.valid === b?.valid &&
    a.home === b.home &&
    a.holder === b.holder &&
    a.driver === b.driver &&
    a.driverName === b.driverName
  );
}

/** What one team's clients have been told this round. */
export class Team {
  private readonly told = new LuaMap<BodyId, Row>();
  sequence = 0;
  /** Of the subscribers who hold its rows. */
  connections: readonly NetworkConnection[] = [];

  constructor(readonly number: TeamNumber) {}

  rowsOf(crew: Crew, members: readonly Member[]): Row[] {
    const rows: Row[] = [];
    for (const member of members) {
      const { bodyId: body, driver } = member;
      if (body === undefined || member.team !== this.number || crew.byBody.get(body) !== member) continue;
      rows.push({
        body,
        valid: !member.benched,
        home: member.kind === "home",
        holder: sessionOfHolder(crew, member),
        driver: driver?.session ?? (isDriven(member) ? SOMEONE_OFFLINE : NOBODY),
        driverName: driver?.client.Name ?? "",
      });
    }
    return rows;
  }

  tell(rows: readonly Row[]): void {
    if (rows.length === 0) return;
    for (const row of rows) this.told.set(row.body as BodyId, row);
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
    const changed = this.rowsOf(crew, crew.members).filter(
      (row) => !isSame(row, this.told.get(row.body as BodyId)),
    );
    this.tell([...gone, ...changed]);
    for (const { body } of gone) this.told.delete(body as BodyId);
  }
}
