import type { Loading } from "./loading";
import { showBytes } from "./table";
import type { Figure } from "./table";

/** The size for which the targets are set. */
export const BASELINE = "8+8+16";

const BYTES_UNDER: Readonly<Record<string, number | undefined>> = {
  "a frame while all are borrowing": 1000,
  "a frame with every player down": 1000,
  "a switch by packet": 187_000,
  "a switch by chat": 187_000,
};
const LOADING_SECONDS = 0.7;

function verdict(met: boolean, target: string, measured: string): string {
  return `${met ? "met   " : "MISSED"}  ${target}: ${measured}`;
}

export function judgeFigures(figures: readonly Figure[]): string[] {
  return figures.flatMap(({ size, name, bytes, calls }) => {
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
