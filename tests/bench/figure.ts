export const CASES = [
  "an idle frame",
  "a frame with a working fabricator",
  "ordinary chat",
  "a monster's spawn",
  "a monster's death",
  "a hit by a player",
  "a hit by a monster",
  "a switch by chat, by quoted full name",
  "a switch by packet",
  "a switch by chat, by name",
  "a switch by chat, by number",
  "a switch by chat, to the next",
  "a switch by chat, by full name",
  "a switch by chat, by job",
  "a switch by chat, by the start of a job",
  "a switch among ten running events",
  "list",
  "a join",
  "a frame while all are borrowing",
  "a save",
  "a round start",
  "a frame with every player down",
] as const;
export type CaseName = (typeof CASES)[number];

export interface Cost {
  bytes: number;
  micros: number;
}

/** What the agent answers for one case. */
export interface Figure {
  /** Everything that the game's thread did, the game's own work included. */
  readonly whole: Cost;
  /** What was spent inside the mod's callbacks. Given where the game's own cost varies too much to subtract. */
  readonly inside?: Cost;
  /** Of the first try, before anything is warm. */
  readonly first?: Cost;
  /** Calls from the game into the mod. */
  readonly calls: number;
  readonly characters: number;
}

export const FIGURE_PREFIX = "figure ";

export function median(values: readonly number[]): number {
  return values.slice().sort((a, b) => a - b)[Math.floor(values.length / 2)] ?? error("no samples");
}

export function medianCost(samples: readonly Cost[]): Cost {
  return {
    bytes: median(samples.map(({ bytes }) => bytes)),
    micros: median(samples.map(({ micros }) => micros)),
  };
}
