import type { Settings } from "./settings";

export type PlayerRefusal =
  | "inactive"
  | "round"
  | "joining"
  | "nohome"
  | "forbidden"
  | "spectating"
  | "traitor"
  | "dialogue"
  | "cooldown";
export type BodyRefusal = "invalid" | "taken" | "unavailable" | "not-yours";
export type Refusal = PlayerRefusal | BodyRefusal;

/**
 * The state of the asker's own body is absent on purpose: a downed or dead player may switch. What is not so is left
 * out, since in the game each field of a table costs more than finding its value.
 */
export interface Asker {
  inactive?: boolean;
  /** The round is not running, or is ending. */
  stopped?: boolean;
  joining?: boolean;
  /** `lost` is permanently dead. */
  readonly home: "spawned" | "unspawned" | "lost";
  admin?: boolean;
  mayAdopt?: boolean;
  spectating?: boolean;
  traitor?: boolean;
  talking?: boolean;
  readonly now: number;
  readonly switchedAt: number;
}

export interface Target {
  /** On active duty in the asker's team. */
  readonly valid: boolean;
  readonly driven: boolean;
  /** Alive, conscious and in the world. */
  readonly fit: boolean;
  readonly home: boolean;
  readonly holder: "asker" | "other" | "nobody";
}

export function refuseAsker(
  asker: Asker,
  settings: Pick<Settings, "who" | "cooldown">,
): PlayerRefusal | undefined {
  if (asker.inactive === true) return "inactive";
  if (asker.stopped === true) return "round";
  if (asker.joining === true) return "joining";
  if (asker.home === "unspawned") return "nohome";
  if (settings.who === "admins" && asker.admin !== true) return "forbidden";
  if (asker.home === "lost" && asker.mayAdopt !== true) return "forbidden";
  // Permadeath makes a spectator of whoever dies, which is not their choice.
  if (asker.spectating === true && asker.home !== "lost") return "spectating";
  if (asker.traitor === true) return "traitor";
  if (asker.talking === true) return "dialogue";
  return asker.now - asker.switchedAt < settings.cooldown ? "cooldown" : undefined;
}

export function refuseTarget(
  target: Target,
  settings: Pick<Settings, "pool" | "protect">,
): BodyRefusal | undefined {
  const reclaims = target.home && target.holder === "asker";
  if (!target.valid) return "invalid";
  if (target.driven && !reclaims) return "taken";
  if (!target.fit) return "unavailable";
  const reserved = target.home ? settings.protect === "on" : settings.pool === "own";
  return reserved && target.holder === "other" ? "not-yours" : undefined;
}

/** What taking a free body means for it. */
export function outcomeOf(
  asker: Pick<Asker, "home">,
  target: Target,
  settings: Pick<Settings, "pool">,
): "borrow" | "claim" | "adopt" {
  if (target.home) return "borrow";
  if (asker.home === "lost") return "adopt";
  return settings.pool === "own" && target.holder === "nobody" ? "claim" : "borrow";
}

/**
 * The first thing that `pick` makes of an entry after (or, with -1, before) the one at `from`, going round the list.
 * Places count from 1, and 0 is nowhere.
 */
export function cycle<T extends object | string, Picked extends object | string>(
  list: readonly T[],
  from: number,
  step: 1 | -1,
  pick: (entry: T) => Picked | undefined,
): Picked | undefined {
  let place = from;
  for (const _ of $range(from === 0 ? 1 : 2, list.length)) {
    place += step;
    if (list[place - 1] === undefined) place = step === 1 ? 1 : list.length;
    const picked = pick(list[place - 1] as T);
    if (picked !== undefined) return picked;
  }
  return undefined;
}
