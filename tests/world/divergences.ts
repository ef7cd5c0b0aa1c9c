/** A way in which the fake is known to differ from the game. */
interface Divergence {
  /** In docs/fake-game.md. */
  readonly entry: string;
  readonly covers: (this: void, fake: string, real: string) => boolean;
}

function secondsOfGrace(line: string): number | undefined {
  return tonumber(string.match(line, "<grace.start seconds=(%d+)>")[0]);
}

const DIVERGENCES: readonly Divergence[] = [
  {
    entry: "FD-6",
    covers: (fake, real) => Math.abs((secondsOfGrace(fake) ?? -9) - (secondsOfGrace(real) ?? 999)) === 1,
  },
];

export interface Comparison {
  readonly problem?: string;
  readonly entries: readonly string[];
}

/** Compares two recordings. */
export function explain(fake: readonly string[], real: readonly string[]): Comparison {
  const entries: string[] = [];
  for (const index of $range(0, Math.max(fake.length, real.length) - 1)) {
    const ours = fake[index] ?? "(nothing)";
    const theirs = real[index] ?? "(nothing)";
    const known = ours === theirs ? undefined : DIVERGENCES.find(({ covers }) => covers(ours, theirs));
    if (ours !== theirs && known === undefined)
      return { problem: `line ${index + 1}: the game has\n${theirs}\nand the fake\n${ours}`, entries };
    if (known !== undefined && !entries.includes(known.entry)) entries.push(known.entry);
  }
  return { entries };
}
