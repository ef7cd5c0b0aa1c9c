import type { Override } from "../../platform/overrides";
import { shownIn } from "../control/masks";
import type { Crew } from "../crew/crew";

/**
 * `KickPlayer` and `BanPlayer` take the first client who has the name, or whose body has. A home bears its owner's
 * name, so whoever borrows it is shown in no body.
 */
export function withoutNamesakes(crew: Crew, name: string): Override {
  const wanted = string.lower(name);
  return (undo) => {
    const { all } = crew.players;
    const named = all.find(({ client }) => string.lower(client.Name) === wanted);
    if (named === undefined) return;
    for (const player of all) {
      if (player !== named && string.lower(player.driving?.name ?? "") === wanted)
        shownIn(player, undefined)(undo);
    }
  };
}
