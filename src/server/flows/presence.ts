import { grantClaims } from "../../core/placement";
import { mustBeWatched, needsPlacing, onLeaving } from "../../core/presence";
import type { Leaver } from "../../core/presence";
import { isPermitted, refuseTarget } from "../../core/rules";
import type { Control } from "../control/control";
import type { Activity } from "../crew/activity";
import type { Crew } from "../crew/crew";
import { isFree, maySwitch, targetOf } from "../crew/facts";
import { isIdle, livingBody } from "../crew/member";
import type { Home, Member } from "../crew/member";
import { drivingOf, isAdmin, isBorrowing, ownInfo } from "../crew/players";
import type { Player } from "../crew/players";
import type { Sync } from "./sync";

function stateOf(home: Home | undefined): Leaver["home"] {
  if (home === undefined || livingBody(home) === undefined) return "gone";
  return isIdle(home) ? "idle" : "kept";
}

/** They have chosen a body themselves. */
export function notePlaced({ round }: Player): void {
  round.arrived = true;
  round.awaited = false;
}

/** Players coming and going: where they are put, and what becomes of the bodies that they leave. */
export class Presence {
  constructor(
    private readonly sync: Sync,
    private readonly activity: Activity,
    private readonly control: Control,
  ) {}

  /** Before any client has loaded, so that none of them ever sees itself in another body. */
  placeAll(crew: Crew): void {
    const { settings } = this.activity;
    const claims = crew.players.all.flatMap((player) => {
      const { home, driving } = player;
      if (home === undefined || driving !== home) return [];
      const last = this.lastDriven(crew, player);
      const vacated = last?.kind === "home" && last.resident !== undefined && last.driver === last.resident;
      const target =
        last !== undefined && isPermitted(isAdmin(player), settings)
          ? targetOf(crew, player, last)
          : undefined;
      const allowed =
        target && refuseTarget({ ...target, driven: target.driven && !vacated }, settings) === undefined;
      return [{ player, home, wants: allowed === true ? last : undefined, turn: home.tag.turn ?? 0 }];
    });
    const granted = grantClaims<Player, Member>(claims);
    for (const { player } of granted) this.control.vacate(crew, player);
    for (const { player, wants } of granted) if (wants !== undefined) this.control.take(crew, player, wants);
  }

  private lastDriven(crew: Crew, { home }: Player): Member | undefined {
    return this.activity.settings.protect === "off" ? crew.withId(home?.tag.last) : undefined;
  }

  connected(player: Player): void {
    const crew = this.sync.update();
    crew?.admit(player);
    if (crew?.phase !== "playing" || player.home === undefined) return;
    player.round.awaited = needsPlacing(stateOf(player.home), this.activity.settings);
    this.control.changed(
      crew,
      crew.members.filter((member) => crew.holderOf(member) === player),
    );
  }

  disconnected(player: Player): void {
    const crew = this.sync.update();
    if (crew !== undefined && crew.phase !== "lobby") this.leave(crew, player);
    crew?.unseat(player);
    this.sync.soon();
  }

  /** Returns whether it took them out of the body that they were in. */
  leave(crew: Crew, player: Player): boolean {
    const leaver = { driving: drivingOf(player), home: stateOf(player.home) };
    const step = onLeaving(leaver, this.activity.isOn(crew), this.activity.settings);
    if (step === "nothing") return false;
    if (step === "work") this.control.vacate(crew, player);
    else this.control.sendHome(crew, player);
    player.round.arrived = false;
    player.round.awaited = true;
    return true;
  }

  /** The game is about to move them. Returns where to instead, if not to `body`. */
  redirect(
    player: Player,
    body: Character | undefined,
  ): { readonly body: Character | undefined } | undefined {
    const crew = this.sync.update();
    if (crew?.phase !== "playing") return undefined;
    const { home } = player;
    const member = body && crew.byBody.get(body.ID);
    this.sync.soon();
    if (isBorrowing(player)) {
      this.control.vacate(crew, player);
      if (body === undefined) player.round.awaited = true;
    }
    if (home === undefined && member !== undefined) player.round.made = ownInfo(player);
    if (member?.driver === undefined || member.driver === player) return undefined;
    // Leaving free camera returns to the body that was left, whoever has it by now.
    if (home?.driver !== undefined && home.driver !== player)
      this.control.evict(crew, home.driver, "reclaimed");
    return { body: livingBody(home) };
  }

  /** A respawn would give a second body to someone who is about to be put in their working home. */
  beforeRespawn(): void {
    const crew = this.sync.update();
    if (crew === undefined) return;
    for (const player of crew.players.all) {
      const { round, client } = player;
      if (round.awaited === true && client.InGame && !client.SpectateOnly) this.bringHome(crew, player);
    }
    this.sync.soon();
  }

  private bringHome(crew: Crew, player: Player): void {
    if (player.client.Character === undefined) this.control.sendHome(crew, player);
  }

  private arrive(crew: Crew, player: Player): void {
    const { activity } = this;
    const lost = player.home?.info.PermanentlyDead === true;
    if (player.home?.record?.HasSpawned === false && !lost) return;
    player.round.awaited = false;
    this.bringHome(crew, player);
    const last = lost ? undefined : this.lastDriven(crew, player);
    if (last !== undefined && maySwitch(activity, crew, player) && isFree(activity, crew, player, last))
      this.control.take(crew, player, last);
  }

  /** After each reading of the crew: the game, another mod or a Lua reload may have left anyone anywhere. */
  review(crew: Crew, player: Player): void {
    const { client, round, home } = player;
    if (client.InGame) round.arrived = true;
    else if (player.driving === undefined && stateOf(home) === "idle" && this.activity.isOn(crew))
      round.awaited = true;
    // A respawn makes a body for this info, unless it finds a campaign's record.
    if (home?.record === undefined && isBorrowing(player)) client.CharacterInfo = ownInfo(player);
  }

  /** For a player who is not settled in the round. */
  look(crew: Crew, player: Player): void {
    const { round, client, driving } = player;
    if (client.InGame) {
      round.arrived = true;
      if (round.awaited === true && !client.NeedsMidRoundSync && !client.SpectateOnly)
        this.arrive(crew, player);
    } else if (round.arrived === true || driving?.body?.ClientDisconnected === true) {
      if (mustBeWatched(drivingOf(player), this.activity.settings)) this.leave(crew, player);
    }
  }
}
