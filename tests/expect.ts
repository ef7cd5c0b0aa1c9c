import { literal } from "./world/literal";

// The suite also runs on MoonSharp, where busted's own assertions cannot load.

export function same<T>(actual: T, expected: NoInfer<T>): void {
  if (literal(actual) !== literal(expected))
    error(`expected ${literal(expected)}, got ${literal(actual)}`, 2);
}

/** The named fields only. */
export function like<T extends object>(actual: T, expected: NoInfer<Partial<T>>): void {
  const picked: Partial<T> = {};
  for (const key of Object.keys(expected) as (keyof T)[]) picked[key] = actual[key];
  if (literal(picked) !== literal(expected))
    error(`expected ${literal(expected)}, got ${literal(picked)}`, 2);
}

export function contains(text: string | undefined, part: string): void {
  if (text?.includes(part) !== true) error(`expected ${literal(part)} in ${literal(text)}`, 2);
}

export function lacks(text: string, part: string): void {
  if (text.includes(part)) error(`did not expect ${literal(part)} in ${literal(text)}`, 2);
}

/** The error that `run` throws. */
export function thrownBy(run: () => void): string {
  const [ok, caught] = pcall(run);
  return ok ? error("expected an error", 2) : tostring(caught);
}
