export type GraceNotice = "start" | "warning" | "end";
export const WARNING_AT = 30;

/** How the grace period stands after one step. */
export interface Grace {
  /** When every player went down. */
  readonly since: number;
  readonly told: GraceNotice;
  /** What is to be said now. */
  readonly notice: GraceNotice | undefined;
  readonly secondsLeft: number;
  /** The value that the game's timer should be put back to. */
  readonly timer: number;
}

/** At zero the game takes the countdown to be new, and announces it again. */
const ALMOST_ZERO = 0.01;

/**
 * Called about once a second while every player is down and a body is free for one of them. The game ends the round
 * when its `timer` reaches `delay`. There is no grace period if it would be over before it began.
 */
export function stepGrace(
  last: Grace | undefined,
  now: number,
  seconds: number,
  timer: number,
  delay: number,
): Grace | undefined {
  const since = last?.since ?? now - timer;
  const left = since + seconds - now;
  // Within half a step of the end, the game's own timer is nearer than the next step.
  if (left < 0.5)
    return (
      last && { since, told: "end", notice: last.told === "end" ? undefined : "end", secondsLeft: 0, timer }
    );
  const told = left < WARNING_AT + 0.5 ? "warning" : "start";
  let notice: GraceNotice | undefined;
  if (last === undefined) notice = "start";
  else if (last.told === "start" && told === "warning") notice = "warning";
  const latest = delay - left > ALMOST_ZERO ? delay - left : ALMOST_ZERO;
  return { since, told, notice, secondsLeft: Math.floor(left + 0.5), timer: timer < latest ? timer : latest };
}
