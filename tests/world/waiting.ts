import { ask } from "./server-world";

/** For what takes a moment on an idle machine. */
export const SOON = 20;
/** For starting a game or loading a round. */
export const AFTER_LOADING = 180;

export function pause(seconds: number): void {
  ask("pause", `${seconds}`);
}

/** Runs `attempt` until it stops throwing. At the deadline its last error stands. */
export function eventually<T>(attempt: () => T, seconds = SOON): T {
  const deadline = os.time() + seconds;
  for (const tries of $range(1, math.huge)) {
    const [ok, result] = pcall(attempt);
    if (ok) return result;
    const isHopeless = tostring(result).includes(" is not running");
    if (os.time() > deadline || isHopeless) error(result, 0);
    pause(Math.min(0.02 * tries, 0.5));
  }
  return error("unreachable");
}

export function demand(holds: boolean, complaint: string): void {
  if (!holds) error(complaint, 0);
}
