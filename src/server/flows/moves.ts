import { doNothing } from "../../platform/platform";
import type { Follower, Move } from "../control/control";
import { carryRoles } from "../control/roles";
import type { Crew } from "../crew/crew";
import type { Member } from "../crew/member";
import type { Player } from "../crew/players";
import type { Feed } from "../feed/feed";
import { showWallet } from "../game/clients";
import type { ServerPlatform } from "../game/features";
import { announceSwitch } from "../game/other-mods";
import { noteLeaving } from "./alerts";
import type { Screens } from "./screens";
import type { Watch } from "./watch";

/** What follows every move of a player, whatever caused it. Each part can fail alone. */
export class Moves implements Follower {
  constructor(
    private readonly platform: ServerPlatform,
    private readonly screens: Screens,
    private readonly feed: Feed,
    private readonly watch: Watch,
  ) {}

  changed(crew: Crew, members: readonly Member[], moves: readonly Move[]): void {
    const { platform } = this;
    if (platform.part("events", carryRoles, crew, moves) === true) this.screens.remindTraitors(doNothing);
    platform.part("network", () => this.feed.changed(crew, members));
    this.watch.wake();
    for (const { player, from } of moves) {
      const { driving, home } = player;
      if (from === home || from === undefined) platform.part("alerts", noteLeaving, player);
      if (from === driving) continue;
      if (crew.campaign !== undefined && driving?.body !== undefined)
        platform.part("screens", showWallet, driving.body);
      platform.part("authors", announceSwitch, player.client, from?.body);
    }
  }

  foundHomeDead(crew: Crew, player: Player): void {
    this.screens.showOwnDeath(crew, player);
  }
}
