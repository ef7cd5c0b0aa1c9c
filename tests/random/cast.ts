import type { Play } from "../world/play";
import type { ObservedBody, Observation } from "../world/world";

/** Who is where at one moment, which decides what can happen next. Everything is a list of labels. */
export class Cast {
  readonly sight: Observation;
  unused: string[] = [];

  constructor(
    private readonly play: Play,
    private readonly players: readonly string[],
    private readonly lobby: LuaSet<string>,
  ) {
    this.sight = play.sight;
  }

  connected(): string[] {
    return this.sight.players.map(({ seat }) => this.play.playerAt(seat)).sort();
  }

  offline(): string[] {
    const connected = this.connected();
    return this.players.filter((player) => !connected.includes(player));
  }

  inLobby(): string[] {
    return this.connected().filter((player) => this.lobby.has(player));
  }

  inRound(): string[] {
    return this.connected().filter((player) => !this.lobby.has(player));
  }

  /** In the round, in a body that is awake. */
  awake(): string[] {
    const { bodies, players } = this.sight;
    return players
      .filter(({ body }) => bodies.some(({ mark, state }) => mark === body && state === "well"))
      .map(({ seat }) => this.play.playerAt(seat))
      .filter((player) => !this.lobby.has(player))
      .sort();
  }

  /** Reconnecting and respawning leaves a player's old corpse behind, and a label must stand for one body. */
  private bodiesThat(fit: (body: ObservedBody) => boolean): string[] {
    const counts = new LuaMap<number, number>();
    for (const { mark } of this.sight.bodies) counts.set(mark, (counts.get(mark) ?? 0) + 1);
    const found = this.sight.bodies.filter((body) => counts.get(body.mark) === 1 && fit(body));
    return this.play.names(found.map(({ mark }) => mark));
  }

  bodies(): string[] {
    return this.bodiesThat(({ state }) => state !== "parked" && state !== "husk");
  }

  living(): string[] {
    return this.bodiesThat(
      ({ mark, state }) => (state === "well" || state === "down") && this.play.ledger.isInCrew(mark),
    );
  }

  /** Bots that nobody drives. */
  spare(): string[] {
    const { roster, players } = this.sight;
    return this.bodiesThat(
      ({ mark, state, bot }) =>
        bot && state === "well" && roster.includes(mark) && players.every(({ home }) => home !== mark),
    );
  }

  /** In the round, with no living character of their own. */
  homeless(): string[] {
    const { bodies, players } = this.sight;
    const housed = players
      .filter(({ home }) =>
        bodies.some(({ mark, state }) => mark === home && state !== "dead" && state !== "husk"),
      )
      .map(({ seat }) => this.play.playerAt(seat));
    return this.inRound().filter((player) => !housed.includes(player));
  }

  corpses(): string[] {
    return this.bodiesThat(({ state }) => state === "dead");
  }

  roster(): string[] {
    return this.play.names([...this.sight.roster, ...this.sight.bench]);
  }

  items(): string[] {
    return this.play.names([...this.sight.loose, ...this.sight.bodies.flatMap(({ items }) => items)]);
  }
}
