import { plain, remove } from "../../fakes/clr";
import { SAVE_FOLDER } from "../../fakes/disk";
import { Packet } from "../../fakes/message";
import type { Character } from "../../fakes/server/character";
import type { Client } from "../../fakes/server/client";
import type { CrewManager } from "../../fakes/server/crew-manager";
import type { Engine } from "../../fakes/server/engine";
import { BotStatus, Cause, RespawnMode, Team } from "../../fakes/server/enums";
import { crewRequest, readCrewRequest } from "../../fakes/server/human-resources";
import { Info } from "../../fakes/server/info";
import { Item } from "../../fakes/server/items";
import { HomeRecord } from "../../fakes/server/record";
import { backupPath } from "../../fakes/server/paths";
import { loadCampaign, saveGame, startNewCampaign } from "../../fakes/server/save-util";
import { dataPath } from "../../fakes/server/session";
import type { Session } from "../../fakes/server/session";
import { Xml } from "../../fakes/xml";
import { FakeOtherMod } from "./fake-other-mod";
import { accountOf, CAMPAIGN, itemTag } from "./world";
import type { Actions } from "./actions";
import type { Guest, Mode, Person, Rules, Sabotage } from "./world";

function savePath(name: string): string {
  return `${SAVE_FOLDER}/Multiplayer/${name}.save`;
}

