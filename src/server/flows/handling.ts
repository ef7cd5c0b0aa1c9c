import { isGuarded, judgeTalents } from "../../core/following";
import type { Overrides } from "../../platform/overrides";
import { shownAs } from "../control/masks";
import type { Activity } from "../crew/activity";
import type { Member } from "../crew/member";
import { isBorrowing } from "../crew/players";
import type { Player } from "../crew/players";
import { asksForTalents, notePace } from "../game/bodies";
import type { Chat } from "../game/chat";
import type { Sync } from "./sync";

/** What players do to bodies that are not their own. The game lets them do much more to a bot than to a player. */
export class Handling {
  constructor(
    private readonly sync: Sync,
    private readonly activity: Activity,
    private readonly overrides: Overrides,
    private readonly chat: Chat,
  ) {}

  private guards(member: Member | undefined, from: Player | undefined): boolean {
    if (member === undefined || from === undefined) return false;
    const handling = { kind: member.kind, own: member === from.home, driven: member.driver !== undefined };
    return isGuarded(handling, this.activity.settings);
  }

  /** For the length of a request that may move or use an item. */
  shieldHomes(player: Player): void {
    for (const member of this.sync.crew?.members ?? []) {
      if (member.kind === "home" && member.body !== undefined && this.guards(member, player))
        this.overrides.put(shownAs(member.body, true));
    }
  }

  /** Returns whether the game may read it. */
  request(player: Player, body: Character, message: ReadMessage): boolean {
    const member = this.sync.crew?.byBody.get(body.ID);
    const verdict = judgeTalents({
      guarded: this.guards(member, player),
      borrowed: member === player.driving && isBorrowing(player),
      managesBots: player.client.HasPermission(ClientPermissions.ManageBotTalents),
    });
    if (member === undefined || verdict === "allow" || !asksForTalents(message)) {
      this.shieldHomes(player);
      return true;
    }
    this.chat.say(player, `guard.talents.${verdict}`, { name: member.name });
    return false;
  }

  /** `DragCharacter` walks a body of the bots' class after whoever holds it. Returns how to take that back. */
  beforeGrab(grabber: AnimController, target: Character): (() => void) | undefined {
    const byBody = this.sync.crew?.byBody;
    const resists =
      target.IsRemotePlayer || this.guards(byBody?.get(target.ID), byBody?.get(grabber.Character.ID)?.driver);
    return resists && target.AllowInput ? notePace(target) : undefined;
  }
}
