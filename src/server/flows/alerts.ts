import { afterLook } from "../../core/alerts";
import { now } from "../../platform/platform";
import type { Player } from "../crew/players";
import type { Chat } from "../game/chat";

// A borrower is warned of what befalls their home.

/** What they can see for themselves is no news. That includes the stun of a home that has just been parked. */
export function noteLeaving({ home, driving, round }: Player): void {
  const body = driving === home || driving === undefined ? home?.body : undefined;
  if (body === undefined) return;
  const { warned, warnedAt } = round.known ?? {};
  round.known = { down: body.IsKnockedDown, vitality: body.Vitality, warned, warnedAt };
}

export function lookAtHome(chat: Chat, player: Player): void {
  const { home, round } = player;
  const body = home?.body;
  if (home === undefined || body === undefined) return;
  const { known } = round;
  const { Vitality: vitality, IsKnockedDown: down, PressureTimer: pressure } = body;
  // Lack of air and any injury show in its vitality, so there is mostly no more to read.
  if (vitality === known?.vitality && down === known.down && pressure === 0) return;
  if (body.IsDead || body.Removed) return;
  const time = now();
  const vitals = { down, vitality, oxygen: body.Oxygen, crushed: pressure > 0 };
  round.known = afterLook(known ?? { down: false, vitality }, vitals, time);
  const { warned, warnedAt } = round.known;
  if (warned !== undefined && warnedAt === time) chat.say(player, `alert.${warned}`, { name: home.name });
}
