import { FIELDS, KINDS } from "./messages";
import type { FieldType, Kind, Message } from "./messages";

/** @noSelf */
export interface Writer {
  WriteByte(value: number): void;
  WriteUInt16(value: number): void;
  WriteString(value: string): void;
}

/** @noSelf */
export interface Reader {
  BitPosition: number;
  readonly LengthBits: number;
  ReadByte(): number;
  ReadUInt16(): number;
  /** Nothing, if the message ends before the string does. */
  ReadString(): string | undefined;
}

type Values = Record<string, unknown>;

const NUMBERS: Partial<Record<Kind, number>> = {};
KINDS.forEach((kind, index) => (NUMBERS[kind] = index + 1));

export function encode<W extends Writer>(out: W, message: Message): W {
  out.WriteByte(NUMBERS[message.kind] ?? 0);
  for (const field of FIELDS[message.kind]) {
    const value = (message as Values)[field[0]];
    if (field[1] === "count") out.WriteUInt16(value as number);
    else if (field[1] === "text") out.WriteString(value as string);
    else out.WriteByte(value === true ? 1 : 0);
  }
  return out;
}

const LEAST_BITS: Readonly<Record<FieldType, number>> = { flag: 8, count: 16, text: 8 };

/**
 * The message, if it is of an accepted kind and exactly as long as that kind says. The game's reader does not stop
 * at the end of a message, so every read is measured first.
 */
export function decode<K extends Kind>(
  input: Reader,
  accepted: Readonly<Record<K, true>>,
): Message<K> | undefined {
  const end = input.LengthBits;
  if (input.BitPosition + 8 > end) return undefined;
  const kind = KINDS[input.ReadByte() - 1];
  if (kind === undefined || !(kind in accepted)) return undefined;
  const message: Values = { kind };
  for (const [name, type] of FIELDS[kind]) {
    if (input.BitPosition + LEAST_BITS[type] > end) return undefined;
    const value =
      type === "count" ? input.ReadUInt16() : type === "text" ? input.ReadString() : input.ReadByte() === 1;
    if (value === undefined) return undefined;
    message[name] = value;
  }
  return input.BitPosition === end ? (message as Message<K>) : undefined;
}

/**
 * Some builds of the rewritten LuaCs step back one byte after a handler, and let the game read that byte as a
 * packet's header. This makes that byte the real header.
 */
export function rewind(input: Reader): void {
  input.BitPosition = 8;
}
