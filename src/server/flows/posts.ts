import type { Activity } from "../crew/activity";
import type { Crew } from "../crew/crew";
import type { Member } from "../crew/member";
import type { ServerPlatform } from "../game/features";
import type { Sync } from "./sync";

export class Posts {
  constructor(
    readonly platform: ServerPlatform,
    readonly sync: Sync,
    readonly activity: Activity,
  ) {}

  /** Its driver is about to leave. Returns what it is working at. */
  postOf(_body: Character): unknown {
    return undefined;
  }

  /** A player has left it, and its AI is back. Somebody else may be in it by now. */
  left(_crew: Crew, _member: Member, _post: unknown): void {
    return;
  }
}
