import { holderOf, refuseTarget } from "../core/rules";
import type { BodyRefusal } from "../core/rules";
import { NOBODY } from "../protocol/messages";
import type { Message, Row } from "../protocol/messages";

/** What the server has said about this player's team. */
export class Roster {
  rows = new LuaMap<number, Row>();
  rules: Message<"rules"> = { kind: "rules", active: false, ownPool: false, protect: true, cooldown: 0 };
  /** This client's session id. */
  me = NOBODY;

  isMine(row: Row | undefined): boolean {
    return row !== undefined && row.driver === this.me;
  }

  /** The server's own rule, on what this client knows. The server still decides. */
  refusal(body: Character): BodyRefusal | undefined {
    const row = this.rows.get(body.ID);
    if (row === undefined) return "invalid";
    return refuseTarget(
      {
        valid: row.valid,
        driven: row.driver !== NOBODY,
        fit: !body.IsKnockedDown && !body.Removed,
        home: row.home,
        holder: holderOf(row.holder === NOBODY ? undefined : row.holder, this.me),
      },
      { pool: this.rules.ownPool ? "own" : "shared", protect: this.rules.protect ? "on" : "off" },
    );
  }
}
