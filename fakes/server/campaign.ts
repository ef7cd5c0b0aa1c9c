import { isEnum } from "../bridge";
import { Clr, List, remove } from "../clr";
import { parseXml, Xml } from "../xml";
import type { Character } from "./character";
import type { Client } from "./client";
import type { Engine } from "./engine";
import { Cause, NetFlags } from "./enums";
import { sendCrewState } from "./human-resources";
import { HomeRecord } from "./record";
import { characterDataPath } from "./paths";
import type { Session } from "./session";
import { Wallet } from "./wallet";

class Metadata extends Clr {
  readonly clr = ["Barotrauma.CampaignMetadata"];

  constructor(readonly saved: Xml) {
    super();
  }

  private entry(key: string): Xml | undefined {
    return this.saved.children.find(({ attributes }) => attributes.key === key);
  }

  GetValue(key: { Value: string }): string | undefined {
    return this.entry(key.Value)?.attributes.value;
  }

  SetValue(key: { Value: string }, value: string): void {
    if (value === "") throw "the game cannot load an empty value";
    if (this.entry(key.Value) === undefined) this.saved.Add(new Xml("Data", [["key", key.Value]]));
    this.entry(key.Value)?.SetAttributeValue("value", value);
  }
}

/** `MultiPlayerCampaign` */
export class Campaign extends Clr {
  readonly clr = ["Barotrauma.MultiPlayerCampaign"];
  readonly CampaignID: number;
  readonly TotalPlayTime = 0;
  readonly Bank: Wallet;
  readonly CampaignMetadata: Metadata;
  readonly records: HomeRecord[] = [];
  readonly characterData = new List("Barotrauma.CharacterCampaignData, DedicatedServer", this.records);
  readonly savedExperience = new LuaMap<string, number>();
  /** Counts the times that clients have been sent their own characters anew. */
  characterUpdates = 0;
  private discarded: HomeRecord[] = [];

  constructor(
    private readonly game: Engine,
    private readonly session: Session,
    saved: Xml | undefined,
  ) {
    super();
    game.lastCampaignId = (game.lastCampaignId + 1) % 256;
    this.CampaignID = game.lastCampaignId;
    this.Bank = new Wallet(saved?.Element("Wallet"));
    this.CampaignMetadata = new Metadata(saved?.Element("Metadata")?.copy() ?? new Xml("Metadata"));
    const bots = saved?.Element("bots");
    if (bots === undefined) return;
    session.CrewManager.HasBots = bots.flag("hasbots");
    session.CrewManager.AddCharacterElements(bots);
    const [ok, homes] = pcall(() => parseXml(game.disk.Read(characterDataPath(session.DataPath.LoadPath))));
    if (ok) for (const home of homes.children) this.records.push(HomeRecord.load(home));
    else game.error("Failed to load the character data for the campaign.");
  }

  save(characterFile: string): Xml {
    const homes = new Xml("CharacterData");
    for (const record of this.records) homes.Add(record.Save());
    const [ok] = pcall(() => this.game.disk.Write(characterFile, homes.toString()));
    if (!ok) this.game.error(`Saving multiplayer campaign characters to "${characterFile}" failed!`);
    const bots = this.session.CrewManager.SaveMultiplayer();
    return new Xml("MultiPlayerCampaign")
      .Add(this.Bank.Save())
      .Add(this.CampaignMetadata.saved.copy())
      .Add(bots);
  }

  IncrementLastUpdateIdForFlag(flag: unknown): void {
    if (isEnum(flag, NetFlags.CharacterInfo)) this.characterUpdates += 1;
  }

  SendCrewState(): void {
    sendCrewState(this.game);
  }

  GetClientCharacterData(client: Client): HomeRecord | undefined {
    return this.records.find(({ account }) => account === client.account);
  }

  SetClientCharacterData(client: Client): HomeRecord {
    for (const old of this.records.filter(({ account }) => account === client.account))
      remove(this.records, old);
    const record = HomeRecord.of(client);
    this.records.push(record);
    this.characterUpdates += 1;
    return record;
  }

