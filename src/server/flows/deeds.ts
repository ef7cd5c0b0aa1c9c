import { blamesLastDriver } from "../../core/following";
import type { Override } from "../../platform/overrides";
import { now } from "../../platform/platform";
import { shownAs, shownIn } from "../control/masks";
import type { Crew } from "../crew/crew";
import { presentBody } from "../crew/member";
import { isBorrowing } from "../crew/players";

// What goes on happening through a body after its driver has changed.

/** Karma, reputation and the guards go by who is in the attacker when the harm lands. */
export function withCulprit(crew: Crew | undefined, attacker: Character | undefined): Override | undefined {
  const member = attacker && crew?.byBody.get(attacker.ID);
  const [left, driver] = [member?.left, member?.driver];
  if (attacker === undefined || left === undefined || left.player === driver) return undefined;
  const harm = { secondsSinceLeft: now() - left.at, secondsDriven: driver && now() - driver.switchedAt };
  if (!blamesLastDriver(harm) || crew?.players.all.includes(left.player) !== true) return undefined;
  return (undo) => {
    if (driver !== undefined) shownIn(driver, undefined)(undo);
    shownIn(left.player, attacker)(undo);
    shownAs(attacker, true)(undo);
  };
}

export function borrowedBotKnows(crew: Crew | undefined, item: ItemPrefab): boolean {
  return (crew?.players.all ?? []).some(
    (player) =>
      isBorrowing(player) && presentBody(player.driving)?.HasRecipeForItem(item.Identifier) === true,
  );
}
