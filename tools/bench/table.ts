/** One line from tests/bench/main.ts. */
export interface Figure {
  readonly size: string;
  readonly name: string;
  readonly bytes: number;
  readonly micros: number;
  readonly calls: number;
  readonly characters: number;
  /** Of the first of its tries, or nought if it has only one. */
  readonly first: { readonly bytes: number; readonly micros: number };
  /** What the same thing costs without the mod, where it can be done. */
  readonly alone: { readonly bytes: number; readonly micros: number } | undefined;
}

export function parseFigure(line: string): Figure | undefined {
  const [mark, size = "", name = "", ...fields] = line.split("\t");
  if (mark !== "figure") return undefined;
  const [bytes = 0, micros = 0, calls = 0, characters = 0, ...rest] = fields.map(Number);
  const [firstBytes = 0, firstMicros = 0, aloneBytes, aloneMicros = 0] = rest;
  const alone = aloneBytes === undefined ? undefined : { bytes: aloneBytes, micros: aloneMicros };
  return {
    size,
    name,
    bytes,
    micros,
    calls,
    characters,
    alone,
    first: { bytes: firstBytes, micros: firstMicros },
  };
}

/** Three digits, in the largest of these units, each a thousand of the one before, that leaves a whole part. */
function scaled(value: number, [unit = "", ...larger]: readonly string[]): string {
  if (Math.abs(value) >= 1000 && larger.length > 0) return scaled(value / 1000, larger);
  return `${Number(value.toPrecision(3))} ${unit}`;
}

export function showBytes(bytes: number): string {
  return scaled(bytes, ["B", "KB", "MB", "GB"]);
}

export function showTime(micros: number): string {
  return scaled(micros, ["µs", "ms", "s"]);
}

function aligned(rows: readonly string[][]): string {
  const width = (column: number): number => Math.max(...rows.map((row) => row[column]?.length ?? 0));
  const pad = (cell: string, column: number): string =>
    column === 0 ? cell.padEnd(width(0)) : cell.padStart(width(column));
  return rows.map((row) => row.map(pad).join("  ").trimEnd()).join("\n");
}

/** The figures of one size. */
export function table(figures: readonly Figure[]): string {
  const [players, bots] = figures[0]?.size.split("+") ?? [];
  const heading = `${players ?? 0} players, ${bots ?? 0} bots, ${figures[0]?.characters ?? 0} characters`;
  return aligned([
    [
      heading,
      "added bytes",
      "added time",
      "first bytes",
      "first time",
      "Lua calls",
      "game's bytes",
      "game's time",
    ],
    ...figures.map(({ name, bytes, micros, calls, alone, first }) => [
      name,
      showBytes(bytes),
      showTime(micros),
      ...(first.bytes === 0 ? ["", ""] : [showBytes(first.bytes), showTime(first.micros)]),
      String(calls),
      ...(alone === undefined ? [] : [showBytes(alone.bytes), showTime(alone.micros)]),
    ]),
  ]);
}
