import type { EnumMember } from "../clr";
import { Character } from "./character";
import type { Client } from "./client";
import type { Engine } from "./engine";
import { BotStatus, Cause, RespawnMode, Team } from "./enums";
import { sendCrewState } from "./human-resources";
import { Info } from "./info";
import { loadCampaign, saveGame } from "./save-util";
import { dataPath, Session } from "./session";

/** How `GameServer` and `MultiPlayerCampaign` start and end rounds, and how `RespawnManager` respawns. */
export class Rounds {
  starting = false;
  inTransition = false;
  /** The part of a transition in which nothing happens. */
  pausing = false;
  /** The bots that a new game makes for a team. */
  makeBots: (this: void, team: EnumMember) => Info[] = () => [];
  /** Runs between `SavePlayers` and the save of a save-and-quit. */
  beforeWriting: ((this: void) => void) | undefined;
  /** Runs as `SavePlayers` begins, as another mod's code might. */
  whileSavingPlayers: ((this: void) => void) | undefined;
  nextLevel: "outpost" | "open water" = "outpost";

  constructor(private readonly game: Engine) {}

  tryStart(): void {
    const { game } = this;
    game.lua.invoke("Barotrauma.Networking.GameServer.TryStartGame", game.server, {}, () => {
      if (this.starting || game.server.GameStarted) return;
      this.starting = true;
      game.after(0, () => {
        this.spawnEveryone();
        game.after(0, () => {
          game.server.GameStarted = true;
          game.roundStartedAt = game.time;
          game.roundCount += 1;
          this.starting = false;
          game.lua.fire("roundStart");
        });
      });
    });
  }

  private spawnEveryone(): void {
    const { game } = this;
    const continues = game.selectedMode === "multiplayercampaign" && game.campaign() !== undefined;
    const session =
      (continues ? game.session : undefined) ?? new Session(game, game.selectedMode, dataPath(""));
    const { Campaign: campaign, CrewManager: manager } = session;
    game.session = session;
    game.level = this.nextLevel;
    game.looseItems = [...session.cargo];
    session.IsRunning = true;
    if (game.level === "outpost") sendCrewState(game);
    const hadBots = campaign !== undefined && manager.HasBots;
    const clients = game.server.ConnectedClients;
    for (const client of clients) {
      client.TeamID = session.mode === "pvp" ? client.preferredTeam : Team.Team1;
      if (!client.SpectateOnly)
        client.CharacterInfo =
          campaign?.GetClientCharacterData(client)?.CharacterInfo ?? client.CharacterInfo;
      const usable =
        client.CharacterInfo?.PermanentlyDead === false ||
        campaign?.GetClientCharacterData(client) !== undefined;
      if (campaign !== undefined && !usable) client.CharacterInfo = client.answerStart?.();
    }
    for (const team of session.mode === "pvp" ? [Team.Team1, Team.Team2] : [Team.Team1]) {
      const bots = hadBots ? [] : this.makeBots(team);
      for (const info of bots) {
        info.team = team;
        info.BotStatus = BotStatus.ActiveService;
        manager.AddCharacterInfo(info);
      }
      manager.HasBots = true;
      for (const client of clients) {
        if (client.TeamID === team && !client.SpectateOnly && client.CharacterInfo?.PermanentlyDead !== true)
          this.spawnPlayer(client);
      }
      for (const info of bots) {
        const body = Character.create(game, info, false, true);
        body.giveJobItems();
        info.InventoryData = body.saveInventory();
        info.StartItemsGiven = true;
      }
    }
    if (hadBots) manager.initRound();
    else if (campaign !== undefined) saveGame(game, session.DataPath);
  }

  private createPlayerBody(client: Client): [Character, Info] {
    const info = client.CharacterInfo ?? new Info(client.Name);
    client.CharacterInfo = info;
    info.team = client.TeamID;
    const body = Character.create(this.game, info, true, false);
    client.Character = body;
    body.setOwner(client);
    const campaign = this.game.campaign();
    info.experience = Math.max(info.experience, campaign?.savedExperience.get(client.account) ?? 0);
    campaign?.ClearSavedExperiencePoints(client);
    return [body, info];
  }

  private spawnPlayer(client: Client): void {
    const campaign = this.game.campaign();
    const [body, info] = this.createPlayerBody(client);
    let record = campaign?.GetClientCharacterData(client);
    if (record === undefined) {
      body.giveJobItems();
      record = campaign?.SetClientCharacterData(client);
    } else {
      if (!record.HasItemData && !info.StartItemsGiven) body.giveJobItems();
      else record.SpawnInventoryItems(body);
      record.ApplyHealthData(body);
      record.ApplyOrderData(body);
      record.ApplyWalletData(body);
    }
    if (record !== undefined) record.HasSpawned = true;
    if (info.lastSalary !== undefined) body.Wallet.SetRewardDistribution(info.lastSalary);
  }

