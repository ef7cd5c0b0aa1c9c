import { Clr, remove } from "../clr";
import type { Client } from "../server/client";
import { crewRequest, readCrewRequest } from "../server/human-resources";
import type { ClientEngine } from "./client-engine";
import type { RemoteInfo } from "./remote-body";

/** `HRManagerUI`. Its buttons change the client's own crew first, and ask the server afterwards. */
export class HiringMenu extends Clr {
  readonly clr = ["Barotrauma.HRManagerUI"];
  readonly crewList = { clr: ["Barotrauma.GUIListBox"] };
  private listed: RemoteInfo[] = [];

  constructor(private readonly game: ClientEngine) {
    super();
  }

  names(): string[] {
    return this.listed.map(({ onServer }) => onServer.Name).sort();
  }

  CreateCharacterFrame(info: RemoteInfo): void {
    this.listed.push(info);
  }

  updateCrew(): void {
    this.game.lua.invoke("Barotrauma.HRManagerUI.UpdateCrew", this, {}, () => {
      this.listed = this.game.seen().infos.filter(({ Character }) => Character?.IsBot !== false);
    });
  }

  open(): void {
    this.updateCrew();
    this.ask({});
  }

  fire(name: string): void {
    const info = this.find(name);
    remove(this.game.seen().infos, info);
    this.updateCrew();
    this.ask({ fire: info.onServer });
  }

  rename(name: string, to: string): void {
    this.ask({ rename: [this.find(name).onServer, to] });
  }

  bench(name: string): void {
    const { Character: body, onServer } = this.find(name);
    const { server, client } = this.game;
    if (body !== undefined) this.game.seen().removeFromCrew(body);
    server.session?.CrewManager.toggleBench(onServer, client, false);
  }

  private find(name: string): RemoteInfo {
    return this.listed.find(({ onServer }) => onServer.Name === name) ?? error(`the menu lacks ${name}`);
  }

  private ask(wish: Parameters<typeof crewRequest>[0]): void {
    readCrewRequest(this.game.server, crewRequest(wish), this.game.client);
  }
}

interface KnownPlayer {
  readonly client: Client;
  readonly body: number | undefined;
}

/** The list of players that a client keeps, and the rows that `TabMenu` makes of it. */
export class TabMenu {
  /** `PreviouslyConnectedClients`: those who have left stay in it, ahead of the rest. */
  private known: KnownPlayer[] = [];
  private connected: KnownPlayer[] = [];

  constructor(private readonly game: ClientEngine) {}

  /** `ReadClientList`, which keeps a player's last body when it is told of none. */
  readClientList(): void {
    this.connected = this.game.server.server.ConnectedClients.map((client) => ({
      client,
      body: client.Character?.ID ?? this.connected.find((each) => each.client === client)?.body,
    }));
    const sessions = this.connected.map(({ client }) => client.SessionId);
    this.known = [
      ...this.known.filter(({ client }) => !sessions.includes(client.SessionId)),
      ...this.connected,
    ];
  }

  /** `CreateMultiPlayerList` */
  rows(): string[] {
    const { characters } = this.game.seen();
    const bodies = characters.map(({ ID, Name }) => {
      const player = this.known.find(({ body }) => body === ID);
      if (player === undefined) return `${Name}: bot`;
      return `${Name}: ${player.client.Name}${this.connected.includes(player) ? "" : ", disconnected"}`;
    });
    const bodiless = this.connected.filter(({ body }) => !characters.some(({ ID }) => ID === body));
    return [...bodies, ...bodiless.map(({ client }) => `no body: ${client.Name}`)];
  }
}
