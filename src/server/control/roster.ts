import { belongsInRoster } from "../../core/homes";
import type { Override } from "../../platform/overrides";
import type { Activity } from "../crew/activity";
import type { Crew } from "../crew/crew";
import { isIdle, presentBody } from "../crew/member";
import type { Home, Member } from "../crew/member";
import { isBorrowing } from "../crew/players";
import { rosterOf } from "../game/roster";

// Which homes are in the game's roster of bots. core/homes.ts says why any are.

export function unlist(crew: Crew, home: Home): void {
  // The game's own takeover leaves a home there too, which is not the mod's business while nobody has switched.
  if (home.listed === true || crew.switched) crew.manager.RemoveCharacterInfo(home.info);
  home.listed = false;
}

/** `CrewManager.InitRound` spawns whoever is listed. */
export function listForSpawning(crew: Crew, home: Home): void {
  home.listed = true;
  crew.manager.AddCharacterInfo(home.info);
}

export function reconcileRoster(activity: Activity, crew: Crew, members: readonly Member[]): void {
  if (crew.campaign === undefined) return;
  for (const home of members) {
    if (home.kind !== "home" || home.body === undefined) continue;
    const idle = isIdle(home);
    const ownerBorrows = home.resident !== undefined && isBorrowing(home.resident);
    if (idle && belongsInRoster({ idle, ownerBorrows }, () => activity.isOn(crew))) {
      home.listed = true;
      crew.manager.AddCharacter(home.body);
    } else {
      unlist(crew, home);
    }
  }
}

export function withoutHomes(activity: Activity, crew: Crew): Override {
  return (undo) => {
    const listed = crew.homes().filter((home) => home.listed === true);
    undo(() => reconcileRoster(activity, crew, listed));
    // With those that the game's own takeover has left there.
    for (const { info, body } of crew.homes()) if (body !== undefined) crew.manager.RemoveCharacterInfo(info);
  };
}

export function withEveryHome(crew: Crew): Override {
  return (undo) => {
    const listed = new LuaSet<InfoId>();
    for (const { ID } of rosterOf(crew.manager)) listed.add(ID);
    for (const home of crew.homes()) {
      if (presentBody(home) === undefined || listed.has(home.info.ID)) continue;
      undo(() => crew.manager.RemoveCharacterInfo(home.info));
      crew.manager.AddCharacterInfo(home.info);
    }
  };
}
