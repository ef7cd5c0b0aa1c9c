/** One crew member as a save holds it, or should. */
export interface Entry {
  readonly id: string | undefined;
  readonly name: string;
  /** The account of the player whose home it is. A bot has none. */
  readonly homeOf?: string;
}

export type ProblemKind = "duplicate" | "missing" | "moved" | "unknown";

export interface Problem {
  readonly kind: ProblemKind;
  readonly entry: Entry;
}

/**
 * Compares the crew as the round ended with what is about to be written. Whoever left or arrived for a
 * legitimate reason did so before the round ended, and is already reflected in `expected`.
 */
export function findProblems(expected: readonly Entry[], written: readonly Entry[]): Problem[] {
  const problems: Problem[] = [];
  const copies: Record<string, Entry[] | undefined> = {};
  for (const { id } of expected) if (id !== undefined) copies[id] = [];
  for (const entry of written) {
    const known = entry.id === undefined ? undefined : copies[entry.id];
    if (known === undefined) problems.push({ kind: "unknown", entry });
    else known.push(entry);
  }
  for (const entry of expected) {
    const found = entry.id === undefined ? undefined : copies[entry.id];
    if (entry.id === undefined || found === undefined) continue;
    copies[entry.id] = undefined;
    if (found.length === 0) problems.push({ kind: "missing", entry });
    else if (found.length > 1) problems.push({ kind: "duplicate", entry });
    else if (found[0]?.homeOf !== entry.homeOf) problems.push({ kind: "moved", entry });
  }
  return problems;
}

export function describeProblem({ kind, entry }: Problem): string {
  return `${kind} ${entry.homeOf === undefined ? "bot" : "home"} ${entry.name}`;
}
