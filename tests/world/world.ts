// The driver interface. A character is known by its mark, a number that the mod never looks at; a player by
// their seat, from which their account id follows.

import type { Actions } from "./actions";

export interface Person {
  readonly mark: number;
  readonly name: string;
  readonly job: string;
  /** Put in their wallet, with an item bearing their mark, when they are first given their job's kit. */
  readonly money: number;
  readonly team?: 1 | 2;
}

export interface Guest {
  readonly seat: number;
  readonly name: string;
  readonly admin: boolean;
  readonly language: string;
  /** Whom they make in the lobby, if the campaign has no character of theirs. */
  readonly person: Person;
}

export interface Rules {
  readonly respawn: "MidRound" | "BetweenRounds" | "Permadeath";
  readonly ironman: boolean;
  readonly takeover: boolean;
  readonly autoRestart: boolean;
  readonly karma: boolean;
}

export type Mode = "multiplayercampaign" | "mission" | "sandbox" | "pvp";
export type Sabotage =
  "drop bot" | "double bot" | "list home" | "drop home" | "add stranger" | "unsaveable bot" | "move home";

export interface ObservedBody {
  readonly mark: number;
  readonly name: string;
  readonly state: "well" | "down" | "dead" | "parked" | "husk";
  /** Whether its AI is in charge. */
  readonly bot: boolean;
  readonly money: number;
  readonly salary: number;
  readonly experience: number;
  readonly helm: number;
  readonly items: number[];
  /** The names of all its other items: see gear.ts. */
  readonly gear: string[];
  readonly kit: boolean;
  /** Whether it has any unmarked item besides an ID card, a headset and clothes. */
  readonly extras: boolean;
  readonly scratched: boolean;
  readonly ordered: boolean;
  readonly herpes: boolean;
  readonly renamable: boolean;
}

export interface ObservedPlayer {
  readonly seat: number;
  /** Marks, 0 for none. */
  readonly body: number;
  readonly home: number;
}

/** The game after an action, and what it has put out since the one before. */
export interface Observation {
  readonly running: boolean;
  readonly bank: number;
  readonly bodies: ObservedBody[];
  readonly players: ObservedPlayer[];
  /** Who the game names to clients as crew, besides the players. */
  readonly roster: number[];
  readonly bench: number[];
  /** Marked items that nobody holds. */
  readonly loose: number[];
  readonly looseGear: string[];
  /** Medicines that have been used. */
  readonly spent?: string[];
  /** Entity ids by mark. They differ between worlds. */
  readonly entities: [number, number][];
  readonly roundsStarted: number;
  readonly chat: { readonly seat: number; readonly text: string }[];
  readonly packets: { readonly seat: number; readonly cells: (number | string)[] }[];
  readonly console: string[];
  readonly errors: string[];
  /** The mod's hooks and patches, in the order in which they ran. */
  readonly trace: string[];
}

export interface Boot {
  readonly withMod: boolean;
  readonly sandbox: boolean;
  /** The id of a patch whose installation is made to fail. */
  readonly failingPatch?: string;
  /** The name of another enabled package. */
  readonly otherPackage?: string;
}

export interface World {
  /** An empty lobby and save folder, with these files put in it before the mod loads. */
  reset(boot: Boot, files: Record<string, string>): Observation;
  /** The process ends and starts again. */
  restart(boot: Boot): Observation;
  perform<Name extends keyof Actions>(name: Name, ...values: Parameters<Actions[Name]>): Observation;

  /** Paths are relative to the save folder. */
  read(path: string): string | undefined;
  write(path: string, text: string | undefined): void;
  setReadOnly(readOnly: boolean): void;
  /** Fills the disk but for so many kilobytes, or makes room again. The fake has no sizes, and is simply full. */
  fillDisk(free: number | false): void;
  /** A `.save`'s `gamesession.xml`, with the submarine's marked items in a `<Submarine>` element. */
  readSession(path: string): string | undefined;
  writeSession(path: string, text: string): void;
}

export const CAMPAIGN = "Test";
/** Marks are small, and the game's own prices for a hire are not. */
export const MOST_MARKS = 3000;

export function accountOf(seat: number): string {
  return `STEAM_1:1:${1000 + seat}`;
}

/** Who plays on a real client, from the first seat on. On a LAN, their name is their account. */
export const REAL_PLAYERS = ["Alice", "Bob"];

/** 0 if it is nobody's. */
export function seatOfAccount(account: string): number {
  const [digits] = string.match(account, "^STEAM_1:1:1(%d+)");
  return tonumber(digits) ?? REAL_PLAYERS.findIndex((name) => account === `UNAUTHENTICATED_${name}`) + 1;
}

export function itemTag(mark: number): string {
  return `marked${mark}`;
}

export function markOfItem(tags: string | undefined): number | undefined {
  const [digits] = string.match(tags ?? "", "marked(%d+)");
  return digits === undefined ? undefined : tonumber(digits);
}
