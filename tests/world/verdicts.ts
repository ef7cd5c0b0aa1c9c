import { readReal } from "../../fakes/disk";

const MANUAL = "docs/fake-game.md";

export type Verdict = "match" | "divergence" | "unsupported" | "bug";

export function demandEntries(entries: readonly string[]): void {
  if (entries.length === 0) error(`it cites no entry of ${MANUAL}`, 0);
  for (const entry of entries) {
    if (!readReal(MANUAL).includes(`\n- **${entry}**`)) error(`${MANUAL} has no entry ${entry}`, 0);
  }
}

/** Writes a line for tools/report.ts, if it is the one that runs the suite. */
export function classify(name: string, verdict: Verdict, entries: readonly string[]): void {
  const path = os.getenv("CREWSWAP_VERDICTS");
  const file = path === undefined ? undefined : io.open(path, "a")[0];
  file?.write(`${verdict}\t${entries.join(" ")}\t${name}\n`);
  file?.close();
  if (verdict === "divergence" || verdict === "unsupported") demandEntries(entries);
}
