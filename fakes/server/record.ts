import { Clr } from "../clr";
import { Xml } from "../xml";
import { loadItems } from "./items";
import type { Character } from "./character";
import { accountId, address } from "./client";
import type { Client } from "./client";
import { Info } from "./info";
import { Wallet } from "./wallet";

/** `CharacterCampaignData`: a player's character between rounds. */
export class HomeRecord extends Clr {
  readonly clr = ["Barotrauma.CharacterCampaignData"];
  readonly AccountId: Clr | undefined;
  readonly ClientAddress: Clr;
  HasSpawned = false;
  private itemData: Xml | undefined;
  private healthData: Xml | undefined;
  OrderData: Xml | undefined;
  WalletData: Xml | undefined;

  private constructor(
    private readonly name: string,
    readonly account: string | undefined,
    private readonly place: string,
    readonly CharacterInfo: Info,
  ) {
    super();
    this.AccountId = accountId(account);
    this.ClientAddress = address(place);
  }

  static of(client: Client): HomeRecord {
    const info = client.CharacterInfo ?? error("a record of a client with no CharacterInfo");
    const record = new HomeRecord(client.Name, client.account, "PIPE", info);
    const body = client.Character ?? info.Character;
    record.healthData = new Xml("health");
    record.OrderData = new Xml("orders");
    if (body !== undefined) record.refresh(body, true);
    return record;
  }

  static load(saved: Xml): HomeRecord {
    const { name, accountid } = saved.attributes;
    const account = accountid?.startsWith("STEAM_") === true ? accountid : undefined;
    const info = Info.load(saved.Element("Character") ?? error("a record with no character"));
    const record = new HomeRecord(name ?? "", account, "Hidden", info);
    record.itemData = saved.Element("inventory");
    record.healthData = saved.Element("health");
    record.OrderData = saved.Element("orders");
    record.WalletData = saved.Element("Wallet");
    return record;
  }

  get HasItemData(): boolean {
    return this.itemData !== undefined;
  }

  refresh(body: Character, withHealth: boolean): void {
    if (withHealth) this.healthData = body.saveHealth();
    this.itemData = body.saveInventory();
    this.OrderData = body.saveOrders();
    this.WalletData = body.Wallet.Save();
  }

  reset(): void {
    this.itemData = undefined;
    this.healthData = undefined;
    this.WalletData = undefined;
  }

  ApplyPermadeath(): void {
    this.reset();
    this.CharacterInfo.PermanentlyDead = true;
  }

  SpawnInventoryItems(body: Character): void {
    if (this.itemData === undefined)
      throw `Failed to spawn inventory items for ${this.name}. No saved inventory data.`;
    for (const item of loadItems(body.Inventory.game, this.itemData)) body.items.push(item);
  }

  ApplyHealthData(body: Character): void {
    body.applyHealth(this.healthData);
  }

  ApplyOrderData(body: Character): void {
    body.applyOrders(this.OrderData);
  }

  ApplyWalletData(body: Character): void {
    body.Wallet = new Wallet(this.WalletData, body.Info);
  }

  Save(): Xml {
    const saved = new Xml("CharacterCampaignData", [
      ["name", this.name],
      ["address", this.place],
      ["accountid", this.account ?? ""],
    ]);
    this.CharacterInfo.Save(saved);
    return saved.Add(this.itemData).Add(this.healthData).Add(this.OrderData).Add(this.WalletData);
  }
}
