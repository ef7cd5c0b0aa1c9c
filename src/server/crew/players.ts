import { Directory, NAMELESS, searchText } from "../../core/names";
import type { Searchable, SearchText } from "../../core/names";
import { forServerLog } from "../../core/text";
import { RateLimit } from "../../core/rate-limit";
import type { Member } from "./member";

/** One connection. */
export interface Player extends Searchable {
  readonly client: Client;
  readonly session: number;
  readonly account: string;
  readonly language: string;
  /** As of the last call of `logNameOf`. */
  name: string;
  logName: string;
  search: SearchText;
  readonly commands: RateLimit;
  readonly packets: RateLimit;
  switchedAt: number;
  round: PlayerRound;
}

export interface PlayerRound {
  home?: Member;
  driving?: Member;
  /** Has been seen in the round, so not being in it now means having gone back to the lobby. */
  arrived?: boolean;
  /** Is to be placed in a body as soon as they are in the round. */
  awaited?: boolean;
  /** Is dead or has no body, so the round may need holding open. */
  down?: boolean;
  /** Their game keeps asking to discard their character until the round ends, and has been told no. */
  discardRefused?: boolean;
}

/** As `CharacterCampaignData.MatchesClient` does, go by account, and by address for those who have none. */
export function accountOf(id: AccountId | undefined, address: Address): string {
  return id?.StringRepresentation ?? `address:${address.StringRepresentation}`;
}

export function isBorrowing({ round }: Player): boolean {
  return round.driving !== undefined && round.driving !== round.home;
}

/** Players can change their names, so a name is read whenever it is needed. */
export function logNameOf(player: Player): string {
  const name = player.client.Name;
  if (name !== player.name) [player.name, player.logName] = [name, forServerLog(name)];
  return player.logName;
}

export class Players {
  private readonly bySession = new LuaMap<number, Player>();
  /** As of the last call of `connected`, less those who have left since. */
  known: Player[] = [];

  of(client: Client): Player {
    const session = client.SessionId;
    const known = this.bySession.get(session);
    if (known?.client === client) return known;
    const player: Player = {
      client,
      session,
      account: accountOf(client.AccountId, client.Connection.Endpoint.Address),
      language: client.Language.Value.Value,
      name: "",
      logName: "",
      search: NAMELESS,
      commands: new RateLimit(10, 2),
      packets: new RateLimit(8, 4),
      switchedAt: -math.huge,
      round: {},
    };
    this.bySession.set(session, player);
    return player;
  }

  connected(): Player[] {
    this.known = Game.Server.ConnectedClients.map((client) => this.of(client));
    return this.known;
  }

  directory(): Directory<Player> {
    for (const player of this.connected()) player.search = searchText(player.client.Name);
    return new Directory(this.known);
  }

  forget(player: Player): void {
    this.bySession.delete(player.session);
    this.known = this.known.filter((each) => each !== player);
  }
}
