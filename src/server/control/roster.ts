import { belongsInRoster } from "../../core/homes";
import type { Override } from "../../platform/overrides";
import type { Activity } from "../crew/activity";
import type { Crew } from "../crew/crew";
import { isIdle, presentBody } from "../crew/member";
import type { Home, Member } from "../crew/member";
import { isBorrowing } from "../crew/players";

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

export function withEveryHome({ manager, members }: Crew): Override {
  return (undo) => {
    const listed = new LuaSet<InfoId>();
    for (const { ID } of manager.GetCharacterInfos(true)) listed.add(ID);
    const added: CharacterInfo[] = [];
    undo(() => {
      for (const info of added) manager.RemoveCharacterInfo(info);
    });
    for (const member of members) {
      const { kind, info } = member;
      if (kind !== "home" || presentBody(member) === undefined || listed.has(info.ID)) continue;
      added.push(info);
      manager.AddCharacterInfo(info);
    }
  };
}