  isDueRespawn(client: Client): boolean {
    const record = this.game.campaign()?.GetClientCharacterData(client);
    if (
      !client.InGame ||
      client.SpectateOnly ||
      client.Character?.IsDead === false ||
      client.TeamID === Team.Team2
    )
      return false;
    if (record?.HasSpawned === true && record.CharacterInfo.Character?.IsDead === false) return false;
    const final = record?.CharacterInfo.PermanentlyDead === true || client.Character?.IsDead === true;
    if (this.game.settings.RespawnMode === RespawnMode.Permadeath && final) return false;
    return record?.HasSpawned !== true || client.WaitForNextRoundRespawn === false;
  }

  /** `IsRespawnDecisionPendingForClient`, which opens the death prompt if a `RespawnManager` event carries it. */
  awaitsChoiceOf(client: Client): boolean {
    const record = this.game.campaign()?.GetClientCharacterData(client);
    const body = record?.CharacterInfo.Character;
    if (!client.InGame || client.SpectateOnly || client.Character?.IsDead === false) return false;
    if (body !== undefined && (!body.IsDead || body.cause === Cause.Disconnected)) return false;
    return record?.HasSpawned === true && client.WaitForNextRoundRespawn === undefined;
  }

  respawn(): void {
    const { game } = this;
    const parameters = { teamSpecificState: game.server.respawns.state };
    game.lua.invoke("Barotrauma.Networking.RespawnManager.RespawnCharacters", undefined, parameters, () => {
      const campaign = game.campaign();
      const clients = game.server.ConnectedClients;
      const due = clients.filter((client) => this.isDueRespawn(client));
      for (const client of due) {
        client.Character?.despawnNow();
        client.WaitForNextRoundRespawn = undefined;
        client.CharacterInfo =
          campaign?.GetClientCharacterData(client)?.CharacterInfo ?? client.CharacterInfo;
      }
      const bots = (campaign === undefined ? (game.session?.CrewManager.roster ?? []) : []).filter(
        (info) =>
          info.team === Team.Team1 &&
          info.Character?.IsDead !== false &&
          !clients.some((c) => c.CharacterInfo === info),
      );
      for (const info of bots) info.Character?.despawnNow();
      for (const client of due) this.respawnPlayer(client);
      for (const info of bots) Character.create(game, info, false, true).giveJobItems();
    });
  }

  private respawnPlayer(client: Client): void {
    const campaign = this.game.campaign();
    let record = campaign?.GetClientCharacterData(client);
    if (record?.HasSpawned === true) record.CharacterInfo.ApplyDeathEffects();
    const [body, info] = this.createPlayerBody(client);
    // A newcomer is given a fresh job, with a beginner's skills.
    if (campaign !== undefined && record === undefined) info.helm = 20;
    record?.ApplyWalletData(body);
    if (info.lastSalary !== undefined) body.Wallet.SetRewardDistribution(info.lastSalary);
    if (record === undefined || record.HasSpawned) {
      body.giveJobItems();
      record = campaign?.SetClientCharacterData(client);
    } else {
      if (record.HasItemData) record.SpawnInventoryItems(body);
      else body.giveJobItems();
      record.ApplyHealthData(body);
    }
    if (record !== undefined) record.HasSpawned = true;
  }

  endGame(): void {
    const { game } = this;
    const { server } = game;
    game.lua.invoke("Barotrauma.Networking.GameServer.EndGame", server, {}, () => {
      if (game.session?.IsRunning === true) game.session.endRound();
      if (game.setup.dialect === "older") game.lua.fire("roundEnd");
      server.EndRoundTimer = 0;
      server.GameStarted = false;
      for (const client of server.ConnectedClients) {
        client.Character = undefined;
        client.InGame = false;
        client.WaitForNextRoundRespawn = undefined;
      }
      game.unloadLevel();
    });
  }

  private write(session: Session): void {
    session.cargo = [...this.game.looseItems];
    saveGame(this.game, session.DataPath);
  }

  saveAndQuit(session: Session): void {
    session.Campaign?.savePlayers();
    this.beforeWriting?.();
    this.beforeWriting = undefined;
    session.endMissions();
    this.write(session);
    this.endGame();
  }

  /** `DoLevelTransition` */
  transition(session: Session): void {
    const { game } = this;
    const clients = game.server.ConnectedClients;
    const success = clients.some((client) => client.InGame && client.Character?.IsDead === false);
    for (const client of clients)
      if (success && client.Character?.retainsExperience === true)
        session.Campaign?.SaveExperiencePoints(client);
    session.endRound();
    if (!success) {
      this.endGame();
      loadCampaign(game, session.DataPath);
      return;
    }
    session.Campaign?.savePlayers();
    this.inTransition = true;
    game.after(0, () => {
      this.write(session);
      this.endGame();
      this.pausing = true;
      game.after(2.5, () => {
        this.pausing = false;
        this.tryStart();
        game.after(0, () => {
          this.inTransition = false;
        });
      });
    });
  }
}
