import type { Activity } from "../crew/activity";
import type { Crew } from "../crew/crew";
import { presentBody } from "../crew/member";
import type { Member } from "../crew/member";

/** A body has its AI exactly while no player drives it, and the game does not keep it for one. */
export function reconcileMinds(activity: Activity, crew: Crew, members: readonly Member[]): void {
  for (const member of members) {
    const body = presentBody(member);
    if (body === undefined) continue;
    if (body.IsRemotePlayer) crew.minds.detach(body);
    else if (crew.switched || member.kind === "bot" || activity.isOn(crew)) crew.minds.wake(body);
  }
}
