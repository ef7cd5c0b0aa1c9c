import { Clr, plain, remove } from "../clr";
import { Packet } from "../message";
import { Character } from "./character";
import { Client } from "./client";
import type { Engine } from "./engine";
import { EntityEvents } from "./entity-events";
import type { EventData } from "./entity-events";
import { Cause, RespawnMode } from "./enums";
import { sendCrewState } from "./human-resources";
import type { Info } from "./info";
import { Respawns } from "./respawns";

const SECONDS_UNTIL_PARKED_BODY_SLEEPS = 30;
const SAME_IN_PERMADEATH = 10;

/** `GameServer`: its clients, and what it does for them on each frame. */
export class Server extends Clr {
  readonly clr = ["Barotrauma.Networking.GameServer"];
  readonly ConnectedClients: Client[] = [];
  GameStarted = false;
  EndRoundTimer = 0;
  EndRoundDelay = 0;
  readonly EntityEventManager: EntityEvents;
  readonly TraitorManager = plain("Barotrauma.TraitorManager", {
    /** Who has been told again that they are a traitor. */
    reminded: [] as Client[],
    SendCurrentState(event: { Traitor: Client }) {
      this.reminded.push(event.Traitor);
    },
  });
  readonly respawns: Respawns;

  constructor(private readonly game: Engine) {
    super();
    this.EntityEventManager = new EntityEvents(game);
    this.respawns = new Respawns(game);
  }

  get RespawnManager(): Clr | undefined {
    return this.game.settings.RespawnMode === RespawnMode.BetweenRounds ? undefined : this.respawns;
  }

  CreateEntityEvent(entity: Clr, data: EventData | undefined): void {
    this.EntityEventManager.create(entity, data ?? { kind: "respawns" });
  }

  ClientWrite(client: Client): void {
    client.machine?.hearUpdate();
  }

  SendConsoleMessage(text: string, client: Client): void {
    this.game.outputs.chat(client, `(console) ${text}`);
  }

  /** `ClientReadIngame`, for a client's first packet of a round. */
  admit(client: Client): void {
    if (this.GameStarted && !client.InGame) sendCrewState(this.game);
    client.InGame = this.GameStarted;
  }

  connect(name: string, account: string, language: string): Client {
    let session = 1;
    while (this.ConnectedClients.some(({ SessionId }) => SessionId === session)) session += 1;
    const client = new Client(this.game, session, name, account, language);
    this.ConnectedClients.push(client);
    this.game.lua.fire("client.connected", client);
    return client;
  }

  disconnect(client: Client): void {
    this.game.lua.fire("client.disconnected", client);
    if (client.Character !== undefined) client.Character.ClientDisconnected = true;
    client.Character = undefined;
    client.InGame = false;
    remove(this.ConnectedClients, client);
  }

  SetClientCharacter(client: Client, body: Character | undefined): void {
    const parameters = { client, newCharacter: body };
    this.game.lua.invoke(
      "Barotrauma.Networking.GameServer.SetClientCharacter",
      this,
      parameters,
      ({ newCharacter }) => {
        const old = client.Character;
        old?.setOwner(undefined);
        client.Character = newCharacter;
        if (newCharacter === undefined) {
          if (old !== undefined) this.CreateEntityEvent(old, { kind: "control" });
          return;
        }
        newCharacter.lastInput = old === newCharacter ? 0 : (old?.lastInput ?? 0);
        this.CreateEntityEvent(newCharacter, { kind: "control", owner: client });
        if (newCharacter.Removed) this.game.error("a client was put in a removed body");
        newCharacter.ClientDisconnected = false;
        newCharacter.KillDisconnectedTimer = 0;
        newCharacter.setOwner(client);
        client.CharacterInfo = newCharacter.Info;
      },
    );
  }

  /** `ChatMessage.ServerRead` */
  chat(client: Client, text: string): void {
    const { spam } = client;
    spam.recent = [text, ...spam.recent.slice(0, 9)];
    const blocked = this.game.lua.invoke(
      "Barotrauma.Networking.ChatMessage.HandleSpamFilter",
      undefined,
      { c: client, messageText: text },
      () => {
        const similarity = spam.recent.reduce(
          (sum, line, age) => (line === text ? sum + 1 / (age + 1) : sum),
          0,
        );
        if (similarity + spam.speed > 5 && !client.admin) {
          spam.count += 1;
          spam.timer = 10;
          if (spam.count > 3) this.disconnect(client);
          return true;
        }
        spam.speed += similarity + 0.5;
        return spam.timer > 0;
      },
    );
    if (blocked !== true && this.game.lua.fire("chatMessage", text, client) !== true)
      this.sendChat(text, client.Character, client);
  }

  sendChat(text: string, senderCharacter: Character | undefined, senderClient?: Client): void {
    this.sendToAll("SendChatMessage", { senderClient, senderCharacter }, text, senderCharacter);
  }

  sendOrder(Text: string, Sender: Character): void {
    const message = plain("Barotrauma.Networking.ChatMessage", { Text, Sender });
    this.sendToAll("SendOrderChatMessage", { message }, Text, Sender);
  }

