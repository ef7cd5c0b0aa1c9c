import { Clr, plain } from "../clr";
import type { Xml } from "../xml";
import { Campaign } from "./campaign";
import { loadItems } from "./items";
import type { Item } from "./items";
import type { Character } from "./character";
import { CrewManager } from "./crew-manager";
import type { Engine } from "./engine";
import { TalentMoment } from "./enums";
import { EventManager } from "./events";

export type Mode = "multiplayercampaign" | "mission" | "sandbox" | "pvp";
export type DataPath = Clr & { readonly LoadPath: string; readonly SavePath: string };

export const MISSION_MONEY = 1000;
export const MISSION_EXPERIENCE = 100;

export function dataPath(SavePath: string, LoadPath = SavePath): DataPath {
  return plain("Barotrauma.CampaignDataPath", { LoadPath, SavePath });
}

/** `GameSession` */
export class Session extends Clr {
  readonly clr = ["Barotrauma.GameSession"];
  readonly CrewManager: CrewManager;
  readonly Campaign: Campaign | undefined;
  readonly SubmarineInfo = plain("Barotrauma.SubmarineInfo", { IsFileCorrupted: false });
  readonly EventManager = new EventManager();
  IsRunning = false;
  RoundEnding = false;
  missions = 0;
  /** What the submarine held when it was last stored. */
  cargo: Item[];

  constructor(
    private readonly game: Engine,
    readonly mode: Mode,
    public DataPath: DataPath,
    saved?: Xml,
  ) {
    super();
    this.CrewManager = new CrewManager(game);
    this.cargo = loadItems(game, saved?.Element("Submarine"));
    if (mode === "multiplayercampaign")
      this.Campaign = new Campaign(game, this, saved?.Element("MultiPlayerCampaign"));
  }

  get RoundDuration(): number {
    return this.game.time - this.game.roundStartedAt;
  }

  /** `GetSessionCrewCharacters`, for players and for bots. */
  players(): Character[] {
    return this.game.server.ConnectedClients.flatMap(({ Character: body }) =>
      body?.Info === undefined || body.IsDead ? [] : [body],
    );
  }

  bots(): Character[] {
    const clients = this.game.server.ConnectedClients;
    return this.CrewManager.roster.flatMap((info) =>
      info.Character === undefined || clients.some((client) => client.CharacterInfo === info)
        ? []
        : [info.Character],
    );
  }

  /** `Mission.GiveReward`, for each mission. Nothing marks a mission as paid. */
  endMissions(): void {
    const { game, Campaign: campaign } = this;
    if (campaign === undefined) return;
    for (const _ of $range(1, this.missions)) {
      game.lua.invoke("Barotrauma.Mission.GiveReward", undefined, {}, () => {
        for (const client of game.server.ConnectedClients) {
          const info = client.Character?.Info ?? client.CharacterInfo;
          if (info !== undefined) info.experience += MISSION_EXPERIENCE;
        }
        for (const { Info } of this.bots()) if (Info !== undefined) Info.experience += MISSION_EXPERIENCE;
        const wallets = this.players().map(({ Wallet }) => Wallet);
        const claimed = wallets.reduce((sum, wallet) => sum + wallet.RewardDistribution, 0);
        let left = MISSION_MONEY;
        for (const wallet of wallets) {
          const share = Math.min(
            left,
            Math.floor((MISSION_MONEY * wallet.RewardDistribution) / Math.max(100, claimed)),
          );
          wallet.Give(share);
          left -= share;
        }
        campaign.Bank.Give(left);
      });
    }
  }

  endRound(): void {
    const { game } = this;
    if (game.setup.dialect === "rewritten") game.lua.fire("roundEnd");
    game.lua.invoke("Barotrauma.GameSession.EndRound", this, {}, () => {
      this.RoundEnding = true;
      this.endMissions();
      const bots = this.bots().filter((bot) => !this.players().includes(bot));
      for (const body of [...this.players(), ...bots]) body.CheckTalents(TalentMoment.OnRoundEnd);
      this.EventManager.events = [];
      this.Campaign?.end();
      this.RoundEnding = false;
      this.IsRunning = false;
      this.missions = 0;
    });
  }
}
