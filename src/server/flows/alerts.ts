import { afterLook } from "../../core/alerts";
import { now } from "../../platform/platform";
import type { Player } from "../crew/players";
import type { Chat } from "../game/chat";

// A borrower is warned of what befalls their home.

/** What they can see for themselves is no news. That includes the stun of a home that has just been parked. */
export function noteLeaving({ home, round }: Player): void {
  const [body, known] = [home?.body, round.known];
  if (body === undefined) return;
  round.known = {
    down: body.IsKnockedDown,
    vitality: body.Vitality,
    warned: known?.warned,
    warnedAt: known?.warnedAt,
  };
}

/** For borrowers whose homes live. */
export function lookAtHomes(chat: Chat, borrowers: readonly Player[]): void {
  for (const player of borrowers) {
    const [body, known] = [player.home?.body, player.round.known];
    if (body === undefined) continue;
    if (
      body.Vitality !== known?.vitality ||
      body.IsKnockedDown !== known.down ||
      body.Oxygen < 100 ||
      body.PressureTimer > 0
    )
      warn(chat, player, body);
  }
}

function warn(chat: Chat, player: Player, body: Character): void {
  const { round } = player;
  const { known } = round;
  const { Vitality: vitality, IsKnockedDown: down, PressureTimer: pressure } = body;
  if (body.IsDead || body.Removed) return;
  const time = now();
  const vitals = { down, vitality, oxygen: body.Oxygen, crushed: pressure > 0 };
  round.known = afterLook(known ?? { down: false, vitality }, vitals, time);
  const { warned, warnedAt } = round.known;
  if (warned !== undefined && warnedAt === time)
    chat.say(player, `alert.${warned}`, { name: player.home?.name ?? "" });
}
