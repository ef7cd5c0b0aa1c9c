/** Raise this with any change below, other than to `hello`, `call` and `mismatch`, which never change. */
export const PROTOCOL_VERSION = 3;
export const CHANNEL = "crewswap";

/** As a request's `body`: the asker's home, whatever has become of its body. */
export const HOME = 0;

export type FieldType = "flag" | "count" | "text";
type Fields = readonly (readonly [string, FieldType])[];

const MESSAGES = {
  /** Client to server: I speak this version; send me everything. */
  hello: [["version", "count"]],
  /** Client to server. `epoch` is the snapshot's, and `serial` grows, so an old request is worth nothing. */
  request: [
    ["epoch", "count"],
    ["serial", "count"],
    ["body", "count"],
  ],
  /** Server to client: I have just loaded; say hello again. */
  call: [],
  mismatch: [["version", "count"]],
  /** The answer to `hello`, with the serial of the client's last request. `rules` and `snapshot` follow. */
  welcome: [["serial", "count"]],
  /** `rows` is as rows.ts joins them. */
  snapshot: [
    ["epoch", "count"],
    ["sequence", "count"],
    ["rows", "text"],
  ],
  /** `sequence` counts up from the snapshot's. A client that sees a gap says hello again. */
  changes: [
    ["sequence", "count"],
    ["rows", "text"],
  ],
  /** `settings` is as `describeSettings` gives them. */
  rules: [
    ["active", "flag"],
    ["settings", "text"],
  ],
  /** Server to client: that request moved nobody. The reason comes in chat. */
  declined: [["serial", "count"]],
  /** Server to client: you may make this bot your own for good. */
  offer: [["body", "count"]],
  /** Client to server: as if typed after `!swap`. */
  command: [["text", "text"]],
} as const;

/** A message's first byte is its place here, from 1. */
export const KINDS = [
  "hello",
  "call",
  "mismatch",
  "request",
  "welcome",
  "snapshot",
  "changes",
  "rules",
  "declined",
  "offer",
  "command",
] as const;
export const FIELDS: Readonly<Record<Kind, Fields>> = MESSAGES;

type Values<F extends Fields> = {
  readonly [Field in F[number] as Field[0]]: {
    flag: boolean;
    count: number;
    text: string;
  }[Field[1]];
};
export type Kind = keyof typeof MESSAGES;
export type Message<K extends Kind = Kind> = {
  [Each in K]: { kind: Each } & Values<(typeof MESSAGES)[Each]>;
}[K];

/** Counts wrap at 16 bits. */
export function following(count: number): number {
  return (count + 1) % 65536;
}

export function isLater(count: number, than: number): boolean {
  const ahead = (count - than + 65536) % 65536;
  return ahead > 0 && ahead < 32768;
}