  RefreshCharacterCampaignData(body: Character, withHealth: boolean): void {
    this.records.find((record) => record.CharacterInfo === body.Info)?.refresh(body, withHealth);
  }

  SaveSingleCharacter(record: HomeRecord): void {
    const path = characterDataPath(this.session.DataPath.SavePath);
    const homes = parseXml(this.game.disk.Read(path));
    homes.children.find(({ attributes }) => attributes.accountid === record.account)?.Remove();
    this.game.disk.Write(path, homes.Add(record.Save()).toString());
  }

  SaveExperiencePoints(client: Client): void {
    this.savedExperience.set(client.account, client.Character?.Info?.experience ?? 0);
  }

  ClearSavedExperiencePoints(client: Client): void {
    this.savedExperience.delete(client.account);
  }

  discard(client: Client): void {
    this.game.lua.invoke(
      "Barotrauma.MultiPlayerCampaign.DiscardClientCharacterData",
      this,
      { client },
      () => {
        const record = this.GetClientCharacterData(client);
        if (record === undefined) return;
        if (!this.discarded.some(({ account }) => account === client.account)) this.discarded.push(record);
        record.CharacterInfo.Discarded = true;
        remove(this.records, record);
      },
    );
  }

  savePlayers(): void {
    this.game.lua.invoke("Barotrauma.MultiPlayerCampaign.SavePlayers", this, {}, () => {
      const { game, session } = this;
      game.rounds.whileSavingPlayers?.();
      for (const client of game.server.ConnectedClients) this.saveConnected(client);
      for (const record of [...this.records]) {
        if (
          record.HasSpawned &&
          !game.server.ConnectedClients.some(({ account }) => account === record.account)
        )
          this.saveAbsent(record);
      }
      for (const { WalletData, CharacterInfo } of this.discarded) {
        if (WalletData !== undefined)
          this.Bank.Give((CharacterInfo.Character?.Wallet ?? new Wallet(WalletData)).Balance);
      }
      this.discarded = [];
      for (const record of this.records) {
        record.HasSpawned = false;
        session.CrewManager.RemoveCharacterInfo(record.CharacterInfo);
      }
      for (const body of game.characters) {
        const info = body.Info;
        if (info !== undefined && body.isBot()) {
          if (body.IsDead && body.cause !== Cause.Disconnected) session.CrewManager.RemoveCharacterInfo(info);
          info.HealthData = body.saveHealth();
          info.InventoryData = body.saveInventory();
          info.OrderData = body.saveOrders();
        }
        body.items = [];
      }
    });
  }

  private saveConnected(client: Client): void {
    if (client.Character?.Info === undefined) client.Character = undefined;
    const record = this.GetClientCharacterData(client);
    const info = client.Character?.Info ?? record?.CharacterInfo;
    if (record?.HasSpawned === false || info === undefined || info.Discarded) return;
    const died = info.CauseOfDeath !== undefined && info.CauseOfDeath.Type !== Cause.Disconnected;
    if (died) info.ApplyDeathEffects();
    client.CharacterInfo = info;
    if (client.Character !== undefined || died) this.SetClientCharacterData(client);
  }

  private saveAbsent(record: HomeRecord): void {
    const info = record.CharacterInfo;
    const body = this.game.characters.find((each) => each.Info === info && !each.IsHusk);
    if (body !== undefined && (!body.IsDead || body.cause === Cause.Disconnected)) {
      record.refresh(body, body.cause !== Cause.Disconnected);
    } else if (info.CauseOfDeath?.Type !== Cause.Disconnected) {
      info.ApplyDeathEffects();
      record.reset();
    }
  }

  /** `CampaignMode.End` */
  end(): void {
    const manager = this.session.CrewManager;
    for (const corpse of this.game.characters.filter((body) => body.IsDead)) {
      manager.RemoveCharacterInfo(corpse.Info);
      corpse.despawnNow();
    }
    this.game.looseItems = this.game.looseItems.filter(
      ({ identifier, bag }) => identifier !== "idcard" || bag === undefined,
    );
    for (const info of [...manager.roster])
      if (info.CauseOfDeath !== undefined) manager.RemoveCharacterInfo(info);
  }
}