/** Plays the fake game as players, and the game's own events, would. */
export class FakeActions
  extends FakeOtherMod
  implements Omit<Actions, "poison" | "failCall" | "crashAt" | "reloadLua">
{
  private readonly endowments = new LuaMap<number, Person>();
  private readonly slow = new LuaSet<Client>();
  private roundsSeen = 0;
  onFrame: (this: void) => void = () => undefined;

  constructor(readonly game: Engine) {
    super();
    game.onJobItems = (body) => {
      const person = this.endowments.get(body.Info?.Salary ?? 0);
      if (person === undefined) return;
      this.endowments.delete(person.mark);
      body.items.push(new Item(game, "steel", itemTag(person.mark)));
      if (game.campaign() !== undefined) body.Wallet.Give(person.money);
    };
  }

  frame(seconds = 1 / 60): void {
    const { game } = this;
    game.frame(seconds);
    this.fabricate();
    if (game.roundCount !== this.roundsSeen) {
      this.roundsSeen = game.roundCount;
      for (const client of game.server.ConnectedClients)
        if (!this.slow.has(client)) game.server.admit(client);
    }
    this.onFrame();
  }

  /** Until nothing is under way. */
  settle(): void {
    for (const _ of $range(1, 3)) {
      this.frame();
      while (this.game.rounds.starting || this.game.rounds.inTransition)
        this.frame(this.game.rounds.pausing ? 0.5 : 1 / 60);
    }
  }

  client(seat: number): Client {
    return (
      this.game.server.ConnectedClients.find(({ account }) => account === accountOf(seat)) ??
      error(`seat ${seat} is empty`)
    );
  }

  body(mark: number): Character {
    return (
      this.game.characters.find((body) => body.Info?.Salary === mark && !body.IsHusk) ??
      error(`${mark} has no body`)
    );
  }

  private session(): Session {
    return this.game.session ?? error("no session");
  }

  private manager(): CrewManager {
    return this.session().CrewManager;
  }

  private info(mark: number): Info {
    return (
      this.manager()
        .everyone()
        .find(({ Salary }) => Salary === mark) ??
      this.body(mark).Info ??
      error("no info")
    );
  }

  private infoOf(person: Person): Info {
    const info = new Info(person.name, person.job);
    info.Salary = person.mark;
    this.endowments.set(person.mark, person);
    return info;
  }

  configure(rules: Rules): void {
    const { settings } = this.game;
    settings.RespawnMode = RespawnMode[rules.respawn];
    settings.IronmanModeActive = rules.ironman && rules.respawn === "Permadeath";
    settings.AllowBotTakeoverOnPermadeath = rules.takeover;
    settings.AutoRestart = rules.autoRestart;
    settings.KarmaEnabled = rules.karma;
  }

  setRespawnInterval(seconds: number): void {
    this.game.settings.RespawnInterval = seconds;
  }

  wait(seconds: number): void {
    for (const _ of $range(1, Math.ceil(seconds * 4))) this.frame(0.25);
  }

  connect({ seat, name, admin, language, person }: Guest): void {
    const client = this.game.server.connect(name, accountOf(seat), language);
    client.admin = admin;
    client.answerStart = () => this.infoOf(person);
    client.preferredTeam = person.team === 2 ? Team.Team2 : Team.Team1;
    client.CharacterInfo =
      this.game.campaign()?.GetClientCharacterData(client)?.CharacterInfo ?? this.infoOf(person);
  }

  enterRound(seat: number): void {
    const client = this.client(seat);
    this.slow.delete(client);
    this.game.server.admit(client);
    if (this.session().mode !== "pvp") client.TeamID = Team.Team1;
  }

  loadSlowly(seat: number): void {
    this.slow.add(this.client(seat));
  }

  returnToLobby(seat: number): void {
    this.client(seat).InGame = false;
  }

  disconnect(seat: number): void {
    this.game.server.disconnect(this.client(seat));
  }

  chat(seat: number, text: string): void {
    this.game.server.chat(this.client(seat), text);
  }

  console(line: string): void {
    this.game.lua.command(line.split(" "));
  }

  packet(seat: number, bytes: number[]): void {
    this.game.lua.receive(Packet.of("crewswap", bytes), this.client(seat));
  }

  toggleFreeCamera(seat: number): void {
    this.game.server.toggleFreeCamera(this.client(seat));
  }

  spectate(seat: number, on: boolean): void {
    this.client(seat).SpectateOnly = on;
  }

  respawn(): void {
    for (const client of this.game.server.ConnectedClients) {
      if (client.InGame && client.Character?.IsDead !== false) client.WaitForNextRoundRespawn = false;
    }
    if (this.game.settings.RespawnMode !== RespawnMode.BetweenRounds) this.game.rounds.respawn();
  }

  createNewCharacter(seat: number, person: Person): void {
    const client = this.client(seat);
    const campaign = this.game.campaign();
    campaign?.discard(client);
    if (campaign?.GetClientCharacterData(client) !== undefined) return;
    client.SpectateOnly = false;
    client.answerStart = () => this.infoOf(person);
    client.CharacterInfo = this.infoOf(person);
  }

  takeOverBot(seat: number, mark: number): void {
    this.game.server.takeOverBot(this.client(seat), this.info(mark));
  }

  putInBody(seat: number, mark: number): void {
    this.game.server.SetClientCharacter(this.client(seat), this.body(mark));
  }

  newGame(mode: Mode, bots: Person[]): void {
    const { game } = this;
    game.rounds.makeBots = (team) =>
      bots.filter((bot) => (bot.team === 2) === (team === Team.Team2)).map((bot) => this.infoOf(bot));
    game.selectedMode = mode;
    if (mode === "multiplayercampaign") startNewCampaign(game, savePath(CAMPAIGN));
    else game.rounds.tryStart();
  }

  loadCampaign(name: string, backup: number | false): void {
    const path = savePath(name);
    this.game.rounds.nextLevel = "outpost";
    loadCampaign(this.game, dataPath(path, backup === false ? path : backupPath(path, backup)));
  }

  startFromMemory(): void {
    this.game.rounds.tryStart();
  }

  transition(to: "outpost" | "open water"): void {
    this.game.rounds.nextLevel = to;
    this.game.rounds.transition(this.session());
  }

  saveAndQuit(): void {
    this.game.rounds.saveAndQuit(this.session());
  }

  endUnsaved(): void {
    this.game.rounds.endGame();
  }

  saveInMidRound(): void {
    saveGame(this.game, this.session().DataPath);
  }

  kill(mark: number): void {
    this.body(mark).Kill(Cause.Unknown);
  }

  killAsHusk(mark: number): void {
    this.body(mark).afflictions.push("huskinfection");
    this.kill(mark);
  }

  despawn(mark: number): void {
    this.body(mark).despawnNow();
  }

  removeBody(mark: number): void {
    this.game.spawner.queueRemoval(this.body(mark));
  }

  removeFromCrew(mark: number): void {
    remove(this.manager().roster, this.info(mark));
  }

  setAsleep(mark: number, asleep: boolean): void {
    const { afflictions } = this.body(mark);
    remove(afflictions, "testsleep");
    if (asleep) afflictions.push("testsleep");
  }

  scratch(mark: number): void {
    const { afflictions } = this.body(mark);
    if (!afflictions.includes("testscratch")) afflictions.push("testscratch");
  }

  order(mark: number): void {
    this.body(mark).setOrders(["fixleaks"]);
  }

  attack(attacker: number, victim: number): void {
    this.body(victim).attackedBy(this.body(attacker));
  }

  retainExperience(mark: number, points: number): void {
    this.body(mark).retainsExperience = true;
    this.info(mark).experience += points;
  }

  ruinKarma(seat: number): void {
    this.client(seat).badKarma = true;
  }

  converse(open: boolean): void {
    const { conversations, server, time } = this.game;
    for (const [, action] of conversations) action.SelectedOption = 0;
    if (!open) return;
    const action = plain("Barotrauma.ConversationAction", {
      SelectedOption: -1,
      dialogOpened: true,
      lastActiveTime: time,
    });
    for (const client of server.ConnectedClients) conversations.push([client, action]);
  }

  moveItem(item: number, to: number): void {
    const { game } = this;
    for (const holder of [game.looseItems, ...game.characters.map(({ items }) => items)]) {
      const found = holder.find(({ tags }) => tags === itemTag(item));
      if (found === undefined) continue;
      found.leave();
      (to === 0 ? game.looseItems : this.body(to).items).push(found);
      return;
    }
  }

  moveMoney(from: number, to: number, amount: number): void {
    for (const [mark, change] of [
      [from, -amount],
      [to, amount],
    ] as const) {
      (mark === 0 ? this.game.campaign()?.Bank : this.body(mark).Wallet)?.Give(change);
    }
  }

  setSalary(mark: number, percent: number): void {
    this.body(mark).Wallet.SetRewardDistribution(percent);
  }

  completeMission(): void {
    this.session().missions += 1;
  }

  hire(seat: number, person: Person): void {
    const info = this.infoOf(person);
    info.IsNewHire = true;
    info.BotStatus = BotStatus.PendingHireToActiveService;
    this.manager().toggleBench(info, this.client(seat), true);
    readCrewRequest(this.game, crewRequest({}), this.client(seat));
  }

  fire(seat: number, mark: number): void {
    readCrewRequest(this.game, crewRequest({ fire: this.info(mark) }), this.client(seat));
  }

  rename(seat: number, mark: number, name: string): void {
    readCrewRequest(this.game, crewRequest({ rename: [this.info(mark), name] }), this.client(seat));
  }

  toggleBench(seat: number, mark: number): void {
    this.manager().toggleBench(this.info(mark), this.client(seat), false);
  }

  sabotage(kind: Sabotage, mark: number): void {
    const info = this.info(mark);
    this.game.rounds.beforeWriting = () => {
      const manager = this.manager();
      const records = this.game.campaign()?.records ?? [];
      const record = records.find(({ CharacterInfo }) => CharacterInfo === info);
      if (kind === "drop bot") manager.RemoveCharacterInfo(info);
      else if (kind === "unsaveable bot") info.Character = undefined;
      else if (kind === "add stranger")
        manager.AddCharacterElements(
          new Xml("bots").Add(
            this.infoOf({ mark: 999, name: "Stranger", job: "assistant", money: 0 }).Save(),
          ),
        );
      else if (kind === "double bot" || kind === "list home")
        manager.AddCharacterElements(new Xml("bots").Add(info.Save().Add(info.HealthData?.copy())));
      else if (record !== undefined) {
        remove(records, record);
        if (kind === "drop home") return;
        const moved = record.Save();
        moved.SetAttributeValue("accountid", accountOf(99));
        records.push(HomeRecord.load(moved));
      }
    };
  }
}
