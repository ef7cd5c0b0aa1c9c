import { refuseAsker, refuseTarget } from "../../core/rules";
import type { Asker, Target } from "../../core/rules";
import { now } from "../../platform/platform";
import { inactivity, mayAdopt } from "../activity";
import type { Crew } from "../crew/crew";
import type { Member } from "../crew/member";
import type { Player } from "../crew/players";
import type { Mod } from "../mod";
import { isTalking } from "./dialogue";

// Translates the game into the plain facts that core/rules.ts decides on.

export function isAdmin({ client }: Player): boolean {
  return client.HasPermission(ClientPermissions.ManageSettings);
}

function homeState(home: Member | undefined): Asker["home"] {
  if (home === undefined) return "unspawned";
  if (home.info.PermanentlyDead) return "lost";
  return (home.record?.HasSpawned ?? home.body !== undefined) ? "spawned" : "unspawned";
}

export function askerOf(mod: Mod, crew: Crew | undefined, player: Player): Asker {
  const { client, round } = player;
  const asker: Asker = { home: homeState(round.home), now: now(), switchedAt: player.switchedAt };
  if (inactivity(mod, crew) !== undefined) asker.inactive = true;
  if (crew?.phase !== "playing" || !crew.session.IsRunning) asker.stopped = true;
  if (!client.InGame || client.NeedsMidRoundSync) asker.joining = true;
  if (mod.settings.who === "admins" && isAdmin(player)) asker.admin = true;
  if (asker.home === "lost" && crew !== undefined && mayAdopt(crew)) asker.mayAdopt = true;
  if (client.SpectateOnly || client.UsingFreeCam) asker.spectating = true;
  if (client.Character?.IsTraitor === true || round.home?.body?.IsTraitor === true) asker.traitor = true;
  if (mod.health.off.dialogue !== true && isTalking(client)) asker.talking = true;
  return asker;
}

/** A member as one player finds them. */
export interface Prospect extends Target {
  readonly member: Member;
}

export function targetOf(crew: Crew, player: Player, member: Member): Prospect {
  const { body } = member;
  const fit = body !== undefined && !body.IsUnconscious && !body.Removed;
  // A parked body has no driver, but the game keeps it for its owner.
  const driven = member.driver !== undefined || (fit && body.IsRemotePlayer);
  // A driven body is only ever `taken`, or the refusal would give a traitor away.
  const hostile =
    body !== undefined && (crew.teamOf(player) !== member.team || (!driven && isHostile(body, member)));
  let holder: Target["holder"] = "nobody";
  if (member.account !== undefined) holder = member === player.round.home ? "asker" : "other";
  else if (member.tag.owner !== undefined)
    holder = member.tag.owner === crew.keyOf(player) ? "asker" : "other";
  return {
    member,
    valid: !member.benched && !hostile,
    driven,
    fit,
    home: member.account !== undefined,
    holder,
  };
}

function isHostile(body: Character, member: Member): boolean {
  const team = member.team === 2 ? CharacterTeamType.Team2 : CharacterTeamType.Team1;
  return body.IsTraitor || body.IsHusk || body.TeamID !== team;
}

/** The member, if they are free for this player. */
export function ifFree(mod: Mod, crew: Crew, player: Player, member: Member): Prospect | undefined {
  // Most of the crew can be ruled out without a look at the game.
  if (member.driver !== undefined && (member.driver === player || member !== player.round.home))
    return undefined;
  const target = targetOf(crew, player, member);
  return refuseTarget(target, mod.settings) === undefined ? target : undefined;
}

/** Whether they may switch, now or once their cooldown is over. */
export function maySwitch(mod: Mod, crew: Crew, player: Player): boolean {
  return (refuseAsker(askerOf(mod, crew, player), mod.settings) ?? "cooldown") === "cooldown";
}
