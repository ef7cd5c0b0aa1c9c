import { now } from "../../platform/platform";
import { OwnCall } from "../../platform/steps";
import type { Activity } from "../crew/activity";
import type { Crew } from "../crew/crew";
import { livingBody, presentBody } from "../crew/member";
import type { Member } from "../crew/member";
import { isBorrowing } from "../crew/players";
import type { Player } from "../crew/players";
import { handToAi } from "../game/bodies";
import { serverLog } from "../game/chat";
import type { Chat } from "../game/chat";
import { tellDriver } from "../game/clients";
import { reconcileMinds } from "./minds";
import { reconcileRoster } from "./roster";

export type Eviction = "died" | "reclaimed" | "benched" | "fired" | "released" | "fault" | "final";

/** The only code that moves a player. It decides nothing: the callers have. */
export class Control {
  /** Of `SetClientCharacter`. */
  readonly ownCall = new OwnCall();

  constructor(
    private readonly activity: Activity,
    private readonly chat: Chat,
    private readonly beforeMove: (this: void, crew: Crew, player: Player) => void,
    private readonly onChange: (this: void, crew: Crew, members: readonly Member[]) => void,
    private readonly onHomeFoundDead: (this: void, crew: Crew, player: Player) => void,
  ) {}

  /**
   * Leaves the old body to the AI. Clients must hear of the new one first: a player's game otherwise numbers its
   * input from nought, and `ServerReadInput` drops that for up to eight seconds.
   */
  private move(crew: Crew, player: Player, member: Member | undefined, changed: Member[]): void {
    const { client, home, driving } = player;
    const old = client.Character;
    const body = member?.body;
    this.beforeMove(crew, player);
    // A player with no home may have made their next character already.
    if (body === undefined && (home !== undefined || client.CharacterInfo === driving?.info))
      client.CharacterInfo = home?.info;
    if (old !== body) this.ownCall.make(() => Game.Server.SetClientCharacter(client, body));
    crew.seat(player, member);
    if (driving !== undefined) changed.push(driving);
    if (old === undefined || old === body) return;
    if (driving !== undefined) driving.left = { player, at: now() };
    handToAi(old);
    if (body !== undefined) tellDriver(old, client);
  }

  private enter(crew: Crew, player: Player, member: Member, changed: Member[]): void {
    const { client } = player;
    const occupant = member.driver === player ? undefined : member.driver;
    if (occupant !== undefined) this.move(crew, occupant, undefined, changed);
    this.move(crew, player, member, changed);
    changed.push(member);
    client.WaitForNextRoundRespawn = undefined;
    // Outside a campaign, a respawn makes a new body for this info.
    if (crew.campaign === undefined) client.CharacterInfo = player.home?.info;
    else member.body?.Wallet.ForceUpdate();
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
    if (livingBody(home) === undefined) this.onHomeFoundDead(crew, player);
  }

  /** These members have a new driver or owner, or have died. */
  changed(crew: Crew, members: readonly Member[]): void {
    reconcileMinds(this.activity, crew, members);
    reconcileRoster(this.activity, crew, members);
    this.onChange(crew, members);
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
