import { messagesOf } from "../../core/chat";
import { liveList, staticsOf } from "../../platform/api";

// What the game sends to clients. An entity event says what holds when it is sent, not when it was made.

/** Has every client hear whether this client drives this body. */
export function tellDriver(body: Character, client: Client): void {
  Game.Server.CreateEntityEvent(body, staticsOf("Character+ControlEventData").__new(client));
}

/** `MultiPlayerCampaign.UpdateWallets` tells clients only of the wallets of bodies that players are in. */
export function tellBalance(body: Character): void {
  Game.Server.CreateEntityEvent(body, staticsOf("Character+UpdateMoneyEventData").__new());
}

function catchUpList(): LiveList<ServerEntityEvent> {
  const { EntityEventManager } = Game.Server;
  return liveList(
    "Barotrauma.Networking.ServerEntityEvent, DedicatedServer",
    () => EntityEventManager.UniqueEvents,
  );
}

/** For joiners alone: `ClientEventRead` starts the input of a driver who hears this from nought. */
export function tellJoinersOfDrivers(clients: readonly Client[]): void {
  const list = catchUpList();
  // Game 1.15 adds a required parameter of a type that Lua cannot make. A round's first event is the game's own.
  const [first] = Game.Server.EntityEventManager.UniqueEvents;
  const isLater = first !== undefined && LuaUserData.HasMember(first, "PluginContentPackageHash");
  const events = staticsOf("Networking.ServerEntityEvent");
  // `ClientReadIngame` does not wait for the last event, so that one is a repeat.
  for (const client of [...clients, ...clients.slice(0, 1)]) {
    const event = isLater
      ? events.__new(client.Character, list.Count + 1, first.PluginContentPackageHash)
      : events.__new(client.Character, list.Count + 1);
    event.SetData(staticsOf("Character+ControlEventData").__new(client));
    list.Add(event);
  }
}

/** Not for joiners, whose game prints an error if the body has died by then. */
export function tellBackInCrew(body: Character): void {
  const list = catchUpList();
  const { Count } = list;
  Game.Server.CreateEntityEvent(body, staticsOf("Character+AddToCrewEventData").__new(body.TeamID, []));
  if (list.Count > Count) list.RemoveAt(Count);
}

/** Keeps a body's health, and so its death, out of position updates. Events still carry it. */
export function holdHealthUpdates(body: Character, held: boolean): void {
  // Each hit on a corpse lowers the timer with `Math.Min`, which only NaN outlasts. MoonSharp's `math.huge` is finite.
  body.healthUpdateTimer = held ? 0 / 0 : 0;
}

/** What opens the death prompt of a client who did not see the death, and its buttons in Permadeath. */
export function tellOfDeaths(campaign: MultiPlayerCampaign): void {
  const { RespawnManager } = Game.Server;
  const flags = LuaUserData.CreateEnumTable("Barotrauma.MultiPlayerCampaign+NetFlags");
  campaign.IncrementLastUpdateIdForFlag(flags.CharacterInfo);
  if (RespawnManager !== undefined) Game.Server.CreateEntityEvent(RespawnManager, undefined);
}

/** LuaCs would send whatever Lua prints to every client. */
export function toConsole(line: string): void {
  staticsOf("DebugConsole").NewMessage(line);
  const { Server, ServerSettings } = Game;
  if (ServerSettings.SaveServerLogs)
    ServerSettings.ServerLog.WriteLine(line, ServerLogMessageType.ServerMessage, false);
  // Someone who hosts from their own game has no other console.
  for (const client of Server.ConnectedClients) {
    if (client.HasPermission(ClientPermissions.ServerLog))
      for (const part of messagesOf([line])) Server.SendConsoleMessage(part, client);
  }
}

/** A wallet's changes pile up while no player is in its body, and the next would be shown them as a gain. */
export function showWallet({ Wallet: wallet }: Character): void {
  wallet.DequeueAndMergeTransactions(0);
  wallet.ForceUpdate();
}
