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
  ReadString(): string;
}

type Fields = (typeof FIELDS)[Kind];
type Values = Record<string, unknown>;

/** In the order of `ROW_FIELDS`. A loop over those would cost the game four times as much, at every switch. */
function writeRows(out: Writer, rows: readonly Row[]): void {
  const { WriteByte, WriteUInt16, WriteString } = out;
  WriteUInt16(rows.length);
  for (const row of rows) {
    WriteUInt16(row.body);
    WriteByte(row.valid ? 1 : 0);
    WriteByte(row.home ? 1 : 0);
    WriteUInt16(row.holder);
    WriteUInt16(row.driver);
    WriteString(row.driverName);
  }
}

const NUMBERS: Partial<Record<Kind, number>> = {};
KINDS.forEach((kind, index) => (NUMBERS[kind] = index + 1));

export function encode<W extends Writer>(out: W, message: Message): W {
  out.WriteByte(NUMBERS[message.kind] ?? 0);
  for (const field of FIELDS[message.kind]) {
    const type = field[1];
    const value = (message as Values)[field[0]];
    if (type === "count") out.WriteUInt16(value as number);
    else if (type === "rows") writeRows(out, value as Row[]);
    else if (type === "flag") out.WriteByte(value === true ? 1 : 0);
    else out.WriteString(value as string);
  }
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
