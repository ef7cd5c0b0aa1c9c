import { doNothing } from "../platform/platform";
import type { ClientPlatform } from "./mod";

/**
 * The server's players have no AI, but a client's copies of them do, so here `Character.SetOrder` would cancel a
 * player's order when a bot is sent to the same device.
 */
export function keepPlayersOrders(platform: ClientPlatform): void {
  platform.patch({
    feature: "orders",
    type: "Character",
    method: "SetOrder",
    before: () =>
      platform.overrides.put((undo) => {
        const manager = Game.IsMultiplayer ? Game.GameSession?.CrewManager : undefined;
        if (manager === undefined) return;
        for (const body of manager.GetCharacters()) {
          const ai = body.IsPlayer ? body.AIController : undefined;
          if (ai === undefined) continue;
          undo(() => body.SetAI(ai));
          body.SetAI(undefined);
        }
      }),
    finish: doNothing,
  });
}
