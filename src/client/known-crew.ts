import { holderOf, refuseTarget } from "../core/rules";
import type { BodyRefusal } from "../core/rules";
import { defaultSettings } from "../core/settings";
import { NOBODY } from "../protocol/rows";
import type { Row } from "../protocol/rows";

/** What the server has said about this player's team, and about its rules. */
export class KnownCrew {
  rows = new LuaMap<number, Row>();
  active = false;
  settings = defaultSettings();
  /** This client's session id. */
  me = NOBODY;

  isMine(row: Row | undefined): boolean {
    return row !== undefined && row.driver === this.me;
  }

  isMyHome(row: Row | undefined): boolean {
    return row !== undefined && row.valid && row.home && row.holder === this.me;
  }

  /** The body that this player drives. */
  driven(): number | undefined {
    for (const [body, row] of this.rows) if (this.isMine(row)) return body;
    return undefined;
  }

  /** The body of this player's home, which may be a corpse. */
  home(): number | undefined {
    for (const [body, row] of this.rows) if (this.isMyHome(row)) return body;
    return undefined;
  }

  /** The server's own rule, as it will apply once this player has left the body that they drive. */
  refusal(body: Character): BodyRefusal | undefined {
    const row = this.rows.get(body.ID);
    if (row === undefined) return "invalid";
    return refuseTarget(
      {
        valid: row.valid,
        driven: row.driver !== NOBODY && !this.isMine(row),
        fit: !body.IsKnockedDown && !body.Removed,
        home: row.home,
        holder: holderOf(row.holder === NOBODY ? undefined : row.holder, this.me),
      },
      this.settings,
    );
  }
}

export function nameOfPlayer(session: number): string | undefined {
  for (const client of Game.Client.ConnectedClients) if (client.SessionId === session) return client.Name;
  return undefined;
}
