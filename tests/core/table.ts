import { literal } from "../world/literal";

/** One test of a rule. Each row changes some of the usual facts, and gives the outcome. */
export function rule<Facts extends object, Outcome>(
  name: string,
  usual: Facts,
  decide: (facts: Facts) => Outcome,
  rows: readonly (readonly [Partial<Facts>, NoInfer<Outcome>])[],
): void {
  it(name, () => {
    for (const [changes, expected] of rows) {
      const outcome = decide({ ...usual, ...changes });
      if (literal(outcome) !== literal(expected))
        error(`with ${literal(changes)}: expected ${literal(expected)}, got ${literal(outcome)}`, 0);
    }
  });
}
