import { campaignIfAny, Game, patch } from "./game";
import type { Player } from "./game";
import { memory } from "./memory";
import { isReal, realClients, seatOf, shape } from "./players";

/** A client that has crashed acknowledges nothing. */
const MOST_FRAMES_OF_WAITING = 1800;

/** `NetIdUtils.IdMoreRecent`: ids wrap round. */
function isAfter(id: number, other: number): boolean {
  const ahead = (id + 65536 - other) % 65536;
  return ahead > 0 && ahead < 32768;
}

/** Returns a test of whether every real client has acknowledged what the server has for it now. */
export function awaitDelivery(): () => boolean {
  const eventId: number = Game.Server.EntityEventManager.ID;
  let frames = 0;
  const isBehind = (client: Player): boolean =>
    (client.ChatMsgQueue as any[]).some((message) => isAfter(message.NetStateID, client.LastRecvChatMsgID)) ||
    (Game.RoundStarted && client.InGame && isAfter(eventId, client.LastRecvEntityEventID));
  return () => ++frames > MOST_FRAMES_OF_WAITING || !realClients().some((client) => isBehind(client));
}

/** A real client sends the character that it has made, which then gets its mark. */
export function markRealCharacters(): void {
  patch("Networking.GameServer", "UpdateCharacterInfo", "After", (_, call) => {
    const client = call.get("sender");
    const person = memory.made[seatOf(client)];
    if (person === undefined || !isReal(client) || client.CharacterInfo === undefined) return;
    if (
      campaignIfAny()?.GetClientCharacterData(client) === undefined &&
      client.CharacterInfo.Character === undefined
    )
      shape(client.CharacterInfo, person);
  });
}
