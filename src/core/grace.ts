export type GraceNotice = "start" | "warning" | "end";
export const WARNING_AT = 30;

export interface Grace {
  /** When every player went down. */
  readonly since: number;
  readonly told: GraceNotice;
}

/** The game's own countdown: it ends the round when `timer` reaches `delay`. */
export interface Countdown {
  readonly timer: number;
  readonly delay: number;
}

export interface GraceStep {
  readonly grace: Grace | undefined;
  readonly notice?: GraceNotice;
  readonly secondsLeft: number;
  /** The value that the game's timer should be put back to. */
  readonly timer: number;
}

/** At zero the game takes the countdown to be new, and announces it again. */
const ALMOST_ZERO = 0.01;

/** Called about once a second while every player is down and a body is free for one of them. */
export function stepGrace(
  grace: Grace | undefined,
  now: number,
  seconds: number,
  game: Countdown,
): GraceStep {
  const since = grace?.since ?? now - game.timer;
  const left = since + seconds - now;
  // Within half a step of the end, the game's own timer is nearer than the next step.
  if (left < 0.5) {
    const notice = grace === undefined || grace.told === "end" ? undefined : "end";
    return { grace: grace && { since, told: "end" }, notice, secondsLeft: 0, timer: game.timer };
  }
  const told = left < WARNING_AT + 0.5 ? "warning" : "start";
  let notice: GraceNotice | undefined;
  if (grace === undefined) notice = "start";
  else if (grace.told === "start" && told === "warning") notice = "warning";
  const timer = Math.min(game.timer, Math.max(ALMOST_ZERO, game.delay - left));
  return { grace: { since, told }, notice, secondsLeft: Math.floor(left + 0.5), timer };
}
