import { holderOf, refuseAsker, refuseTarget } from "../../core/rules";
import type { Asker, Holder, Target } from "../../core/rules";
import { now } from "../../platform/platform";
import { isOnTeam } from "../game/bodies";
import { isTalking } from "../game/dialogue";
import type { Activity } from "./activity";
import type { Crew } from "./crew";
import { isArriving, isDriven } from "./member";
import type { Member } from "./member";
import { isAdmin } from "./players";
import type { Player } from "./players";

// Translates the game into the plain facts that core/rules.ts decides on.

export function homeStateOf({ home, client, driving }: Player): Asker["home"] {
  if (home?.info.PermanentlyDead === true) return "lost";
  if (home !== undefined && (home.record?.HasSpawned ?? home.body !== undefined)) return "spawned";
  return driving === undefined && client.Character?.IsDead === false ? "replaced" : "unspawned";
}

export function askerOf(activity: Activity, crew: Crew | undefined, player: Player): Asker {
  const { client } = player;
  const home = homeStateOf(player);
  return {
    active: activity.isOn(crew),
    running: crew?.phase === "playing" && crew.session.IsRunning,
    joining: !client.InGame || client.NeedsMidRoundSync,
    home,
    admin: activity.settings.who !== "everyone" && isAdmin(player),
    mayAdopt: home === "lost" && crew?.mortality() === "permadeath-with-takeover",
    spectating: client.SpectateOnly || client.UsingFreeCam,
    talking: activity.works("dialogue") && isTalking(client),
    secondsSinceSwitch: now() - player.switchedAt,
  };
}

export function driverOf({ driver }: Member): "nobody" | "owner" | "borrower" {
  if (driver === undefined) return "nobody";
  return driver.driving === driver.home ? "owner" : "borrower";
}

function holderFor(crew: Crew, player: Player, member: Member): Holder {
  if (member.kind === "home") return holderOf<Member | undefined>(member, player.home);
  return member.tag.owner === undefined ? "nobody" : holderOf(member.tag.owner, crew.keyOf(player));
}

export function targetOf(crew: Crew, player: Player, member: Member): Target {
  const { body, team } = member;
  const driven = isDriven(member);
  const hostile =
    body !== undefined &&
    (crew.teamOf(player) !== team || (!driven && (body.IsHusk || !isOnTeam(body, team))));
  return {
    valid: !member.benched && !hostile,
    arriving: isArriving(member),
    driven,
    fit: body !== undefined && !body.IsKnockedDown && !body.Removed,
    home: member.kind === "home",
    holder: holderFor(crew, player, member),
  };
}

export function isFree({ settings }: Activity, crew: Crew, player: Player, member: Member): boolean {
  // Most of the crew can be ruled out without a look at the game.
  if (member.driver !== undefined && (member.driver === player || member !== player.home)) return false;
  return refuseTarget(targetOf(crew, player, member), settings) === undefined;
}

/** Whether they may switch, now or once their cooldown is over. */
export function maySwitch(activity: Activity, crew: Crew, player: Player): boolean {
  return (refuseAsker(askerOf(activity, crew, player), activity.settings) ?? "cooldown") === "cooldown";
}
