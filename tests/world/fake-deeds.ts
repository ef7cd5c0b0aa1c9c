import { identifier, plain, remove } from "../../fakes/clr";
import type { EnumMember } from "../../fakes/clr";
import { Packet } from "../../fakes/message";
import type { Character } from "../../fakes/server/character";
import type { Client } from "../../fakes/server/client";
import type { Engine } from "../../fakes/server/engine";
import { BodyEvent, Cause } from "../../fakes/server/enums";
import { ScriptedEvent } from "../../fakes/server/events";
import { Device } from "../../fakes/server/posts";
import { ANSWER, ORDERS } from "./deeds";
import type { Deeds, Question, Station } from "./deeds";
import { itemTag } from "./world";

/** `IsInventoryAccessibleTo` */
function isOpenTo({ Character: thief }: Client, body: Character): boolean {
  return body === thief || body.IsKnockedDown || body.isBot();
}

const STATIONS = { helm: "Steering", reactor: "Reactor", turret: "Controller" };

export abstract class FakeDeeds implements Deeds {
  abstract readonly game: Engine;
  private crafter: Character | undefined;
  private readonly devices = {
    helm: new Device(1, "navterminal", ["Steering", "Sonar"]),
    reactor: new Device(2, "reactor", ["Reactor", "ConnectionPanel"]),
    turret: new Device(3, "periscope", ["Controller"], new Device(4, "turret", ["Turret"])),
  };

  abstract client(seat: number): Client;
  abstract body(mark: number): Character;

  private answer(words: readonly (string | number | boolean)[]): void {
    this.game.outputs.console(ANSWER + words.map((word) => tostring(word)).join(" "));
  }

  private events(): ScriptedEvent[] {
    return this.game.session?.EventManager.events ?? [];
  }

  private dutyOf({ AIController: ai }: Character): string[] {
    const { added = [], ForcedOrder: forced } = ai?.ObjectiveManager ?? {};
    const posts = Object.keys(this.devices).filter((name) =>
      added.some(({ Abandon, station }) => !Abandon && station?.Item === this.devices[name as Station]),
    );
    const waits = (forced === undefined ? added : [forced]).some(
      ({ Abandon, station }) => !Abandon && !station,
    );
    const duties = [...posts, ...(waits ? ["wait"] : [])];
    return duties.length === 0 ? ["none"] : duties;
  }

  observe(question: Question, mark: number): void {
    const record = this.game.campaign()?.records.find(({ CharacterInfo }) => CharacterInfo.Salary === mark);
    const body = (): Character => this.body(mark);
    const tags = (): string[] =>
      this.events().flatMap((event) =>
        event.tags.filter(({ cached }) => cached.includes(body())).map(({ tag }) => tag.Value),
      );
    const answers = {
      mind: () =>
        body().AIController === undefined
          ? ["none"]
          : ["AI", ...(body().AIController?.ObjectiveManager.orders ?? [])],
      duty: () => this.dutyOf(body()),
      role: () => [...(body().IsTraitor ? ["traitor!"] : []), ...tags().sort()],
      talents: () => [body().talents.length],
      experience: () => [record?.CharacterInfo.experience ?? 0],
      crafting: () => [this.crafter !== undefined],
      blamed: () => [this.client(mark).blamed],
    };
    this.answer(answers[question]());
  }

  dismissOrders(mark: number): void {
    this.body(mark).setOrders([]);
  }

  standAt(mark: number, station: Station | "nothing"): void {
    this.body(mark).SelectedItem = station === "nothing" ? undefined : this.devices[station];
  }

  wearSuit(mark: number): void {
    this.body(mark).suit = new Device(5, "deepdiving", ["Wearable"]);
  }

  orderTo(mark: number, station: Station): void {
    const body = this.body(mark);
    body.setOrders([ORDERS[station]], this.devices[station].parts[STATIONS[station]]);
  }

  afflict(mark: number, affliction: string): void {
    this.body(mark).afflictions.push(affliction);
  }

  grab(grabber: number, mark: number): void {
    const target = this.body(mark);
    const legs = target.AnimController;
    legs.TargetMovement = 1;
    const method = "Barotrauma.HumanoidAnimController.DragCharacter";
    this.game.lua.invoke(method, this.body(grabber).AnimController, { target }, () => {
      if (!target.AllowInput || target.madeWithAi) legs.TargetMovement = -1;
    });
    this.answer([legs.TargetMovement > 0 ? "walks" : "is led"]);
  }

