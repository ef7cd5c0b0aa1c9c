import type { Crew } from "../crew/crew";
import { presentBody } from "../crew/member";
import type { Member } from "../crew/member";
import { isBorrowing, logNameOf } from "../crew/players";
import type { Player } from "../crew/players";
import type { Mod } from "../mod";

export type Eviction =
  "moved.died" | "moved.reclaimed" | "moved.benched" | "moved.released" | "moved.fault" | "moved.final";

/** `KarmaManager` gives these to whatever body a client with bad karma drives, and only it takes them away. */
const KARMA_AFFLICTIONS = ["spaceherpes", "invertcontrols"];

/** Moves players between bodies. It decides nothing: the callers have. */
export class Control {
  /** True while a call of `SetClientCharacter` is the mod's own. */
  binding = false;

  constructor(private readonly mod: Mod) {}

  private set(client: Client, body: Character | undefined): void {
    this.binding = true;
    Game.Server.SetClientCharacter(client, body);
    this.binding = false;
  }

  /** Leaves the player's body to the AI. Going through nil is what makes the game tell clients of the old body. */
  private leave(crew: Crew, player: Player, changed: Member[]): void {
    const { client, round } = player;
    const body = client.Character;
    if (body !== undefined) {
      this.set(client, undefined);
      body.ClientDisconnected = false;
      body.ClearInputs();
      body.AIController?.Reset();
      if (Game.ServerSettings.KarmaEnabled) {
        for (const name of KARMA_AFFLICTIONS)
          body.CharacterHealth.ReduceAfflictionOnAllLimbs(Identifier.__new(name), 100);
      }
    }
    const member = round.driving;
    round.driving = undefined;
    if (member === undefined) return;
    // A player with no home may have made their next character already.
    if (round.home !== undefined || client.CharacterInfo === member.info)
      client.CharacterInfo = round.home?.info;
    member.driver = undefined;
    if (member === round.home) crew.list(member);
    changed.push(member);
  }

  private enter(crew: Crew, player: Player, member: Member, changed: Member[]): void {
    const { client, round } = player;
    const occupant = member.driver;
    if (occupant !== undefined) this.leave(crew, occupant, changed);
    this.set(client, member.body);
    client.WaitForNextRoundRespawn = undefined;
    // Outside a campaign, a respawn makes a new body for this info.
    if (crew.campaign === undefined) client.CharacterInfo = round.home?.info;
    else member.body?.Wallet.ForceUpdate();
    round.driving = member;
    member.driver = player;
    member.alerted = undefined;
    if (member === round.home) crew.unlist(member);
    changed.push(member);
    if (occupant === undefined) return;
    this.goHome(crew, occupant, changed);
    this.mod.talk.say(occupant, "moved.reclaimed", {});
  }

  private goHome(crew: Crew, player: Player, changed: Member[]): void {
    const { client, round } = player;
    this.leave(crew, player, changed);
    const body = presentBody(round.home);
    // A corpse will do: the game despawns it when it respawns the client who is on it.
    const enters = body !== undefined && Entity.Spawner?.IsInRemoveQueue(body) !== true;
    if (enters && round.home !== undefined) this.enter(crew, player, round.home, changed);
    round.down = !enters || body.IsDead;
    if (round.home?.info.PermanentlyDead === true) client.SpectateOnly = true;
  }

  private finish(changed: readonly Member[]): void {
    this.mod.signals.changed(changed);
    this.mod.signals.wake();
  }

  take(crew: Crew, player: Player, member: Member): void {
    const changed: Member[] = [];
    crew.switched = true;
    crew.campaign?.touch();
    this.leave(crew, player, changed);
    this.enter(crew, player, member, changed);
    player.round.down = false;
    // Or the game would put the body to sleep, as it does a spectator's.
    if (player.round.home?.info.PermanentlyDead === true) player.client.SpectateOnly = false;
    Game.Log(`CrewSwap: ${logNameOf(player)} took ${member.logName}.`, ServerLogMessageType.ServerMessage);
    this.finish(changed);
  }

  /** The game's own Permadeath takeover, which makes the bot the player's home. */
  adopt(crew: Crew, player: Player, bot: Member, body: Character): void {
    this.release(crew, player);
    crew.campaign?.touch();
    this.binding = true;
    player.client.TryTakeOverBot(body);
    this.binding = false;
    bot.info.StartItemsGiven = false;
    Game.Log(`CrewSwap: ${logNameOf(player)} adopted ${bot.logName}.`, ServerLogMessageType.ServerMessage);
    this.mod.crews.fresh();
  }

  release(crew: Crew, player: Player): void {
    const changed: Member[] = [];
    this.leave(crew, player, changed);
    this.finish(changed);
  }

  sendHome(crew: Crew, player: Player): void {
    const changed: Member[] = [];
    this.goHome(crew, player, changed);
    this.finish(changed);
  }

  /** Sends a borrower home against their wish, and tells them why. */
  evict(crew: Crew, player: Player, why: Eviction): void {
    if (!isBorrowing(player)) return;
    this.sendHome(crew, player);
    this.mod.talk.say(player, why, {});
  }
}
