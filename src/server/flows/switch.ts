import type { Command } from "../../core/commands";
import { match } from "../../core/names";
import { cycle, outcomeOf, outcomeOfReturn, refuseAsker, refuseReturn } from "../../core/rules";
import type { Asker, PlayerRefusal } from "../../core/rules";
import { now } from "../../platform/platform";
import type { Control } from "../control/control";
import type { Activity } from "../crew/activity";
import type { Crew } from "../crew/crew";
import { askerOf, isFree, targetOf } from "../crew/facts";
import { livingBody } from "../crew/member";
import type { Member } from "../crew/member";
import { drivingOf } from "../crew/players";
import type { Player } from "../crew/players";
import type { Chat } from "../game/chat";
import type { ServerPlatform } from "../game/features";
import { vetoOf } from "../game/other-mods";
import { noteLastDriven, setTag } from "../store/tags";
import { lookUpMember } from "./lookup";
import { notePlaced } from "./presence";
import { tellWayBack } from "./respawn";
import type { Sync } from "./sync";

/** How a player names the body that they want. An entity id comes from their own game, which then names it to them. */
export type Wish = "home" | "back" | "next" | "prev" | Command | BodyId;

/** `offered`: they may adopt the bot that they are in. */
export type Result = "moved" | "stayed" | "offered";

/** A switch, by chat, click or key: may this player switch, which body do they mean, and may they have it? */
export class Switch {
  constructor(
    private readonly platform: ServerPlatform,
    private readonly sync: Sync,
    private readonly activity: Activity,
    private readonly control: Control,
    private readonly chat: Chat,
  ) {}

  /** With `quiet`, a switch that is made is not confirmed in chat. */
  request(player: Player, wish: Wish, quiet = false): Result {
    const crew = this.sync.update();
    const asker = askerOf(this.activity, crew, player);
    if (wish === "home" || wish === player.home?.bodyId) return this.goHome(crew, player, asker, quiet);
    const refusal = refuseAsker(asker, this.activity.settings);
    if (refusal !== undefined && refusal !== "cooldown") return this.refuse(player, asker, refusal);
    const member = crew && this.choose(crew, player, wish);
    if (crew === undefined || member === undefined) return "stayed";
    if (member === player.home) return this.goHome(crew, player, asker, quiet);
    const current = member.driver === player;
    if (refusal !== undefined && !current) return this.refuse(player, asker, refusal);

    const { name } = member;
    const adopting = current && typeof wish === "object" && wish.spec.verb === "adopt";
    const target = targetOf(crew, player, member);
    const outcome = outcomeOf(asker.home, target, { current, adopting }, this.activity.settings);
    if (outcome === "adopt") return this.adopt(crew, player, member);
    if (outcome !== "borrow" && outcome !== "claim") {
      if (outcome === "offer") tellWayBack(this.chat, crew, player);
      else this.chat.say(player, outcome === "already" ? "switch.already" : `refused.${outcome}`, { name });
      return outcome === "offer" ? "offered" : "stayed";
    }
    const reason = this.platform.part("authors", vetoOf, player.client, member.body);
    if (reason !== undefined) {
      this.chat.say(player, "refused.veto", { name, reason });
      return "stayed";
    }
    const isFirst = player.driving === undefined || player.driving === player.home;
    if (outcome === "claim") setTag(crew, member, { ...member.tag, owner: crew.keyOf(player) });
    this.control.take(crew, player, member);
    if (!quiet) this.chat.say(player, "switch.done", { name });
    if (asker.home === "lost" || (isFirst && player.home?.dead !== false))
      tellWayBack(this.chat, crew, player);
    return remember(crew, player, member);
  }

  /** The command, which does nothing for a player who has a character. */
  requestAdoption(player: Player, command: Command): void {
    this.sync.update();
    if (player.home?.info.PermanentlyDead === true) this.request(player, command);
    else this.chat.say(player, "guard.takeover", {});
  }

  private adopt(crew: Crew, player: Player, bot: Member): Result {
    this.control.adopt(crew, player, bot);
    this.sync.reread();
    this.chat.say(player, "switch.adopted", { name: bot.name });
    return remember(crew, player, bot);
  }

  private goHome(crew: Crew | undefined, player: Player, asker: Asker, quiet: boolean): Result {
    const { home } = player;
    const driving = drivingOf(player);
    const refusal = refuseReturn(asker, driving === "borrowed", this.activity.settings);
    if (refusal !== undefined || crew === undefined) return this.refuse(player, asker, refusal ?? "round");

    const lives = livingBody(home) === undefined ? "dead" : "alive";
    const state = asker.home === "replaced" ? "unspawned" : asker.home;
    const outcome = outcomeOfReturn(state === "spawned" ? lives : state, driving);
    const moves =
      outcome === "done" || outcome === "dead" || (outcome === "homeless" && driving === "borrowed");
    if (outcome === "done" && home !== undefined) this.control.take(crew, player, home);
    else if (moves) this.control.sendHome(crew, player);
    if (outcome !== "done" || !quiet) this.chat.say(player, `switch.${outcome}`, { name: home?.name ?? "" });
    if (outcome !== "done") tellWayBack(this.chat, crew, player);
    return moves ? remember(crew, player, home) : "stayed";
  }

  private refuse(player: Player, asker: Asker, refusal: PlayerRefusal): Result {
    const { activity, chat } = this;
    if (refusal === "inactive")
      chat.say(player, `inactive.${activity.hindrance(this.sync.crew) ?? "fault"}`, {});
    else {
      const seconds = Math.ceil(Math.max(0, activity.settings.cooldown - asker.secondsSinceSwitch));
      chat.say(player, `refused.${refusal}`, { seconds });
    }
    return "stayed";
  }

  /** If the wish means nobody, the player has been told why. */
  private choose(crew: Crew, player: Player, wish: Exclude<Wish, "home">): Member | undefined {
    const { driving } = player;
    if (typeof wish === "number" || wish === "back") {
      const member = wish === "back" ? player.round.previous : crew.byBody.get(wish);
      if (member?.team === crew.teamOf(player) && (wish !== "back" || crew.members.includes(member)))
        return member;
      this.chat.say(
        player,
        wish === "back" && member === undefined ? "switch.noback" : "refused.invalid",
        {},
      );
      return undefined;
    }
    const list = crew.numbered(player);
    const ifFree = (member: Member): Member | undefined =>
      isFree(this.activity, crew, player, member) ? member : undefined;
    if (typeof wish === "string") {
      const from = driving === undefined ? 0 : list.indexOf(driving) + 1;
      const next = cycle(list, from, wish === "next" ? 1 : -1, ifFree);
      if (next === undefined) this.chat.say(player, "switch.none", {});
      return next;
    }
    const { found, byJob } = match(list, wish.words, player.phrases);
    // The client's confirmation names the bot by its entity id.
    if (wish.spec.verb === "adopt" && driving !== undefined)
      if (found.includes(driving) || wish.words[0] === `#${driving.bodyId}`) return driving;
    // Of several who share a job, it is the first who is free.
    if (byJob === true) return cycle(found, 0, 1, ifFree) ?? found[0];
    return found.length === 1 ? found[0] : lookUpMember(this.chat, player, wish, list);
  }
}

/** For the cooldown, and for where the player is put next time. */
function remember(crew: Crew, player: Player, member: Member | undefined): Result {
  const { home } = player;
  player.switchedAt = now();
  notePlaced(player);
  if (home !== undefined) noteLastDriven(home, member === home ? undefined : member?.tag.id, crew.nextTurn());
  return "moved";
}
