import type { Known } from "../../core/alerts";
import { accountOf } from "../../core/ids";
import type { Account } from "../../core/ids";
import { RateLimit } from "../../core/rate-limit";
import type { Reader } from "../game/chat";
import type { EventTag } from "../game/events";
import type { Phrasebooks } from "../game/phrasebook";
import type { Home, Member } from "./member";

/** One connection. `Crew` writes `home` and `driving`, and empties `round` as each round ends. */
export interface Player extends Reader {
  readonly session: SessionId;
  readonly connection: NetworkConnection;
  readonly account: Account;
  readonly commands: RateLimit;
  readonly packets: RateLimit;
  readonly home?: Home;
  readonly driving?: Member;
  readonly round: PlayerRound;
  /** By flows/switch.ts. */
  switchedAt: number;
}

export interface Role {
  readonly tags: EventTag[];
  traitor: boolean;
}

export interface PlayerRound {
  /** What they carry between two bodies, and what their body had before they came. By control/roles.ts. */
  role?: Role;
  found?: Role;
  /** Has been seen in the round, so not being in it now means having gone back to the lobby. By flows/presence.ts. */
  arrived?: boolean;
  /** Is to be placed in a body as soon as they are in the round. By flows/presence.ts. */
  awaited?: boolean;
  /** A guest's own character, which the game forgets as it puts them in a body. By flows/presence.ts. */
  made?: CharacterInfo;
  /** What they know of their idle home. By flows/alerts.ts. */
  known?: Known;
  /** The member whom they drove before this one. By control/control.ts. */
  previous?: Member;
  /** A body that they borrowed has died, and their home has not. By flows/death.ts. */
  outlivedBody?: boolean;
  /** By flows/guards.ts. */
  discardRefused?: boolean;
}

/** A player, or the server console. */
export type Asker = Player | undefined;

export function accountOfRecord(record: CharacterCampaignData): Account {
  return accountOf(record.AccountId?.StringRepresentation, record.ClientAddress.StringRepresentation);
}

export function isBorrowing({ driving, home }: Player): boolean {
  return driving !== undefined && driving !== home;
}

export function drivingOf({ driving, home }: Player): "nothing" | "home" | "borrowed" {
  if (driving === undefined) return "nothing";
  return driving === home ? "home" : "borrowed";
}

/** What `Client.CharacterInfo` is at heart: their home, or for a guest the character that they have made. */
export function ownInfo({ client, home, driving, round }: Player): CharacterInfo | undefined {
  if (home !== undefined) return home.info;
  const info = client.CharacterInfo;
  return info === driving?.info ? round.made : info;
}

export function isAdmin({ client }: Player): boolean {
  return client.HasPermission(ClientPermissions.ManageSettings);
}

export class Players {
  private readonly bySession = new LuaMap<SessionId, Player>();
  /** As of the last call of `reread`, less those who have left since. */
  all: readonly Player[] = [];

  constructor(readonly books: Phrasebooks) {}

  of(client: Client): Player {
    const session = client.SessionId;
    const known = this.bySession.get(session);
    if (known?.client === client) return known;
    const { AccountId, Connection, Language } = client;
    const player: Player = {
      client,
      session,
      connection: Connection,
      account: accountOf(AccountId?.StringRepresentation, Connection.Endpoint.Address.StringRepresentation),
      phrases: this.books.of(Language.Value.Value),
      commands: new RateLimit(10, 2),
      packets: new RateLimit(8, 4),
      switchedAt: -math.huge,
      round: {},
    };
    this.bySession.set(session, player);
    return player;
  }

  reread(): readonly Player[] {
    const all: Player[] = [];
    for (const client of Game.Server.ConnectedClients) all.push(this.of(client));
    this.all = all;
    return all;
  }

  forget(player: Player): void {
    this.bySession.delete(player.session);
    this.all = this.all.filter((each) => each !== player);
  }
}
