import { isEnum } from "../bridge";
import { Clr, Enumerable, remove } from "../clr";
import { Xml } from "../xml";
import { Character } from "./character";
import { loadItems } from "./items";
import type { Client } from "./client";
import type { Engine } from "./engine";
import { BotStatus, Team } from "./enums";
import { sendCrewState } from "./human-resources";
import { Info } from "./info";

export class CrewManager extends Clr {
  readonly clr = ["Barotrauma.CrewManager"];
  HasBots = false;
  readonly roster: Info[] = [];
  readonly bench: Info[] = [];

  constructor(private readonly game: Engine) {
    super();
  }

  everyone(): Info[] {
    return [...this.roster, ...this.bench];
  }

  GetCharacterInfos(includeBench: boolean): Enumerable {
    return new Enumerable(includeBench ? this.everyone() : this.roster);
  }

  AddCharacter(body: Character): void {
    if (body.Removed || body.IsDead)
      this.game.error("Tried to add a dead or removed character to CrewManager!");
    else if (body.Info !== undefined && !this.roster.includes(body.Info)) this.roster.push(body.Info);
  }

  AddCharacterInfo(info: Info): void {
    if (this.game.campaign() !== undefined && !isEnum(info.BotStatus, BotStatus.ActiveService)) {
      this.game.error("CrewManager.AddCharacterInfo called on a bot with the wrong status");
    }
    if (this.roster.includes(info))
      this.game.error("Tried to add the same character info to CrewManager twice.");
    else this.roster.push(info);
  }

  AddCharacterElements(parent: Xml): void {
    for (const saved of parent.all("Character")) {
      const info = Info.load(saved);
      (info.IsOnReserveBench ? this.bench : this.roster).push(info);
      info.InventoryData = saved.Element("inventory");
      info.HealthData = saved.Element("health");
      info.OrderData = saved.Element("orders");
    }
  }

  LoadCharacterElements(parent: Xml): void {
    this.AddCharacterElements(parent);
  }

  RemoveCharacterInfo(info: Info | undefined): void {
    if (info?.IsOnReserveBench === true) remove(this.bench, info);
    if (info !== undefined) remove(this.roster, info);
  }

  SaveMultiplayer(): Xml {
    const bots = new Xml("bots", [["hasbots", this.HasBots]]);
    for (const info of this.everyone()) {
      const absent = info.Character === undefined ? !info.PendingSpawnToActiveService : info.Character.IsDead;
      if (this.game.level !== undefined && !info.IsNewHire && !info.IsOnReserveBench && absent) continue;
      info.Save(bots).Add(info.InventoryData).Add(info.HealthData).Add(info.OrderData);
    }
    return bots;
  }

  initRound(): void {
    this.game.lua.invoke("Barotrauma.CrewManager.InitRound", this, {}, () => {
      for (const info of [...this.roster]) {
        info.team = Team.Team1;
        this.initializeCharacter(Character.create(this.game, info, false, true), info);
      }
    });
  }

  initializeCharacter(character: Character, info: Info): void {
    this.game.lua.invoke(
      "Barotrauma.CrewManager.InitializeCharacter",
      this,
      { character, mainSubWaypoint: undefined },
      () => {
        if (info.InventoryData !== undefined) character.items = loadItems(this.game, info.InventoryData);
        else if (!info.StartItemsGiven) character.giveJobItems();
        character.applyHealth(info.HealthData);
        character.applyOrders(info.OrderData);
        info.StartItemsGiven = true;
      },
    );
  }

  toggleBench(characterInfo: Info, client: Client, confirmPendingHire: boolean): void {
    const parameters = { characterInfo, client, confirmPendingHire };
    this.game.lua.invoke("Barotrauma.CrewManager.ToggleReserveBenchStatus", this, parameters, () => {
      const toBench = isEnum(characterInfo.BotStatus, BotStatus.ActiveService);
      if (!toBench && this.roster.length >= 16) return;
      if (!toBench && !confirmPendingHire && !characterInfo.IsOnReserveBench) return;
      this.RemoveCharacterInfo(characterInfo);
      characterInfo.BotStatus = toBench ? BotStatus.ReserveBench : BotStatus.ActiveService;
      (toBench ? this.bench : this.roster).push(characterInfo);
      if (!confirmPendingHire) sendCrewState(this.game);
    });
  }
}
