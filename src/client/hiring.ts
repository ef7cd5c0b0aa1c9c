import type { ClientPlatform } from "./mod";
import type { Roster } from "./roster";

/** `HRManagerUI.UpdateCrew` leaves out every body that a player is in, and so a bot that is being driven. */
export function listDrivenBots(platform: ClientPlatform, roster: Roster): void {
  platform.patch({
    feature: "hiring",
    type: "HRManagerUI",
    method: "UpdateCrew",
    after: (menu: HRManagerUI) => {
      const manager = Game.GameSession?.CrewManager;
      if (manager === undefined) return;
      for (const info of manager.GetCharacterInfos(false)) {
        const body = info.Character;
        if (body !== undefined && !body.IsBot && roster.rows.get(body.ID)?.home === false)
          menu.CreateCharacterFrame(info, menu.crewList);
      }
    },
  });
}
