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
import { isBorrowing } from "../crew/players";
import type { Player } from "../crew/players";
import type { Chat } from "../game/chat";
import { noteLastDriven, setTag } from "../store/tags";
import { lookUp } from "./lookup";
import { notePlaced } from "./presence";
import type { Sync } from "./sync";

/** How a player names the body that they want. `body` comes from their own game, which then names it to them. */
export type Wish = { readonly command: Command } | { readonly step: 1 | -1 } | { readonly body: BodyId };

/** A switch, by chat, click or key: may this player switch, which body do they mean, and may they have it? */
export class Switch {
  constructor(
    private readonly sync: Sync,
    private readonly activity: Activity,
    private readonly control: Control,
    private readonly chat: Chat,
  ) {}

  request(player: Player, wish: Wish): void {
    const crew = this.sync.update();
    const asker = askerOf(this.activity, crew, player);
    const refusal = refuseAsker(asker, this.activity.settings);
    if (refusal !== undefined) this.refuse(player, asker, refusal);
    const member = refusal === undefined && crew !== undefined ? this.choose(crew, player, wish) : undefined;
    if (crew === undefined || member === undefined) return;

    const { name } = member;
    const outcome = outcomeOf(
      asker.home,
      targetOf(crew, player, member),
      member.driver === player,
      this.activity.settings,
    );
    if (outcome === "borrow" || outcome === "claim") {
      if (outcome === "claim") setTag(crew, member, { ...member.tag, owner: crew.keyOf(player) });
      this.control.take(crew, player, member);
      if (!("body" in wish)) this.chat.say(player, "switch.done", { name });
    } else if (outcome === "adopt") {
      this.control.adopt(crew, player, member);
      this.sync.reread();
      this.chat.say(player, "switch.adopted", { name });
    } else {
      this.chat.say(player, outcome === "already" ? "switch.already" : `refused.${outcome}`, { name });
      return;
    }
    remember(crew, player, member);
  }

  goHome(player: Player): void {
    const crew = this.sync.update();
    const asker = askerOf(this.activity, crew, player);
    const refusal = refuseReturn(asker, isBorrowing(player), this.activity.settings);
    const { home } = player;
    if (refusal !== undefined) this.refuse(player, asker, refusal);
    if (refusal !== undefined || crew === undefined || home === undefined) return;

    const state = livingBody(home) === undefined ? "dead" : "alive";
    // A borrower can leave for a home that is dead for good too: that is the way to the game's death prompt.
    const isLost = asker.home === "lost" && !isBorrowing(player);
    const outcome = outcomeOfReturn(isLost ? "lost" : state, player.driving === home);
    if (outcome === "done") this.control.take(crew, player, home);
    else if (outcome === "dead") this.control.sendHome(crew, player);
    this.chat.say(player, outcome === "unavailable" ? "refused.unavailable" : `switch.${outcome}`, {
      name: home.name,
    });
    if (outcome === "done" || outcome === "dead") remember(crew, player, home);
  }

  private refuse(player: Player, asker: Asker, refusal: PlayerRefusal): void {
    const { activity, chat } = this;
    if (refusal === "inactive")
      chat.say(player, `inactive.${activity.hindrance(this.sync.crew) ?? "fault"}`, {});
    else {
      const seconds = Math.ceil(Math.max(0, activity.settings.cooldown - asker.secondsSinceSwitch));
      chat.say(player, `refused.${refusal}`, { seconds });
    }
  }

  /** If the wish means nobody, the player has been told why. */
  private choose(crew: Crew, player: Player, wish: Wish): Member | undefined {
    if ("body" in wish) {
      const member = crew.byBody.get(wish.body);
      if (member?.team === crew.teamOf(player)) return member;
      this.chat.say(player, "refused.invalid", {});
      return undefined;
    }
    const list = crew.numbered(player);
    const ifFree = (member: Member): Member | undefined =>
      isFree(this.activity, crew, player, member) ? member : undefined;
    if ("step" in wish) {
      const next = cycle(
        list,
        player.driving === undefined ? 0 : list.indexOf(player.driving) + 1,
        wish.step,
        ifFree,
      );
      if (next === undefined) this.chat.say(player, "switch.none", {});
      return next;
    }
    const { found, byJob } = match(list, wish.command.words);
    // Of several who share a job, it is the first who is free.
    if (byJob === true) return cycle(found, 0, 1, ifFree) ?? found[0];
    return found.length === 1 ? found[0] : lookUp(this.chat, player, wish.command, list);
  }
}

/** For the cooldown, and for where the player is put next time. */
function remember(crew: Crew, player: Player, member: Member): void {
  const { home } = player;
  player.switchedAt = now();
  notePlaced(player);
  if (home !== undefined) noteLastDriven(home, member === home ? undefined : member.tag.id, crew.nextTurn());
}
