import { Packet } from "../message";
import type { Client } from "./client";
import type { Engine } from "./engine";
import type { Info } from "./info";

/** What `SendCrewState` tells every client. */
export interface CrewState {
  readonly roster: readonly Info[];
  readonly fired: Info | undefined;
  readonly renamed: boolean;
}

/** `HRManagerUI.SendCrewState` */
export function crewRequest(wish: { fire?: Info; rename?: readonly [Info, string] }): Packet {
  const message = new Packet("");
  for (const flag of [false, false, wish.rename !== undefined]) message.WriteBoolean(flag);
  if (wish.rename !== undefined) {
    message.WriteUInt16(wish.rename[0].ID);
    message.WriteString(wish.rename[1]);
    message.WriteBoolean(true);
  }
  message.WriteBoolean(wish.fire !== undefined);
  if (wish.fire !== undefined) message.WriteUInt16(wish.fire.ID);
  return message;
}

export function sendCrewState(game: Engine, firedCharacter?: Info, renamed = false): void {
  const { session } = game;
  if (session?.Campaign === undefined) return;
  const method = "Barotrauma.MultiPlayerCampaign.SendCrewState";
  game.lua.invoke(method, session.Campaign, { firedCharacter }, (given) => {
    const state = { roster: [...session.CrewManager.roster], fired: given.firedCharacter, renamed };
    for (const client of game.server.ConnectedClients) client.machine?.hearCrew(state);
  });
}

/** `MultiPlayerCampaign.ServerReadCrew` */
export function readCrewRequest(game: Engine, msg: Packet, sender: Client): void {
  game.lua.invoke("Barotrauma.MultiPlayerCampaign.ServerReadCrew", game.campaign(), { msg, sender }, () => {
    const manager = game.session?.CrewManager;
    const readInfo = (): Info | undefined => {
      const id = msg.ReadUInt16();
      return manager?.everyone().find(({ ID }) => ID === id);
    };
    if (msg.ReadBoolean() || msg.ReadBoolean()) throw "the fake has no pending hires";
    const renames = msg.ReadBoolean();
    if (renames) {
      const info = readInfo();
      const name = msg.ReadString() ?? "";
      msg.ReadBoolean();
      const own = info?.RenamingEnabled === true && info === sender.CharacterInfo;
      if (info !== undefined && (own || info.Character?.isBot() !== false)) info.Name = name;
      else game.error("Tried to rename an invalid character");
    }
    const fires = msg.ReadBoolean();
    const fired = fires ? readInfo() : undefined;
    if (fired !== undefined && fired.Character?.isBot() !== false) manager?.RemoveCharacterInfo(fired);
    else if (fires) game.error("Tried to fire an invalid character");
    // Also a firing that was refused is passed on to the clients.
    sendCrewState(game, fired, renames);
  });
}