  /** With everyone in earshot. */
  private sendToAll(
    method: string,
    values: Record<string, unknown>,
    Text: string,
    Sender: Character | undefined,
  ): void {
    const clients = this.ConnectedClients;
    this.game.lua.invoke(`Barotrauma.Networking.GameServer.${method}`, this, values, () => {
      for (const { ChatMsgQueue } of clients)
        ChatMsgQueue.push(plain("Barotrauma.Networking.ChatMessage", { Text, Sender }));
    });
    for (const client of clients)
      for (const message of client.ChatMsgQueue.splice(0, client.ChatMsgQueue.length))
        this.game.outputs.chat(client, `(public) ${message.Text}`);
  }

  takeOverBot(sender: Client, info: Info): void {
    const { game } = this;
    const inc = new Packet("");
    inc.WriteUInt16(info.ID);
    game.lua.invoke("Barotrauma.Networking.GameServer.ReadTakeOverBotMessage", this, { inc, sender }, () => {
      const manager = game.session?.CrewManager;
      const id = inc.ReadUInt16();
      const bot = manager?.everyone().find(({ ID }) => ID === id);
      if (manager === undefined || bot === undefined || game.settings.IronmanModeActive) {
        game.error(`${sender.Name} failed to take over a bot`);
      } else if (bot.Character === undefined && (bot.IsNewHire || bot.IsOnReserveBench)) {
        const body = Character.create(game, bot, false, true);
        if (bot.IsOnReserveBench) manager.toggleBench(bot, sender, false);
        manager.initializeCharacter(body, bot);
        sender.TryTakeOverBot(body);
      } else if (bot.Character?.isBot() === true && game.settings.AllowBotTakeoverOnPermadeath) {
        sender.TryTakeOverBot(bot.Character);
      } else {
        game.error(`${sender.Name} failed to take over a bot`);
      }
    });
  }

  toggleFreeCamera(client: Client): void {
    const previous = client.previousCharacter;
    if (!client.UsingFreeCam) {
      client.previousCharacter = client.Character;
      client.UsingFreeCam = true;
      client.SpectateOnly = true;
      this.SetClientCharacter(client, undefined);
    } else if (previous !== undefined && !previous.IsDead && !previous.Removed) {
      client.UsingFreeCam = false;
      this.SetClientCharacter(client, previous);
      client.SpectateOnly = false;
    }
  }

  update(seconds: number): void {
    for (const { spam, Character: body, badKarma } of this.ConnectedClients) {
      spam.speed = Math.max(0, spam.speed - seconds);
      spam.timer = Math.max(0, spam.timer - seconds);
      if (badKarma && body?.IsDead === false && !body.afflictions.includes("spaceherpes"))
        body.afflictions.push("spaceherpes");
    }
    if (!this.GameStarted) return;
    this.EntityEventManager.markSent();
    for (const body of [...this.game.characters])
      if (body.ownerAccount !== undefined || body.ClientDisconnected) this.tendParked(body, seconds);
    this.countDown(seconds);
    for (const { InGame, Character: body } of this.ConnectedClients) {
      if (!InGame && body !== undefined && this.game.time - this.game.roundStartedAt > 30)
        body.ClientDisconnected = true;
    }
  }

  private tendParked(body: Character, seconds: number): void {
    const permadeath = this.game.settings.RespawnMode === RespawnMode.Permadeath;
    const owner = this.ConnectedClients.find(
      (client) => client.account === body.ownerAccount && (client.Character ?? body) === body,
    );
    const spectating = owner?.SpectateOnly === true;
    if (!body.ClientDisconnected && !spectating) return;
    const asleep = body.cause === Cause.Disconnected;
    const returns =
      owner?.InGame === true &&
      !owner.NeedsMidRoundSync &&
      (!spectating || (permadeath && (!body.IsDead || asleep)));
    if (!body.IsDead) {
      body.KillDisconnectedTimer += seconds;
      const limit = permadeath ? SAME_IN_PERMADEATH : SECONDS_UNTIL_PARKED_BODY_SLEEPS;
      if (body.KillDisconnectedTimer > (spectating ? 0 : limit)) body.Kill(Cause.Disconnected);
      else if (returns) this.SetClientCharacter(owner, body);
    } else if (returns && asleep && !body.afflictions.includes("testsleep")) {
      body.revive();
      this.SetClientCharacter(owner, body);
    }
  }

  private countDown(seconds: number): void {
    const { game } = this;
    const mode = game.settings.RespawnMode;
    const down = this.ConnectedClients.every(
      (client) => !client.UsingFreeCam && client.Character?.IsIncapacitated !== false,
    );
    const breathing = down && this.ConnectedClients.some((client) => client.Character?.IsDead === false);
    // The game's two-second wait needs a respawn shuttle under way, which the fake has not.
    const hurries = game.settings.AutoRestart && mode !== RespawnMode.Permadeath && !breathing;
    const delay = hurries ? 5 : 120;
    this.EndRoundDelay = down ? delay : 1;
    this.EndRoundTimer = down ? this.EndRoundTimer + seconds : 0;
    if (this.EndRoundTimer >= this.EndRoundDelay) game.rounds.endGame();
  }
}
