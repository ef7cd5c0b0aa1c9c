import type { Loading } from "./loading.ts";
import { showBytes, showTime } from "./table.ts";
import type { Figure } from "./table.ts";

/** The size for which the targets are set. */
export const BASELINE = "8+8+16";

const BYTES_UNDER: Readonly<Record<string, number | undefined>> = {
  "a frame while all are borrowing": 1000,
  "a frame with every player down": 1000,
  "a switch by packet": 187_000,
  "a switch by chat": 187_000,
  "a switch among ten running events": 187_000,
  list: 280_000,
  "a join": 500_000,
  "a save": 1_170_000,
  "a round start": 2_730_000,
};
const HITCH_MICROS = 4000;
const LOADING_SECONDS = 0.7;

function verdict(met: boolean, target: string, measured: string): string {
  return `${met ? "met   " : "MISSED"}  ${target}: ${measured}`;
}

/** What is done in play has several tries. A join, a save and a round start have one. */
function judgeHitch(figures: readonly Figure[]): string[] {
  const slowest = (figure: Figure): number => Math.max(figure.micros, figure.first.micros);
  const [worst] = figures.filter(({ first }) => first.bytes !== 0).sort((a, b) => slowest(b) - slowest(a));
  if (worst === undefined) return [];
  const measured = `${showTime(slowest(worst))}, ${worst.name} at ${worst.size}`;
  return [verdict(slowest(worst) < HITCH_MICROS, `nothing in play over ${showTime(HITCH_MICROS)}`, measured)];
}

export function judgeFigures(figures: readonly Figure[]): string[] {
  return [...judgeBytes(figures), ...judgeHitch(figures)];
}

function judgeBytes(figures: readonly Figure[]): string[] {
  return figures.flatMap(({ size, name, bytes: usual, first, calls }) => {
    const bytes = Math.max(usual, name.startsWith("a switch") ? first.bytes : 0);
    const limit = BYTES_UNDER[name.split(",")[0] ?? ""];
    if (size !== BASELINE) return [];
    if (name === "an idle frame")
      return verdict(
        bytes === 0 && calls === 0,
        `${name} runs no Lua`,
        `${calls} calls, ${showBytes(bytes)}`,
      );
    return limit === undefined
      ? []
      : verdict(bytes < limit, `${name} under ${showBytes(limit)}`, showBytes(bytes));
  });
}

export function judgeLoading({ seconds, patches }: Loading): string[] {
  const median = seconds[Math.floor(seconds.length / 2)] ?? Infinity;
  return [
    verdict(
      median < LOADING_SECONDS,
      `loading under ${LOADING_SECONDS} s`,
      `${median} s with ${patches} patches, the median of ${seconds.join(", ")}`,
    ),
  ];
}
