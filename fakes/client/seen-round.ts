import { remove } from "../clr";
import { Character } from "../server/character";
import type { Client } from "../server/client";
import type { Engine } from "../server/engine";
import type { EntityEvent } from "../server/entity-events";
import type { CrewState } from "../server/human-resources";
import { RemoteBody, RemoteInfo } from "./remote-body";

/** @noSelf */
export interface RoundScreen {
  addRow(body: RemoteBody): void;
  removeRow(body: RemoteBody): void;
  /** `KillProjSpecific`, for the body being controlled. */
  showOwnDeath(): void;
  openDeathPrompt(): void;
  refreshHiring(): void;
  setMoney(body: RemoteBody): void;
  setStun(body: RemoteBody): void;
}

/** One round as a client has it: built from nothing but what the server sends, in the order in which it comes. */
export class SeenRound {
  /** `Character.Controlled` */
  controlled: RemoteBody | undefined;
  /** `GameClient.Character`, which can be a corpse. */
  mine: RemoteBody | undefined;
  bodies: RemoteBody[] = [];
  /** The client's `CrewManager`, which holds players too. */
  characters: RemoteBody[] = [];
  infos: RemoteInfo[] = [];
  private backlog: EntityEvent[];
  private eventsHeard: number;

  constructor(
    private readonly server: Engine,
    private readonly client: Client,
    private readonly screen: RoundScreen,
  ) {
    this.backlog = server.server.EntityEventManager.catchUp(client);
    this.eventsHeard = server.server.EntityEventManager.all.length;
  }

  body(name: string): RemoteBody {
    return this.bodies.find(({ Name }) => Name === name) ?? error(`the client has no ${name}`);
  }

  /** The input is for whatever body the server has this client in when it arrives. */
  sendInput(frames: number): void {
    if (this.controlled === undefined) return;
    this.controlled.inputs += frames;
    this.client.Character?.readInput(this.controlled.inputs);
  }

  /** `ClientWriteIngame` sends these ahead of the events. */
  readPositions(): void {
    for (const body of [...this.bodies]) if (body.onServer.healthUpdateTimer <= 0) this.readStatus(body);
  }

  readEvents(): void {
    const { all } = this.server.server.EntityEventManager;
    for (const event of [...this.backlog, ...all.slice(this.eventsHeard)]) this.readEvent(event);
    this.backlog = [];
    this.eventsHeard = all.length;
    for (const body of this.bodies.filter(({ Removed }) => Removed)) this.dispose(body);
  }

  private readEvent({ entity, data }: EntityEvent): void {
    const body = this.bodies.find(({ onServer }) => onServer === entity);
    if (data.kind === "spawn" && entity instanceof Character) this.spawn(entity);
    else if (data.kind === "respawns" && this.server.rounds.awaitsChoiceOf(this.client))
      this.screen.openDeathPrompt();
    else if (body === undefined) return;
    else if (data.kind === "status") this.readStatus(body);
    else if (data.kind === "control") this.readControl(body, data.owner);
    else if (data.kind === "money") this.screen.setMoney(body);
    else if (body.IsDead) this.server.error("Tried to add a dead character to CrewManager!");
    else this.addToCrew(body);
  }

  private spawn(onServer: Character): void {
    if (onServer.Info === undefined || onServer.Removed || onServer.IsHusk) return;
    const body = new RemoteBody(onServer, onServer.Info, this);
    const owner = this.server.server.ConnectedClients.find((each) => each.Character === onServer);
    body.IsRemotePlayer = owner !== undefined && owner !== this.client;
    this.bodies.push(body);
    this.infos = this.infos.filter((info) => info.onServer !== onServer.Info);
    if (body.IsDead) this.infos.push(body.info);
    else this.addToCrew(body);
    if (owner === this.client) this.mine = body;
    if (owner === this.client && !body.IsDead) this.controlled = body;
  }

  private readControl(body: RemoteBody, owner: Client | undefined): void {
    const driven = owner?.Character === body.onServer;
    body.inputs = 0;
    body.IsRemotePlayer = driven && owner !== this.client;
    if (driven && owner === this.client) {
      body.inputs = this.controlled?.inputs ?? 0;
      if (!body.IsDead) this.controlled = body;
      this.mine = body;
      return;
    }
    if (this.controlled === body) this.controlled = undefined;
    if (this.mine === body) this.mine = undefined;
  }

  private readStatus(body: RemoteBody): void {
    if (body.Stun > 0) this.screen.setStun(body);
    if (body.IsDead === body.onServer.IsDead) return;
    body.IsDead = body.onServer.IsDead;
    if (!body.IsDead) {
      if (this.infos.includes(body.info)) this.addToCrew(body);
      return;
    }
    remove(this.characters, body);
    this.screen.removeRow(body);
    if (this.controlled !== body) return;
    this.controlled = undefined;
    this.screen.showOwnDeath();
  }

  private addToCrew(body: RemoteBody): void {
    if (!this.characters.includes(body)) this.characters.push(body);
    if (!this.infos.includes(body.info)) this.infos.push(body.info);
    this.screen.addRow(body);
  }

  removeFromCrew(body: RemoteBody): void {
    remove(this.characters, body);
    remove(this.infos, body.info);
    this.screen.removeRow(body);
  }

  private dispose(body: RemoteBody): void {
    remove(this.bodies, body);
    remove(this.characters, body);
    this.screen.removeRow(body);
    body.info.Character = undefined;
    if (this.controlled === body) this.controlled = undefined;
    if (this.mine === body) this.mine = undefined;
  }

  /** `ClientReadCrew` and `UpdateCrewManagerIfNecessary` */
  readCrew({ roster, fired, renamed }: CrewState): void {
    const unlisted = this.infos.filter(({ onServer }) => !roster.includes(onServer));
    const unknown = roster.filter((info) => !this.infos.some(({ onServer }) => onServer === info));
    for (const info of unlisted) {
      if (info.Character === undefined) remove(this.infos, info);
      else if (info.Character.IsBot) this.removeFromCrew(info.Character);
    }
    for (const info of unknown) this.infos.push(new RemoteInfo(info, undefined));
    this.infos = this.infos.filter(({ onServer }) => onServer !== fired);
    if (fired !== undefined || renamed || unlisted.length + unknown.length > 0) this.screen.refreshHiring();
  }
}
