import type { Settings } from "./settings";

export type PlayerRefusal =
  "inactive" | "round" | "joining" | "nohome" | "forbidden" | "spectating" | "dialogue" | "cooldown";
export type BodyRefusal = "invalid" | "taken" | "unavailable" | "not-yours";
export type Refusal = PlayerRefusal | BodyRefusal;

/** The state of the asker's own body is absent on purpose: a downed or dead player may switch. */
export interface Asker {
  readonly active: boolean;
  /** The round is running, and not ending. */
  readonly running: boolean;
  readonly joining: boolean;
  /** `lost` is permanently dead. */
  readonly home: "spawned" | "unspawned" | "lost";
  readonly admin: boolean;
  readonly mayAdopt: boolean;
  readonly spectating: boolean;
  readonly talking: boolean;
  readonly secondsSinceSwitch: number;
}

export type Holder = "asker" | "other" | "nobody";

/** Whose a home or an owned bot is, by whatever names the players. */
export function holderOf<Name>(holder: Name | undefined, asker: Name): Holder {
  if (holder === undefined) return "nobody";
  return holder === asker ? "asker" : "other";
}

export interface Target {
  /** On active duty in the asker's team. */
  readonly valid: boolean;
  readonly driven: boolean;
  /** Alive, able to act and in the world. */
  readonly fit: boolean;
  readonly home: boolean;
  readonly holder: Holder;
}

export function isPermitted(admin: boolean, settings: Pick<Settings, "who">): boolean {
  return admin || settings.who === "everyone";
}

export function refuseAsker(
  asker: Asker,
  settings: Pick<Settings, "who" | "cooldown">,
): PlayerRefusal | undefined {
  if (!asker.active) return "inactive";
  if (!asker.running) return "round";
  if (asker.joining) return "joining";
  if (asker.home === "unspawned") return "nohome";
  if (!isPermitted(asker.admin, settings) || (asker.home === "lost" && !asker.mayAdopt)) return "forbidden";
  // Permadeath makes a spectator of whoever dies, which is not their choice.
  if (asker.spectating && asker.home !== "lost") return "spectating";
  if (asker.talking) return "dialogue";
  return asker.secondsSinceSwitch < settings.cooldown ? "cooldown" : undefined;
}

/** A changed setting evicts nobody, and must not shut a borrower out of their home either. */
export function refuseReturn(
  asker: Asker,
  borrowing: boolean,
  settings: Pick<Settings, "who" | "cooldown">,
): PlayerRefusal | undefined {
  return refuseAsker(borrowing ? { ...asker, active: true, admin: true } : asker, settings);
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

export type Outcome = BodyRefusal | "already" | "borrow" | "claim" | "adopt";

/** What asking for a body leads to. `current` is the one that the asker drives already. */
export function outcomeOf(
  home: Asker["home"],
  target: Target,
  current: boolean,
  settings: Pick<Settings, "pool" | "protect">,
): Outcome {
  const adopts = home === "lost" && !target.home;
  if (current && target.fit && !adopts) return "already";
  const refusal = refuseTarget(current ? { ...target, driven: false } : target, settings);
  if (refusal !== undefined) return refusal;
  if (adopts) return "adopt";
  return settings.pool === "own" && target.holder === "nobody" ? "claim" : "borrow";
}

/** What `home` leads to. It works on a downed or dead home: a player has to be in it to be respawned. */
export function outcomeOfReturn(
  home: "alive" | "dead" | "lost",
  current: boolean,
): "unavailable" | "already" | "done" | "dead" {
  if (home === "lost") return "unavailable";
  if (current) return "already";
  return home === "alive" ? "done" : "dead";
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
