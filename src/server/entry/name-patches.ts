import { argument, doNothing } from "../../platform/platform";
import type { Patch } from "../../platform/platform";
import { withoutNamesakes } from "../flows/namesakes";
import type { Feature } from "../game/features";
import type { Receivers } from "./receivers";

export function namePatches({ sync, overrides }: Receivers): Patch<Feature>[] {
  const hideNamesakes = (_: unknown, call: PatchCall): void => {
    const { crew } = sync;
    if (crew?.switched === true)
      overrides.put(withoutNamesakes(crew, argument(call, "playerName") as string));
  };
  return [
    /** Kicks the player of that name, and not whoever is borrowing their home. */
    {
      feature: "blame",
      type: "Networking.GameServer",
      method: "KickPlayer",
      before: hideNamesakes,
      finish: doNothing,
    },
    /** The same for a ban. */
    {
      feature: "blame",
      type: "Networking.GameServer",
      method: "BanPlayer",
      before: hideNamesakes,
      finish: doNothing,
    },
  ];
}
