import { isBorrowing } from "../crew/players";
import type { Mod } from "../mod";
import type { Masks } from "../switching/masks";
import { takeCensus } from "./settlement";

/** `DoLevelTransition` has just noted the experience of each driven body that retains it, as its driver's. */
function retainHomesExperience(mod: Mod, masks: Masks, game: MultiPlayerCampaign): void {
  const retains = (body: Character | undefined): boolean =>
    body?.HasAbilityFlag(AbilityFlags.RetainExperienceForNewCharacter) === true;
  for (const player of mod.players.known) {
    if (!isBorrowing(player)) continue;
    const { client, round } = player;
    if (retains(client.Character)) game.ClearSavedExperiencePoints(client);
    if (!retains(round.home?.body)) continue;
    masks.showIn(player, round.home?.body, false);
    game.SaveExperiencePoints(client);
    masks.lift();
  }
}

export function installRewards(mod: Mod, masks: Masks): void {
  mod.platform.patch({
    feature: "saving",
    type: "GameSession",
    method: "EndRound",
    before: () => {
      const game = takeCensus(mod)?.campaign?.game;
      if (game !== undefined) retainHomesExperience(mod, masks, game);
    },
  });

  // It pays each client's character, dead or alive, and then the bots. With everyone shown at home, that is
  // each character once. Money is shared out after it, and so goes to the bodies that are driven.
  mod.platform.patch({
    feature: "saving",
    type: "Mission",
    method: "DistributeExperienceToCrew",
    before: () => {
      mod.crews.current();
      masks.showEveryoneAtHome(false);
    },
    after: () => {
      masks.lift();
    },
  });
}
