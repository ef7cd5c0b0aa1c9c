import type { Mortality } from "./death";

/** How a player with no living home gets a character again. */
export type WayBack = "ask" | "waiting" | "next-round" | "adopt" | "new-character" | "none";

export interface Bodiless {
  /** `unspawned` has had no body this round, or does not exist yet. */
  readonly home: "dead" | "lost" | "unspawned";
  readonly mortality: Mortality;
  /** The round has respawns in it. */
  readonly respawns: boolean;
  readonly campaign: boolean;
  readonly asked: boolean;
}

/** The rules of `RespawnManager.GetClientsToRespawn`. A campaign's respawn costs skill, so there it is a choice. */
export function wayBack({ home, mortality, respawns, campaign, asked }: Bodiless): WayBack {
  if (home === "lost") {
    if (mortality === "ironman") return "none";
    return mortality === "permadeath-with-takeover" ? "adopt" : "new-character";
  }
  if (!respawns) return "next-round";
  return home === "dead" && campaign && !asked ? "ask" : "waiting";
}

/** One team's respawning, as the game has it. It counts only players who are in no living body. */
export interface Queue {
  readonly shuttle: "ready" | "out" | "leaving";
  readonly counting: boolean;
  readonly pending: number;
  readonly required: number;
  readonly interval: number;
  readonly roundAge: number;
}

export interface Countdown {
  readonly due: number;
  /** How many seconds were left when players were last told. */
  readonly told?: number;
}

export interface RespawnStep {
  readonly countdown?: Countdown;
  readonly action?: "dispatch" | "recall-shuttle" | "tell";
}

/** The game respawns nobody in a round's first minute. */
const FIRST_RESPAWN = 60;
const WARNING_AT = 10;

/** Goes on with the game's countdown for the `waiting` players whom it does not count, because they drive a bot. */
export function stepRespawn(
  last: Countdown | undefined,
  now: number,
  queue: Queue,
  waiting: number,
): RespawnStep {
  const enough = queue.pending + waiting >= queue.required;
  if (queue.shuttle !== "ready")
    return { action: queue.shuttle === "out" && waiting > 0 && enough ? "recall-shuttle" : undefined };
  const runs = queue.counting || (waiting > 0 && (last !== undefined || enough));
  if (!runs || queue.roundAge < FIRST_RESPAWN) return {};
  const countdown = last ?? { due: now + queue.interval };
  if (waiting === 0) return { countdown };
  const left = countdown.due - now;
  if (left <= 0) return { action: "dispatch" };
  const tells = countdown.told === undefined || (left <= WARNING_AT && countdown.told > WARNING_AT);
  return tells ? { countdown: { due: countdown.due, told: left }, action: "tell" } : { countdown };
}
