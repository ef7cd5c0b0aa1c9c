import { settingNamed, SETTINGS } from "./settings";
import type { Setting } from "./settings";
import { words } from "./words";

export type Verb =
  | "status"
  | "list"
  | "switch"
  | "next"
  | "prev"
  | "home"
  | "back"
  | "respawn"
  | "adopt"
  | "bank"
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
const SET: CommandSpec = { verb: "set", usage: "on|off|<setting> <value>", takes: "words", access: "admin" };
const STATUS: CommandSpec = { verb: "status", usage: "status", takes: "nothing", access: "anyone" };
const LIST: CommandSpec = { verb: "list", usage: "list", takes: "optional", access: "anyone" };

export const COMMANDS: readonly CommandSpec[] = [
  LIST,
  SWITCH,
  { verb: "next", usage: "next", takes: "nothing", access: "player" },
  { verb: "prev", usage: "prev", takes: "nothing", access: "player" },
  { verb: "home", usage: "home", takes: "nothing", access: "player" },
  { verb: "back", usage: "back", takes: "nothing", access: "player" },
  { verb: "respawn", usage: "respawn", takes: "nothing", access: "player" },
  { verb: "adopt", usage: "adopt <bot>", takes: "words", access: "player" },
  STATUS,
  { verb: "help", usage: "help", takes: "nothing", access: "anyone" },
  SET,
  { verb: "owner", usage: "owner <character> <player>|nobody", takes: "words", access: "admin" },
  { verb: "release", usage: "release <player>", takes: "words", access: "admin" },
  { verb: "give", usage: "give <character> <player>", takes: "words", access: "admin" },
  { verb: "bank", usage: "bank", takes: "nothing", access: "admin" },
  { verb: "check", usage: "check", takes: "nothing", access: "admin" },
  { verb: "restore", usage: "restore [<character>]", takes: "optional", access: "admin" },
  { verb: "import", usage: "import [confirm]", takes: "optional", access: "admin" },
];

export interface Command {
  readonly spec: CommandSpec;
  readonly words: readonly string[];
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

const WIDE_MARK = "！";

const BY_VERB: Record<string, CommandSpec | undefined> = {};
for (const spec of COMMANDS) if (spec !== SET) BY_VERB[spec.verb] = spec;
BY_VERB.me = BY_VERB.home;
BY_VERB.previous = BY_VERB.prev;

const LIKE_COMMANDS =
  "on off yes no ok all any none nobody self my mine myself own main stop start end exit quit leave return last undo " +
  "cancel confirm reset enable disable set settings config options admin info show ls crew bot bots free take to go";

/** Somebody who types one of these means a command, and not the medic or the security officer. */
export const RESERVED: Record<string, true | undefined> = {};
for (const word of [...LIKE_COMMANDS.split(" "), ...Object.keys(BY_VERB), ...SETTINGS.map(({ key }) => key)])
  RESERVED[word] = true;

export function parseCommand(line: readonly string[], bare = STATUS): Command {
  const first = line[0];
  if (first === undefined) return { spec: bare, words: [], complete: true };
  const word = string.lower(first);
  if ((word === "on" || word === "off") && line.length === 1)
    return { spec: SET, setting: settingNamed("switching"), words: line, complete: true };
  const spec = BY_VERB[word];
  if (spec !== undefined) {
    const rest = line.slice(1);
    const complete = spec.takes === "optional" || (spec.takes === "words") === rest.length > 0;
    return { spec, words: rest, complete };
  }
  // `cooldown=5` is how the file spells it, so admins type that too.
  const parts =
    first.indexOf("=") >= 0 || line[1] === "=" ? words(line.join(" ").split("=").join(" ")) : line;
  const setting = settingNamed(parts[0] ?? "");
  if (setting !== undefined) return { spec: SET, setting, words: parts.slice(1), complete: true };
  return { spec: SWITCH, words: line, complete: true };
}

/** The command in a line of chat, or nothing if the line is ordinary chat. Every line comes through here. */
export function parseChat(text: string): Command | undefined {
  if (string.sub(text, 1, 1) !== "!" && string.sub(text, 1, WIDE_MARK.length) !== WIDE_MARK) return undefined;
  const line = words(text);
  const bare = PREFIXES[string.lower(table.remove(line, 1) ?? "")];
  return bare && parseCommand(line, bare);
}

export type Role = "player" | "admin" | "console";

export function mayUse({ access }: CommandSpec, asker: Role): boolean {
  if (access === "admin") return asker !== "player";
  return access === "anyone" || asker !== "console";
}
