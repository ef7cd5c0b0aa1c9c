import type { ClientPlatform } from "./mod";
import type { KnownCrew } from "./known-crew";

/** `HRManagerUI.UpdateCrew` leaves out every body that a player is in, and so a bot that is being driven. */
export function listDrivenBots(platform: ClientPlatform, crew: KnownCrew): void {
  platform.patch({
    feature: "hiring",
    type: "HRManagerUI",
    method: "UpdateCrew",
    after: (menu: HRManagerUI) => {
      const manager = Game.GameSession?.CrewManager;
      if (manager === undefined) return;
      for (const info of manager.GetCharacterInfos(false)) {
        const body = info.Character;
        if (body !== undefined && !body.IsBot && crew.rows.get(body.ID)?.home === false)
          menu.CreateCharacterFrame(info, menu.crewList);
      }
    },
  });
}
