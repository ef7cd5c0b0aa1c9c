import { settingNamed } from "./settings";
import type { Setting } from "./settings";
import { firstWord, words } from "./text";

export type Verb =
  | "status"
  | "list"
  | "switch"
  | "next"
  | "prev"
  | "home"
  | "help"
  | "set"
  | "owner"
  | "release"
  | "give"
  | "check"
  | "restore"
  | "import";

export interface CommandSpec {
  readonly verb: Verb;
  readonly usage: string;
  readonly takes: "nothing" | "words" | "optional";
  /** A `player` command moves the asker, so the server console cannot give it. */
  readonly access: "anyone" | "player" | "admin";
}

const SWITCH: CommandSpec = { verb: "switch", usage: "[switch] <who>", takes: "words", access: "player" };
const SET: CommandSpec = { verb: "set", usage: "<setting> <value>", takes: "words", access: "admin" };
const STATUS: CommandSpec = { verb: "status", usage: "status", takes: "nothing", access: "anyone" };
const LIST: CommandSpec = { verb: "list", usage: "list", takes: "nothing", access: "anyone" };

export const COMMANDS: readonly CommandSpec[] = [
  LIST,
  SWITCH,
  { verb: "next", usage: "next", takes: "nothing", access: "player" },
  { verb: "prev", usage: "prev", takes: "nothing", access: "player" },
  { verb: "home", usage: "home", takes: "nothing", access: "player" },
  STATUS,
  { verb: "help", usage: "help", takes: "nothing", access: "anyone" },
  SET,
  { verb: "owner", usage: "owner <character> <player>", takes: "words", access: "admin" },
  { verb: "release", usage: "release <player>", takes: "words", access: "admin" },
  { verb: "give", usage: "give <character> <player>", takes: "words", access: "admin" },
  { verb: "check", usage: "check", takes: "nothing", access: "admin" },
  { verb: "restore", usage: "restore [<character>]", takes: "optional", access: "admin" },
  { verb: "import", usage: "import [confirm]", takes: "optional", access: "admin" },
];

export interface Command {
  readonly spec: CommandSpec;
  readonly words: string[];
  readonly setting?: Setting;
  /** False when words are missing or left over; the answer is then the usage line. */
  readonly complete: boolean;
}

/** What each way of addressing the mod means with nothing after it. `！` is what a Chinese keyboard types. */
const PREFIXES: Readonly<Record<string, CommandSpec | undefined>> = {
  "!crewswap": STATUS,
  "!swap": LIST,
  "！crewswap": STATUS,
  "！swap": LIST,
};

export function parseCommand(line: readonly string[], bare: CommandSpec = STATUS): Command {
  const first = line[0];
  if (first === undefined) return { spec: bare, words: [], complete: true };
  const verb = string.lower(first);
  const rest = line.slice(1);
  const spec = COMMANDS.find((command) => command.verb === verb && command !== SET);
  if (spec !== undefined) {
    const complete = spec.takes === "optional" || (spec.takes === "words") === rest.length > 0;
    return { spec, words: rest, complete };
  }
  // `cooldown=5` is how the file spells it, so admins type that too.
  const parts = first.includes("=") || rest[0] === "=" ? words(line.join(" ").split("=").join(" ")) : line;
  const setting = settingNamed(parts[0] ?? "");
  if (setting !== undefined) return { spec: SET, setting, words: parts.slice(1), complete: true };
  return { spec: SWITCH, words: line.slice(), complete: true };
}

/** What the line means if it has no further words. Every line of chat comes through here. */
function addressed(text: string): CommandSpec | undefined {
  if (!text.startsWith("!") && !text.startsWith("！")) return undefined;
  return PREFIXES[string.lower(firstWord(text))];
}

export function isCommand(text: string): boolean {
  return addressed(text) !== undefined;
}

/** The command in a line of chat, or nothing if the line is ordinary chat. */
export function parseChat(text: string): Command | undefined {
  const bare = addressed(text);
  return bare && parseCommand(words(text).slice(1), bare);
}

export function mayUse({ access }: CommandSpec, asker: "player" | "admin" | "console"): boolean {
  if (access === "admin") return asker !== "player";
  return access === "anyone" || asker !== "console";
}
