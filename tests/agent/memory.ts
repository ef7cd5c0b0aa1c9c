import { literal, parseLiteral } from "../world/literal";
import type { Person, Observation } from "../world/world";
import { File, Game } from "./game";

/** What the agent must still know after a Lua reload. The host writes the first one. */
export interface Memory {
  failingPatch?: string;
  /** A benchmark wants the game as it is, with nothing standing in for `Hook`. */
  measuring?: boolean;
  /** With real clients, the game runs by the clock, also between actions. */
  live?: boolean;
  endowments: Record<number, Person | undefined>;
  /** By seat: the character that each player has made in their own game. */
  made: Record<number, Person | undefined>;
  newBots: Person[];
  slow: Record<number, boolean | undefined>;
  nextLevel: "outpost" | "open water";
  roundStartedAt: number;
  /** The last number that an item was given. The host sets it higher for each server. */
  serial: number;
  spent: string[];
  output: Pick<Observation, "chat" | "packets" | "console" | "errors" | "trace">;
}

const PATH = `${Game.SaveFolder}/../LocalMods/Agent/memory.txt`;

export function emptyOutput(): Memory["output"] {
  return { chat: [], packets: [], console: [], errors: [], trace: [] };
}

export const memory: Memory = {
  endowments: {},
  made: {},
  newBots: [],
  slow: {},
  nextLevel: "outpost",
  roundStartedAt: 0,
  serial: 0,
  spent: [],
  output: emptyOutput(),
  ...(parseLiteral(File.Read(PATH)) as Partial<Memory>),
};

export function keepMemory(): void {
  File.Write(PATH, literal(memory));
}
