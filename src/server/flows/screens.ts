import { now } from "../../platform/platform";
import { shownIn } from "../control/masks";
import { withEveryHome } from "../control/roster";
import type { Crew } from "../crew/crew";
import { livingBody, presentBody } from "../crew/member";
import type { Member } from "../crew/member";
import { isBorrowing } from "../crew/players";
import type { Player } from "../crew/players";
import { holdHealthUpdates, tellBackInCrew, tellJoinersOfDrivers, tellOfDeaths } from "../game/clients";
import { remindTraitors } from "../game/events";
import type { ServerPlatform } from "../game/features";
import type { Sync } from "./sync";

type Begin = (this: void, begin: () => void) => void;

/** Events are sent until they arrive. These allow for a bad connection. */
const SECONDS_TO_HOLD_A_DEATH = 10;
const SECONDS_TO_OPEN_THE_PROMPT = 3;
const SECONDS_TO_MEND_A_CREW = 1;
const SECONDS_TO_REACH_A_BODY = 2;

/** In Permadeath, the game makes a spectator of whoever has lost their character. */
function spectateIfLost(player: Player, spectates: boolean): void {
  if (player.home?.info.PermanentlyDead === true && !isBorrowing(player))
    player.client.SpectateOnly = spectates;
}

/** A client's game takes it that a player has one body. This keeps what it shows true, with or without the mod. */
export class Screens {
  private redrawsMenus = false;
  private readonly holdDeath: Begin;
  private readonly openPrompt: Begin;
  private readonly resendRoster: Begin;
  readonly remindTraitors: Begin;

  constructor(
    private readonly platform: ServerPlatform,
    private readonly sync: Sync,
  ) {
    this.holdDeath = this.endingAfter(SECONDS_TO_HOLD_A_DEATH, "death", ({ byBody }) => {
      for (const [, { body }] of byBody) if (body !== undefined) holdHealthUpdates(body, false);
    });
    this.openPrompt = this.endingAfter(SECONDS_TO_OPEN_THE_PROMPT, "prompt", ({ players }) => {
      for (const player of players.all) spectateIfLost(player, true);
    });
    this.remindTraitors = this.endingAfter(SECONDS_TO_REACH_A_BODY, "traitor", ({ session }) =>
      remindTraitors(session.EventManager),
    );
    this.resendRoster = this.endingAfter(SECONDS_TO_MEND_A_CREW, "roster", ({ campaign }) => {
      this.redrawsMenus = true;
      campaign?.game.SendCrewState();
      this.redrawsMenus = false;
    });
  }

  /** `end` runs once the latest beginning is at least that old, if the round lasts. */
  private endingAfter(seconds: number, id: string, end: (crew: Crew) => void): Begin {
    let due = 0;
    const wait: () => void = this.platform.timer("screens", id, seconds, () => {
      if (now() < due - 0.1) wait();
      else if (this.sync.crew?.phase === "playing") end(this.sync.crew);
    });
    return (begin) => {
      due = now() + seconds;
      wait();
      this.platform.attempt("screens", id, begin);
    };
  }

  /** Position updates overtake the event that takes a player out of a body, and they would see themselves die. */
  afterDeath(crew: Crew, body: Character): void {
    if (crew.switched) this.holdDeath(() => holdHealthUpdates(body, true));
  }

  /** They have come back to a home that died without them. The game offers a spectator no choices. */
  showOwnDeath({ campaign }: Crew, player: Player): void {
    if (campaign === undefined) return;
    this.openPrompt(() => {
      tellOfDeaths(campaign.game);
      spectateIfLost(player, false);
    });
  }

  /** The catch-up list keeps only the first of each repeated event, so it can end on a driver who has left. */
  beforeCatchUp(): void {
    const { crew } = this.sync;
    if (crew?.switched !== true) return;
    const clients = crew.players.all.map(({ client }) => client);
    tellJoinersOfDrivers(clients.filter((client) => client.Character !== undefined));
  }

  /** Clients drop from the crew any body with an AI and no driver that is not listed. Returns whom to call fired. */
  beforeRosterIsSent(): CharacterInfo | undefined {
    const { crew } = this.sync;
    if (crew?.phase === "playing") this.platform.overrides.put(withEveryHome(crew));
    // `ClientReadCrew` redraws the HR menu only after a change, and the firing of a stranger is a harmless one.
    return this.redrawsMenus ? CharacterInfo.__new(Identifier.__new("human"), "CrewSwap") : undefined;
  }

  /** The HR menu acts before it asks. A roster that overtook the event would add the member again, bodiless. */
  mendCrews(refused: Member | undefined): void {
    const body = livingBody(refused);
    this.resendRoster(() => body && tellBackInCrew(body));
  }

  /** The Tab menu gives a player who has no body the row of the last one that it heard of. */
  showAtHome(player: Player): void {
    const { platform } = this;
    const { crew } = this.sync;
    platform.attempt("screens", "list", () => {
      const body = presentBody(player.home);
      if (crew?.phase !== "playing" || body === undefined || player.home?.driver !== undefined) return;
      platform.overrides.put(shownIn(player, body));
      for (const { client } of crew.players.all)
        if (client !== player.client && client.InGame) Game.Server.ClientWrite(client);
    });
  }
}
