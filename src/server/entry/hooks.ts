import { isBorrowing } from "../crew/players";
import type { Feed } from "../feed/feed";
import { beforeLuaStops } from "../flows/recovery";
import type { ServerPlatform } from "../game/features";
import { isA } from "../game/other-mods";
import type { Receivers } from "./receivers";

/** LuaCs's events, and the two that other mods raise. */
export function addHooks(platform: ServerPlatform, to: Receivers, feed: Feed): void {
  const { players, sync, presence, screens, watch, roundStart, lobby, permanence } = to;
  platform.on("roundStart", "switching", () => roundStart.started());
  platform.on("client.connected", "switching", (client: Client) => {
    const player = players.of(client);
    presence.connected(player);
    roundStart.welcomeLatecomer(player);
    screens.showAtHome(player);
    watch.wakeIfNeeded(sync.crew);
  });
  platform.on("client.disconnected", "switching", (client: Client) => {
    const player = players.of(client);
    const borrowed = isBorrowing(player);
    feed.forget(player);
    presence.disconnected(player);
    if (borrowed) screens.showAtHome(player);
    players.forget(player);
  });
  platform.on("stop", "saving", () => {
    lobby.beforeLuaStops();
    beforeLuaStops(sync);
  });
  platform.on("crewswap.home", "authors", (client: unknown) =>
    isA(client, "Networking.Client") ? permanence.homeOf(players.of(client)) : undefined,
  );
  platform.on(
    "crewswap.makehome",
    "authors",
    (client: unknown, body: unknown) =>
      isA(client, "Networking.Client") &&
      isA(body, "Character") &&
      permanence.makeHome(players.of(client), body),
  );
}
