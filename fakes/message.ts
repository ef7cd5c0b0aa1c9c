import { Clr } from "./clr";

/** Before a mod's own bytes come the packet's header, LuaCs's header and the channel's id. */
const HEADER_BITS = 32;

type Kind = "flag" | "byte" | "ushort" | "string";

/** A network message. A string is one cell, since its length in bytes depends on the interpreter. */
export class Packet extends Clr {
  readonly clr = ["Barotrauma.Networking.IWriteMessage", "Barotrauma.Networking.IReadMessage"];
  BitPosition = HEADER_BITS;
  readonly cells: (number | string)[] = [];
  /** What was written at each place. A packet made of raw bytes has none. */
  private kinds: Record<number, Kind | undefined> = {};

  constructor(readonly channel: string) {
    super();
  }

  static of(channel: string, bytes: readonly number[]): Packet {
    const packet = new Packet(channel);
    for (const byte of bytes) packet.cells.push(byte);
    return packet;
  }

  /** What one recipient reads. */
  delivered(): Packet {
    const copy = Packet.of(this.channel, this.cells as number[]);
    copy.kinds = this.kinds;
    return copy;
  }

  get LengthBits(): number {
    return HEADER_BITS + this.cells.length * 8;
  }

  private put(kind: Kind, value: number | string, most: number): void {
    if (typeof value !== (kind === "string" ? "string" : "number"))
      throw `cannot convert a ${type(value)} to a ${kind}`;
    if (typeof value === "number" && (value < 0 || value > most)) throw `${value} overflows a ${kind}`;
    this.kinds[this.cells.length] = kind;
    if (kind === "ushort") this.cells.push((value as number) % 256, Math.floor((value as number) / 256));
    else this.cells.push(value);
  }

  WriteBoolean(value: boolean): void {
    this.put("flag", value ? 1 : 0, 1);
  }

  WriteByte(value: number): void {
    this.put("byte", value, 255);
  }

  WriteUInt16(value: number): void {
    this.put("ushort", value, 65535);
  }

  WriteString(value: string): void {
    this.put("string", value, 0);
  }

  private take(kind: Kind, cells: number): number {
    const at = (this.BitPosition - HEADER_BITS) / 8;
    if (at < 0 || at + cells > this.cells.length) throw `read a ${kind} outside the message`;
    if (this.kinds[0] !== undefined && this.kinds[at] !== kind) throw `read a ${kind} where none was written`;
    this.BitPosition += cells * 8;
    return at;
  }

  ReadBoolean(): boolean {
    return this.cells[this.take("flag", 1)] === 1;
  }

  ReadByte(): number {
    return this.cells[this.take("byte", 1)] as number;
  }

  ReadRangedInteger(): number {
    return this.ReadByte();
  }

  ReadUInt16(): number {
    const at = this.take("ushort", 2);
    return (this.cells[at] as number) + (this.cells[at + 1] as number) * 256;
  }

  ReadString(): string | undefined {
    const cell = this.cells[this.take("string", 1)];
    if (typeof cell === "string") return cell;
    // Bare bytes: a length, and that many characters.
    if (this.BitPosition + (cell ?? 0) * 8 > this.LengthBits) return undefined;
    let text = "";
    for (const _ of $range(1, cell ?? 0)) text += string.char(this.ReadByte());
    return text;
  }
}
