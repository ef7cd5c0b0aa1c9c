import type { Settings } from "./settings";

export type PlayerRefusal =
  "inactive" | "off" | "round" | "joining" | "nohome" | "forbidden" | "spectating" | "dialogue" | "cooldown";
export type BodyRefusal = "invalid" | "arriving" | "taken" | "unavailable" | "not-yours";
export type Refusal = PlayerRefusal | BodyRefusal;

/** The state of the asker's own body is absent on purpose: a downed or dead player may switch. */
export interface Asker {
  readonly active: boolean;
  /** The round is running, and not ending. */
  readonly running: boolean;
  readonly joining: boolean;
  /** `lost` is permanently dead. `replaced` is none, while they are in a living body that is not the crew's. */
  readonly home: "spawned" | "unspawned" | "replaced" | "lost";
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
  /** A bot that has no body until the next round. */
  readonly arriving?: boolean;
  readonly driven: boolean;
  /** Alive, able to act and in the world. */
  readonly fit: boolean;
  readonly home: boolean;
  readonly holder: Holder;
}

type Permits = Pick<Settings, "switching" | "who" | "cooldown">;

export function isPermitted(admin: boolean, settings: Permits): boolean {
  return settings.switching === "on" && (admin || settings.who === "everyone");
}

export function refuseAsker(asker: Asker, settings: Permits): PlayerRefusal | undefined {
  const { home } = asker;
  if (!asker.active) return "inactive";
  if (settings.switching === "off") return "off";
  if (!asker.running) return "round";
  if (asker.joining) return "joining";
  if (home === "replaced") return "nohome";
  if (!isPermitted(asker.admin, settings) || (home === "lost" && !asker.mayAdopt)) return "forbidden";
  // Permadeath makes a spectator of whoever dies, which is not their choice.
  if (asker.spectating && home !== "lost") return "spectating";
  if (asker.talking) return "dialogue";
  return asker.secondsSinceSwitch < settings.cooldown ? "cooldown" : undefined;
}

/** Going home never waits, and no setting shuts a borrower out of their home. */
export function refuseReturn(asker: Asker, borrowing: boolean, settings: Permits): PlayerRefusal | undefined {
  const refusal = borrowing
    ? refuseAsker({ ...asker, active: true }, { switching: "on", who: "everyone", cooldown: 0 })
    : refuseAsker(asker, settings);
  return refusal === "cooldown" ? undefined : refusal;
}

export function refuseTarget(
  target: Target,
  settings: Pick<Settings, "pool" | "protect">,
): BodyRefusal | undefined {
  const reclaims = target.home && target.holder === "asker";
  if (!target.valid) return "invalid";
  if (target.arriving === true) return "arriving";
  if (target.driven && !reclaims) return "taken";
  if (!target.fit) return "unavailable";
  const reserved = target.home ? settings.protect === "on" : settings.pool === "own";
  return reserved && target.holder === "other" ? "not-yours" : undefined;
}

export type Outcome = BodyRefusal | "already" | "borrow" | "claim" | "offer" | "adopt";

export interface Request {
  /** They drive that body already. */
  readonly current: boolean;
  /** They have named it in the `adopt` command. */
  readonly adopting: boolean;
}

/** What asking for a body leads to. An adoption is for good, so it takes being in the bot and naming it. */
export function outcomeOf(
  home: Asker["home"],
  target: Target,
  { current, adopting }: Request,
  settings: Pick<Settings, "pool" | "protect">,
): Outcome {
  const adoptable = home === "lost" && !target.home;
  if (current && target.fit && !adoptable) return "already";
  const refusal = refuseTarget(current ? { ...target, driven: false } : target, settings);
  if (refusal !== undefined) return refusal;
  if (current) return adopting ? "adopt" : "offer";
  return settings.pool === "own" && target.holder === "nobody" ? "claim" : "borrow";
}

/**
 * What `home` leads to. It works on a downed or dead home. A borrower can leave for one that is dead for good too,
 * which is the way to the game's death prompt, and a guest for none.
 */
export function outcomeOfReturn(
  home: "alive" | "dead" | "lost" | "unspawned",
  driving: "home" | "borrowed" | "nothing",
): "unavailable" | "already" | "done" | "dead" | "homeless" {
  if (home === "unspawned") return "homeless";
  if (home === "lost" && driving !== "borrowed") return "unavailable";
  if (driving === "home") return "already";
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
