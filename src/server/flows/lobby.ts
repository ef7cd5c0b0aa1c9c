import { isOrphanAccount } from "../../core/ids";
import { onStart } from "../../core/saving";
import { log } from "../../platform/log";
import { OwnCall } from "../../platform/steps";
import type { Crew } from "../crew/crew";
import type { Campaign } from "../game/campaign";
import type { Chat } from "../game/chat";
import type { ServerPlatform } from "../game/features";
import { idIn } from "../store/tags";
import type { Sync } from "./sync";

/** The game cannot load a campaign in a level transition, which ends a frame after it has asked for a round. */
const TWO_FRAMES = 0.02;

/**
 * `StartGame` spawns a player who is not in the save as their `Client.CharacterInfo`. After an unsaved round that
 * can be a character whom they were given or took over, and who is back in the crew. Without it they get the
 * character that their game sends as it answers the start, or else a new one.
 */
function dismissDoubles(crew: Crew, { game }: Campaign): void {
  for (const { client } of crew.players.reread()) {
    const isNew = game.GetClientCharacterData(client) === undefined;
    if (isNew && crew.withId(idIn(client.CharacterInfo?.HealthData)) !== undefined)
      client.CharacterInfo = undefined;
  }
}

/** Decides whether a campaign round may start, and from what. */
export class Lobby {
  private readonly loading = new OwnCall();
  private heldPath: string | undefined;
  private announcedPath: string | undefined;
  private owesReload = false;
  private readonly reloadSoon: (this: void) => void;
  private readonly startOverSoon: (this: void) => void;

  constructor(
    platform: ServerPlatform,
    private readonly sync: Sync,
    private readonly chat: Chat,
  ) {
    this.reloadSoon = platform.timer("saving", "reload", TWO_FRAMES, () => this.reload());
    this.startOverSoon = platform.timer("saving", "start over", 0.1, () => this.startOver());
  }

  mayStart(): boolean {
    if (this.loading.underWay) return false;
    const crew = this.sync.update();
    const campaign = crew?.campaign;
    if (crew === undefined || campaign === undefined || crew.session.IsRunning) return true;
    if (Game.NetLobbyScreen.SelectedModeIdentifier.Value !== "multiplayercampaign") return true;

    const path = campaign.savePath();
    const orphans = crew.homes().filter(({ account }) => isOrphanAccount(account)).length;
    const unannouncedOrphans = orphans > 0 && this.announcedPath !== path;
    const step = onStart({ held: this.holds(campaign), unsaved: campaign.hasUnsaved(), unannouncedOrphans });
    if (step === "start") {
      dismissDoubles(crew, campaign);
    } else if (step === "reload") {
      // Auto-restart goes on from memory, where the bank has kept what the wallets are about to get back.
      log("the last round was not saved: loading the last save");
      Game.LoadCampaign(path);
    } else {
      if (step === "held" && this.owesReload) this.reloadSoon();
      if (step === "announce") this.announcedPath = path;
      this.chat.announce(step === "held" ? "lobby.held" : "import.found", { count: orphans });
      // Or auto-restart would ask again on every frame.
      Game.ServerSettings.AutoRestartTimer = Math.max(Game.ServerSettings.AutoRestartInterval, 10);
    }
    return step === "start";
  }

  /** As the bots spawn. It finds something only if `mayStart` was not asked, or failed. */
  checkStart(): void {
    if (this.sync.reread()?.campaign?.hasUnsaved() === true) this.startOverSoon();
  }

  private startOver(): void {
    const path = this.sync.crew?.campaign?.savePath();
    if (path === undefined) return;
    log("this round began from an unsaved one: loading the last save");
    Game.EndGame();
    Game.LoadCampaign(path);
  }

  holds(campaign: Campaign): boolean {
    return this.heldPath === campaign.savePath() || campaign.isHeldFor("damage");
  }

  reopen(campaign: Campaign): void {
    this.heldPath = undefined;
    // Clients take a save only if it bears the id that loading gave the campaign.
    Game.SaveGame(campaign.savePath());
    this.chat.announce("lobby.released", {});
  }

  /** Loads the campaign from disk, without the round that loading otherwise starts. */
  reload(): Crew | undefined {
    const path = this.sync.crew?.campaign?.savePath();
    if (path === undefined) return undefined;
    this.owesReload = false;
    this.loading.make(() => Game.LoadCampaign(path));
    return this.sync.update();
  }

  /** After a rescue. The good save is loaded again, so that nobody goes on from the round that failed. */
  hold(crew: Crew, campaign: Campaign): void {
    this.heldPath = campaign.savePath();
    if (crew.session.IsRunning) this.reloadSoon();
    else this.owesReload = true;
  }

  beforeLuaStops(): void {
    const campaign = this.sync.crew?.campaign;
    if (campaign !== undefined && this.heldPath === campaign.savePath()) campaign.hold("rescue");
  }

  afterLuaStarts(): void {
    const campaign = this.sync.crew?.campaign;
    if (campaign?.isHeldFor("rescue") === true) this.heldPath = campaign.savePath();
  }
}