  private sendEvent(c: Client, body: Character, kind: EnumMember, run: () => void): void {
    const msg = Packet.of("", [kind.number]);
    this.game.lua.invoke("Barotrauma.Character.ServerEventRead", body, { msg, c }, () => {
      if (msg.ReadByte() === kind.number) run();
    });
  }

  pickPocket(seat: number, victim: number, how: "drop" | "use"): void {
    const [c, body] = [this.client(seat), this.body(victim)];
    if (how === "use") {
      const used = this.game.lua.invoke("Barotrauma.Item.ServerEventRead", undefined, { c }, () =>
        isOpenTo(c, body),
      );
      this.answer([used === true ? "used" : "kept"]);
      return;
    }
    this.sendEvent(c, body, BodyEvent.InventoryState, () => {
      const item = body.items.find(({ tags }) => tags === itemTag(victim));
      if (item !== undefined && isOpenTo(c, body) && remove(body.items, item))
        this.game.looseItems.push(item);
    });
  }

  chooseTalent(seat: number, mark: number): void {
    const [client, body] = [this.client(seat), this.body(mark)];
    this.sendEvent(client, body, BodyEvent.UpdateTalents, () => {
      if (client.Character === body || (body.isBot() && client.managesBotTalents)) body.talents = ["chosen"];
    });
  }

  permitBotTalents(seat: number): void {
    this.client(seat).managesBotTalents = true;
  }

  giveTalent(mark: number, talent: string): void {
    this.body(mark).talents.push(talent);
  }

  craft(mark: number): void {
    this.crafter = this.body(mark);
  }

  /** `Fabricator.Update` */
  protected fabricate(): void {
    const { game, crafter: user } = this;
    if (user === undefined) return;
    const item = plain("Barotrauma.ItemPrefab", { Identifier: identifier("heavywrench") });
    const method = "Barotrauma.Items.Components.Fabricator.AnyOneHasRecipeForItem";
    const known = game.lua.invoke(method, undefined, { user, item }, () =>
      [user, ...(game.session?.bots() ?? [])].some((body) => body.HasRecipeForItem()),
    );
    if (known !== true || user.Removed) this.crafter = undefined;
  }

  explode(mark: number, victim: number, kills: boolean): void {
    const { game } = this;
    const attacker = this.body(mark);
    game.lua.invoke("Barotrauma.Explosion.Explode", undefined, { attacker }, () => {
      // Karma ignores harm to oneself, and to whoever has died of it.
      if (kills) this.body(victim).Kill(Cause.Affliction);
      else for (const client of game.server.ConnectedClients) client.blamed = client.Character === attacker;
    });
  }

  cast(mark: number, tag: string): void {
    const event = new ScriptedEvent();
    event.AddTarget({ Value: tag }, this.body(mark));
    this.events().push(event);
  }

  plot(seat: number, victim: number): void {
    const client = this.client(seat);
    const [event, body] = [new ScriptedEvent(client), client.Character ?? error("no body")];
    body.IsTraitor = true;
    for (const Value of ["traitor", "anytraitor"]) event.AddTarget({ Value }, body);
    event.AddTarget({ Value: "victim" }, this.body(victim));
    this.events().push(event);
  }

  expel(playerName: string, how: string): void {
    const { lua, server } = this.game;
    lua.invoke(`Barotrauma.Networking.GameServer.${how}`, server, { playerName }, () => {
      const client = server.ConnectedClients.find(({ Name, Character: body }) =>
        [Name, body?.LogName ?? ""].some((name) => string.lower(name) === string.lower(playerName)),
      );
      if (client !== undefined) server.disconnect(client);
    });
  }

  resetSalaries(seat: number): void {
    const { game } = this;
    const method = "Barotrauma.MultiPlayerCampaign.ResetSalaries";
    game.lua.invoke(method, game.campaign(), { sender: this.client(seat) }, () => {
      for (const { Wallet } of game.session?.players() ?? []) Wallet.SetRewardDistribution(0);
    });
  }

  letPlayersControlHusks(): void {
    this.game.controlHusks = true;
  }
}
