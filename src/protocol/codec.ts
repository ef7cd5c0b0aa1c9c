import { FIELDS, KINDS, ROW_FIELDS } from "./messages";
import type { FieldType, Kind, Message, Row } from "./messages";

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

type Fields = (typeof FIELDS)[Kind];
type Values = Record<string, unknown>;

function writeFields(out: Writer, fields: Fields, values: Values): void {
  for (const field of fields) {
    const type = field[1];
    const value = values[field[0]];
    if (type === "count") out.WriteUInt16(value as number);
    else if (type === "flag") out.WriteByte(value === true ? 1 : 0);
    else if (type === "text") out.WriteString(value as string);
    else {
      out.WriteUInt16((value as Row[]).length);
      for (const row of value as Row[]) writeFields(out, ROW_FIELDS, row);
    }
  }
}

const NUMBERS: Partial<Record<Kind, number>> = {};
KINDS.forEach((kind, index) => (NUMBERS[kind] = index + 1));

export function encode<W extends Writer>(out: W, message: Message): W {
  out.WriteByte(NUMBERS[message.kind] ?? 0);
  writeFields(out, FIELDS[message.kind], message);
  return out;
}

const LEAST_BITS: Readonly<Record<FieldType, number>> = { flag: 8, count: 16, text: 8, rows: 16 };

/** The game's reader does not stop at the end of a message, so every read is measured first. */
function readFields(input: Reader, end: number, fields: Fields, values: Values): boolean {
  for (const field of fields) {
    const name = field[0];
    const type = field[1];
    if (input.BitPosition + LEAST_BITS[type] > end) return false;
    if (type === "count") values[name] = input.ReadUInt16();
    else if (type === "flag") values[name] = input.ReadByte() === 1;
    else if (type === "text") values[name] = input.ReadString();
    else {
      const rows: Values[] = [];
      for (const index of $range(1, input.ReadUInt16())) {
        const row = {};
        if (!readFields(input, end, ROW_FIELDS, row)) return false;
        rows[index - 1] = row;
      }
      values[name] = rows;
    }
    if (values[name] === undefined) return false;
  }
  return true;
}

/** The message, if it is of an accepted kind and exactly as long as that kind says. */
export function decode<K extends Kind>(input: Reader, accepted: readonly K[]): Message<K> | undefined {
  const end = input.LengthBits;
  if (input.BitPosition + 8 > end) return undefined;
  const named = KINDS[input.ReadByte() - 1];
  let kind: K | undefined;
  for (const each of accepted) if (each === named) kind = each;
  if (kind === undefined) return undefined;
  const message = { kind };
  const whole = readFields(input, end, FIELDS[kind], message) && input.BitPosition === end;
  return whole ? (message as Message<K>) : undefined;
}

/**
 * Some builds of the rewritten LuaCs step back one byte after a handler, and let the game read that byte as a
 * packet's header. This makes that byte the real header.
 */
export function rewind(input: Reader): void {
  input.BitPosition = 8;
}
