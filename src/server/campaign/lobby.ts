import { staticsOf } from "../../platform/api";
import { log } from "../../platform/log";
import type { Crew } from "../crew/crew";
import type { Mod } from "../mod";
import type { Campaign } from "./campaign";
import { orphans } from "./import";
import { idIn } from "./tags";

/** The game cannot load a campaign in a level transition, which ends a frame after it has asked for a round. */
const TWO_FRAMES = 0.02;

/** Decides whether a campaign round may start, and from what. */
export class Lobby {
  isRescuing = false;
  private heldPath: string | undefined;
  private announcedPath: string | undefined;
  private loadingQuietly = false;
  private owesReload = false;
  private readonly reloadSoon: (this: void) => void;

  constructor(private readonly mod: Mod) {
    this.reloadSoon = mod.platform.timer("saving", "reload", TWO_FRAMES, () => this.reload());
  }

  install(): void {
    this.mod.platform.patch({
      feature: "saving",
      type: "Networking.GameServer",
      method: "TryStartGame",
      before: (_, call) => {
        if (this.loadingQuietly || !this.mayStart()) call.PreventExecution = true;
      },
    });
  }

  private mayStart(): boolean {
    const crew = this.mod.crews.current();
    const campaign = crew?.campaign;
    if (crew === undefined || campaign === undefined || crew.session.IsRunning) return true;
    if (Game.NetLobbyScreen.SelectedModeIdentifier.Value !== "multiplayercampaign") return true;
    if (campaign.isTouched() && !this.holds(campaign)) {
      // Auto-restart goes on from memory, where the bank has kept what the wallets are about to get back.
      log("the last round was not saved: loading the last save");
      Game.LoadCampaign(campaign.savePath());
      return false;
    }
    if (this.holds(campaign)) {
      if (this.owesReload) this.reloadSoon();
      this.mod.talk.announce("lobby.held", {});
    } else if (this.announcedPath !== campaign.savePath() && orphans(crew).length > 0) {
      this.announcedPath = campaign.savePath();
      this.mod.talk.announce("import.found", { count: orphans(crew).length });
    } else {
      this.dismissDoubles(crew, campaign);
      return true;
    }
    // Or auto-restart would ask again on every frame.
    Game.ServerSettings.AutoRestartTimer = Math.max(Game.ServerSettings.AutoRestartInterval, 10);
    return false;
  }

  /**
   * `StartGame` spawns a player who is not in the save as their `Client.CharacterInfo`. After an unsaved round that
   * can be a character whom they were given or took over, and who is back in the crew. Without it they get the
   * character that their game sends as it answers the start, or else a new one.
   */
  private dismissDoubles(crew: Crew, { game }: Campaign): void {
    for (const { client } of this.mod.players.connected()) {
      const id =
        game.GetClientCharacterData(client) === undefined
          ? idIn(client.CharacterInfo?.HealthData)
          : undefined;
      if (id !== undefined && crew.members.some(({ tag }) => tag.id === id)) client.CharacterInfo = undefined;
    }
  }

  holds(campaign: Campaign): boolean {
    return this.heldPath !== undefined && this.heldPath === campaign.savePath();
  }

  release(): void {
    this.heldPath = undefined;
  }

  /** Loads the campaign from disk, without the round that loading otherwise starts. */
  reload(): Crew | undefined {
    const path = this.mod.crews.peek()?.campaign?.savePath();
    if (path === undefined) return undefined;
    this.owesReload = false;
    this.loadingQuietly = true;
    const [ok, caught] = pcall(Game.LoadCampaign, path);
    this.loadingQuietly = false;
    if (!ok) error(caught, 0);
    return this.mod.crews.current();
  }

  /** Writes the round as a campaign of its own, in place of a save that would spoil the good one. */
  rescue(crew: Crew, campaign: Campaign, problems: readonly string[]): void {
    const { session } = crew;
    const good = session.DataPath;
    this.heldPath = good.SavePath;

    if (session.IsRunning) this.reloadSoon();
    else this.owesReload = true;
    let number = 1;
    while (File.Exists(campaign.beside(` rescue ${number}.save`))) number += 1;
    const path = campaign.beside(` rescue ${number}.save`);
    log(`integrity: FAILED: ${problems.join("; ")}`);
    // The character file goes beside the session's own path, whatever path the save is given.
    session.DataPath = staticsOf("CampaignDataPath").CreateRegular(path);
    this.isRescuing = true;
    pcall(Game.SaveGame, path);
    this.isRescuing = false;
    session.DataPath = good;
    log(
      File.Exists(path)
        ? `integrity: the round is saved as ${path}`
        : `integrity: ${path} could not be written`,
    );
    this.mod.talk.announce("lobby.rescued", { number });
  }
}
