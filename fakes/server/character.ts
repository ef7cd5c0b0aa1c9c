import { asEnum, isEnum } from "../bridge";
import { Clr, plain, remove } from "../clr";
import type { EnumMember } from "../clr";
import { Xml } from "../xml";
import type { Client } from "./client";
import type { Engine } from "./engine";
import { Ability, Cause, LogType, RespawnMode, TalentMoment, Team } from "./enums";
import { Info } from "./info";
import { bagLabelOf, BodyInventory, Item, saveItems } from "./items";
import { Legs, Mind, Order } from "./mind";
import type { Device, Part } from "./posts";
import { Wallet } from "./wallet";

function saveNames(name: string, child: string, key: string, names: readonly string[]): Xml {
  const saved = new Xml(name);
  for (const each of names) saved.Add(new Xml(child, [[key, each]]));
  return saved;
}

/** A body. An affliction called `testsleep` makes it unconscious, and `huskinfection` a husk at its death. */
export class Character extends Clr {
  readonly clr: string[];
  readonly ID: number;
  readonly Info: Info | undefined;
  TeamID: EnumMember;
  IsDead = false;
  Removed = false;
  IsHusk = false;
  IsTraitor = false;
  GodMode = false;
  PressureTimer = 0;
  ClientDisconnected = false;
  KillDisconnectedTimer = 0;
  /** Position updates say whether it is dead, unless this is above zero or not a number. */
  healthUpdateTimer = 0;
  /** Whether the last input from its driver moved it. */
  obeys = true;
  /** `LastNetworkUpdateID` */
  lastInput = 0;
  cause: EnumMember | undefined;
  ownerAccount: string | undefined;
  retainsExperience = false;
  /** A status effect of its death, which may kill others. */
  whileDying: ((this: void) => void) | undefined;
  items: Item[] = [];
  afflictions: string[] = [];
  orders: string[] = [];
  SelectedItem: Device | undefined;
  suit: Device | undefined;
  Wallet: Wallet;
  readonly Inventory: BodyInventory;
  AIController: Mind | undefined;
  readonly AnimController: Legs;
  talents: string[] = [];
  readonly CharacterHealth: Clr;

  constructor(
    readonly game: Engine,
    info: Info | undefined,
    public IsRemotePlayer: boolean,
    /** Whether it is an `AICharacter`. */
    readonly madeWithAi: boolean,
  ) {
    super();
    this.clr = [...(madeWithAi ? ["Barotrauma.AICharacter"] : []), "Barotrauma.Character"];
    this.Info = info;
    this.Inventory = new BodyInventory(game, this);
    this.ID = game.freeEntityId();
    this.TeamID = info?.team ?? Team.None;
    this.Wallet = new Wallet(undefined, info);
    if (info !== undefined) {
      info.Character = this;
      info.PendingSpawnToActiveService = false;
      info.IsNewHire = false;
    }
    this.AIController = madeWithAi ? new Mind(this) : undefined;
    this.AnimController = new Legs(this, game);
    const has = (name: string): boolean => this.afflictions.includes(name);
    const cure = (name: string): boolean => remove(this.afflictions, name);
    this.CharacterHealth = plain("Barotrauma.CharacterHealth", {
      Unkillable: false,
      GetAfflictionStrengthByIdentifier(affliction: { Value: string }) {
        return has(affliction.Value) ? 100 : 0;
      },
      ReduceAfflictionOnAllLimbs(affliction: { Value: string }) {
        cure(affliction.Value);
      },
    });
    game.characters.push(this);
    game.server.CreateEntityEvent(this, { kind: "spawn" });
  }

  static create(
    game: Engine,
    characterInfo: Info | undefined,
    isRemotePlayer: boolean,
    hasAi: boolean,
  ): Character {
    const body = game.lua.invoke(
      "Barotrauma.Character.Create",
      undefined,
      { characterInfo, isRemotePlayer, hasAi },
      (p) => {
        return new Character(game, p.characterInfo, p.isRemotePlayer, p.hasAi);
      },
    );
    return body ?? error("Character.Create returned null");
  }

  get LogName(): string {
    return this.Info?.Name ?? "Crawler";
  }

  get IsUnconscious(): boolean {
    return this.IsDead || this.afflictions.includes("testsleep");
  }

  get IsIncapacitated(): boolean {
    return this.IsUnconscious || this.afflictions.includes("paralysis");
  }

  get IsKnockedDown(): boolean {
    return this.IsIncapacitated || this.afflictions.includes("stun");
  }

  get Oxygen(): number {
    return this.afflictions.includes("oxygenlow") ? 50 : 100;
  }

  get Vitality(): number {
    if (this.IsUnconscious) return 0;
    return 100 - 20 * this.afflictions.filter((name) => name === "blunttrauma").length;
  }

  get AllowInput(): boolean {
    return !this.IsKnockedDown;
  }

  get IsHuman(): boolean {
    return this.Info !== undefined && !this.IsHusk;
  }

  get CurrentOrders(): Order[] {
    return this.orders.map((name) => new Order(name));
  }

  SetAI(ai: Mind | undefined): void {
    this.AIController = ai;
  }

  setOrders(orders: string[], target?: Part): void {
    const gone = this.orders.filter((name) => !orders.includes(name));
    this.orders = orders;
    for (const name of gone) this.AIController?.SetOrder(new Order(name, true));
    for (const name of orders) this.AIController?.SetOrder(new Order(name, false, target));
  }

  GetEquippedItem(): Device | undefined {
    return this.suit;
  }

  HasRecipeForItem(): boolean {
    return this.talents.includes("testrecipe");
  }

  CheckTalents(moment: unknown): void {
    if (
      isEnum(moment, TalentMoment.OnRoundEnd) &&
      this.talents.includes("testroundend") &&
      this.Info !== undefined
    )
      this.Info.experience += 7;
  }

