import type { Excuser } from "./excuses";
import type { Save, Saved } from "./saves";
import type { ObservedBody, Observation } from "./world";

export const MISSION_MONEY = 1000;
export const MISSION_EXPERIENCE = 100;

/** What the round's rules allow, and what a scenario has done on purpose. */
export interface Terms {
  readonly withMod: boolean;
  readonly reviving: boolean;
  /** Part of the mod is off, so a round may begin from memory before it is started over. */
  readonly faulty: boolean;
}

/** What the ledger knows of the characters in one round, for its books of items and of money. */
export class Round {
  /** Each character as last seen. */
  readonly seen = new LuaMap<number, ObservedBody>();
  /** Who may be missing from the next save. */
  readonly leavers = new LuaSet<number>();
  missions = 0;
  switched = false;
  /** The money of those who left the crew in the unsaved rounds that this one goes on from. */
  leftBehind = 0;

  /** `fromMemory`: the game has gone on after an unsaved round, and has kept some of that round and not the rest. */
  constructor(
    readonly save: Save,
    readonly fromMemory: boolean,
    readonly terms: (this: void) => Terms,
    readonly excuse: Excuser,
  ) {}

  saved(mark: number): Saved | undefined {
    return savedIn(this.save, mark);
  }
}

/** How a round ended. */
export interface Ending extends Terms {
  readonly how: "transition" | "saveAndQuit";
  readonly save: Save;
  readonly last: Observation;
}

export function savedIn({ crew }: Save, mark: number): Saved | undefined {
  return crew.find((each) => each.mark === mark);
}

export function isHome(saved: Saved | undefined): boolean {
  return saved?.store === "home" || saved?.store === "grave";
}

/** `SavePlayers` takes the first body that it finds for an absent player, and a transition has cleared corpses away. */
export function isTakenForCorpse({ mark, state }: ObservedBody, { how, last }: Ending): boolean {
  return (
    how === "saveAndQuit" &&
    state !== "dead" &&
    last.players.every(({ home }) => home !== mark) &&
    last.bodies.some((body) => body.mark === mark && body.state === "dead")
  );
}

/** Also if their body is gone. */
export function endedDead({ mark, state }: ObservedBody, last: Observation): boolean {
  return state === "dead" || (state !== "parked" && !last.bodies.some((body) => body.mark === mark));
}
