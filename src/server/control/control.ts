import { now } from "../../platform/platform";
import { OwnCall } from "../../platform/steps";
import type { Activity } from "../crew/activity";
import type { Crew } from "../crew/crew";
import { livingBody, presentBody } from "../crew/member";
import type { Member } from "../crew/member";
import { isBorrowing, ownInfo } from "../crew/players";
import type { Player } from "../crew/players";
import { handToAi } from "../game/bodies";
import { serverLog } from "../game/chat";
import type { Chat } from "../game/chat";
import { tellDriver } from "../game/clients";
import { reconcileMinds } from "./minds";
import { bearerOf } from "./roles";
import type { Departure } from "./roles";
import { reconcileRoster } from "./roster";

export type Eviction =
  "died" | "reclaimed" | "benched" | "fired" | "released" | "fault" | "final" | "off" | "respawned";

/** A player's going from one member to another. */
export interface Move extends Departure {
  readonly from: Member | undefined;
}

/** Whatever has to go along with a move. flows/moves.ts is the one follower. */
export interface Follower {
  /** Once all who move together have done so. */
  changed(crew: Crew, members: readonly Member[], moves: readonly Move[]): void;
  foundHomeDead(crew: Crew, player: Player): void;
}

/** The only code that moves a player. It decides nothing: the callers have. */
export class Control {
  /** Of `SetClientCharacter`. */
  readonly ownCall = new OwnCall();

  follower!: Follower;
  private moves: Move[] = [];

  constructor(
    private readonly activity: Activity,
    private readonly chat: Chat,
  ) {}

  /**
   * Leaves the old body to the AI. Clients must hear of the new one first: a player's game otherwise numbers its
   * input from nought, and `ServerReadInput` drops that for up to eight seconds.
   */
  private move(crew: Crew, player: Player, member: Member | undefined, changed: Member[]): void {
    const { client, home, driving } = player;
    const old = client.Character;
    const body = member?.body;
    const stays = old === body;
    // A respawn makes a body for `CharacterInfo`, unless it finds a campaign's record.
    const keepsInfo = body === undefined || home?.record === undefined;
    const own = keepsInfo ? ownInfo(player) : undefined;
    this.moves.push({ player, from: driving, bearer: bearerOf(player) });
    if (!stays) this.ownCall.make(() => Game.Server.SetClientCharacter(client, body));
    crew.seat(player, member);
    if (keepsInfo) client.CharacterInfo = own;
    if (driving !== undefined) changed.push(driving);
    if (old === undefined || stays) return;
    if (driving !== undefined) {
      driving.left = { player, at: now() };
      player.round.previous = driving;
    }
    handToAi(old);
    if (body !== undefined) tellDriver(old, client);
  }

  private enter(crew: Crew, player: Player, member: Member, changed: Member[]): void {
    const { client } = player;
    const occupant = member.driver === player ? undefined : member.driver;
    if (occupant !== undefined) this.move(crew, occupant, undefined, changed);
    this.move(crew, player, member, changed);
    changed.push(member);
    // A wish to respawn stands. With a wish to wait, the death prompt would not open again.
    if (client.WaitForNextRoundRespawn === true) client.WaitForNextRoundRespawn = undefined;
    if (occupant === undefined) return;
    this.goHome(crew, occupant, changed);
    this.chat.say(occupant, "moved.reclaimed", {});
  }

  private goHome(crew: Crew, player: Player, changed: Member[]): void {
    const { home } = player;
    const body = presentBody(home);
    // A corpse will do: the game despawns it when it respawns the client who is on it.
    if (home !== undefined && body !== undefined && Entity.Spawner?.IsInRemoveQueue(body) !== true)
      this.enter(crew, player, home, changed);
    else this.move(crew, player, undefined, changed);
    if (home?.info.PermanentlyDead === true) player.client.SpectateOnly = true;
    if (home !== undefined && livingBody(home) === undefined) this.follower.foundHomeDead(crew, player);
  }

  /** These members have a new driver or owner, or have died. */
  changed(crew: Crew, members: readonly Member[]): void {
    const { moves } = this;
    this.moves = [];
    reconcileMinds(this.activity, crew, members);
    reconcileRoster(this.activity, crew, members);
    this.follower.changed(crew, members, moves);
  }

  take(crew: Crew, player: Player, member: Member): void {
    const changed: Member[] = [];
    crew.noteSwitch();
    this.enter(crew, player, member, changed);
    // Or the game would put the body to sleep, as it does a spectator's.
    if (player.home?.info.PermanentlyDead === true) player.client.SpectateOnly = false;
    serverLog(`CrewSwap: ${player.client.Name} took ${member.name}.`);
    this.changed(crew, changed);
  }

  /** The game's own Permadeath takeover, which makes the bot the player's home. The crew must be read again. */
  adopt(crew: Crew, player: Player, bot: Member): void {
    this.vacate(crew, player);
    crew.campaign?.noteUnsaved();
    // `StartGame` throws on a home that has this flag and, after a death, no inventory.
    bot.info.StartItemsGiven = false;
    this.ownCall.make(() => bot.body && player.client.TryTakeOverBot(bot.body));
    serverLog(`CrewSwap: ${player.client.Name} adopted ${bot.name}.`);
  }

  /** Leaves the player in no body. */
  vacate(crew: Crew, player: Player): void {
    const changed: Member[] = [];
    this.move(crew, player, undefined, changed);
    this.changed(crew, changed);
  }

  sendHome(crew: Crew, player: Player): void {
    const changed: Member[] = [];
    this.goHome(crew, player, changed);
    this.changed(crew, changed);
  }

  /** Sends a borrower home against their wish, and tells them why. */
  evict(crew: Crew, player: Player, why: Eviction): void {
    if (!isBorrowing(player)) return;
    this.sendHome(crew, player);
    this.chat.say(player, `moved.${why}`, {});
  }
}