  isBot(): boolean {
    return !this.IsRemotePlayer && this.AIController !== undefined && !this.IsHusk;
  }

  HasAbilityFlag(flag: unknown): boolean {
    return this.retainsExperience && isEnum(flag, Ability.RetainExperienceForNewCharacter);
  }

  ClearInputs(): void {
    // No inputs are modelled.
  }

  setOwner(client: Client | undefined): void {
    this.ownerAccount = client?.account;
    this.IsRemotePlayer = client !== undefined;
  }

  /** `ServerReadInput`, which drops input that is numbered below the last, unless by more than 500. */
  readInput(id: number): void {
    this.obeys = id > this.lastInput || this.lastInput - id > 500;
    if (this.obeys) this.lastInput = id;
  }

  giveJobItems(): void {
    for (const identifier of ["idcard", "headset", "uniform", "morphine"]) {
      const item = new Item(this.game, identifier);
      this.game.madeItems.push(item);
      this.items.push(item);
    }
    this.game.onJobItems(this);
  }

  GiveJobItems(): void {
    this.giveJobItems();
  }

  saveInventory(): Xml {
    return saveItems("inventory", this.items);
  }

  saveHealth(): Xml {
    return saveNames("health", "Affliction", "identifier", this.afflictions);
  }

  saveOrders(): Xml {
    return saveNames("orders", "order", "id", this.orders);
  }

  applyHealth(saved: Xml | undefined): void {
    for (const each of saved?.all("Affliction") ?? [])
      this.afflictions.push(each.attributes.identifier ?? "");
  }

  applyOrders(saved: Xml | undefined): void {
    for (const each of saved?.all("order") ?? []) this.setOrders([each.attributes.id ?? ""]);
  }

  attackedBy(attacker: Character): void {
    const { game, AIController: ai } = this;
    // A new affliction zeroes `HealthUpdateInterval`, whose setter takes the timer down with `Math.Min`.
    // MoonSharp reads `>` as "not `<=`", which is true of NaN.
    if (0 < this.healthUpdateTimer) this.healthUpdateTimer = 0;
    if (ai !== undefined && this.IsHuman)
      game.lua.invoke("Barotrauma.HumanAIController.RespondToAttack", ai, { attacker }, () => undefined);
    if (attacker.AIController === undefined)
      game.log(`${this.LogName} attacked by ${attacker.LogName}.`, LogType.Attack);
  }

  Kill(cause: unknown): void {
    const { game, Info: info } = this;
    const causeOfDeath = asEnum(cause, Cause);
    game.lua.invoke("Barotrauma.Character.Kill", this, { causeOfDeath }, () => {
      if (this.IsDead || this.GodMode || this.Removed) return;
      if (game.session === undefined) throw "Object reference not set to an instance of an object.";
      game.server.CreateEntityEvent(this, { kind: "status" });
      this.healthUpdateTimer = 0;
      this.IsDead = true;
      this.cause = causeOfDeath;
      if (info !== undefined) info.lastSalary = this.Wallet.RewardDistribution;
      if (this.afflictions.includes("huskinfection")) {
        game.after(0, () => {
          this.becomeHusk();
        });
      }
      this.whileDying?.();
      this.layDeathOnDriver(causeOfDeath);
      if (info !== undefined) info.CauseOfDeath = plain("Barotrauma.CauseOfDeath", { Type: causeOfDeath });
    });
  }

  /** `KillProjSpecific` */
  private layDeathOnDriver(cause: EnumMember): void {
    const { game } = this;
    const campaign = game.campaign();
    const driver = game.server.ConnectedClients.find((client) => client.Character === this);
    if (driver === undefined || campaign === undefined) return;
    if (game.settings.RespawnMode === RespawnMode.Permadeath && cause !== Cause.Disconnected) {
      driver.SpectateOnly = true;
      const record = campaign.GetClientCharacterData(driver);
      record?.ApplyPermadeath();
      if (record !== undefined && game.settings.IronmanModeActive) campaign.SaveSingleCharacter(record);
    }
    if (this.retainsExperience) campaign.SaveExperiencePoints(driver);
  }

  /** `AfflictionHusk.CreateAIHusk` */
  private becomeHusk(): void {
    if (this.Removed || this.Info === undefined) return;
    const driver = this.game.server.ConnectedClients.find((client) => client.Character === this);
    this.game.spawner.queueRemoval(this);
    const husk = Character.create(this.game, Info.load(this.Info.Save()), false, true);
    husk.IsHusk = true;
    husk.TeamID = Team.None;
    if (driver !== undefined && this.game.controlHusks) this.game.server.SetClientCharacter(driver, husk);
    husk.items = this.items;
    this.items = [];
  }

  revive(): void {
    this.game.server.CreateEntityEvent(this, { kind: "status" });
    this.IsDead = false;
    this.cause = undefined;
    if (this.Info === undefined) return;
    this.Info.CauseOfDeath = undefined;
    if (this.game.settings.RespawnMode === RespawnMode.Permadeath) this.Info.PermanentlyDead = false;
  }

  despawnNow(): void {
    const { game } = this;
    if (this.cause === Cause.Disconnected) {
      game.campaign()?.RefreshCharacterCampaignData(this, false);
    } else {
      // Into a duffel bag.
      for (const item of this.items)
        game.looseItems.push(new Item(game, item.identifier, item.tags, bagLabelOf(this.Info)));
      this.items = [];
    }
    game.spawner.queueRemoval(this);
    game.spawner.update();
  }

  Remove(): void {
    this.Removed = true;
    this.items = [];
    if (this.Info !== undefined) this.Info.Character = undefined;
    remove(this.game.characters, this);
  }
}
