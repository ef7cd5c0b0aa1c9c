import { tidy, unquote, wholeNumber } from "./text";

/** A name or a job as it is compared: lower case, each word behind a space. */
export type SearchText = string & { readonly __search: unique symbol };

export interface Searchable {
  readonly search: SearchText;
  /** Absent for things that have no job, such as players. */
  readonly jobSearch?: SearchText;
}

export interface Matches<T> {
  readonly found: T[];
  /** Several people share a job as a matter of course, so the caller may choose among these. */
  readonly byJob: boolean;
}

export function searchText(text: string): SearchText {
  return ` ${string.lower(tidy(text))}` as SearchText;
}

function search<T extends Searchable>(text: string, among: readonly T[]): Matches<T> {
  const query = searchText(text);
  const exact = among.filter((one) => one.search === query);
  if (exact.length > 0) return { found: exact, byJob: false };
  const job = among.filter((one) => one.jobSearch !== undefined && `${one.jobSearch} `.includes(`${query} `));
  const word = among.filter((one) => `${one.search} `.includes(`${query} `));
  if (word.length > 0) return { found: word, byJob: false };
  if (job.length > 0) return { found: job, byJob: true };
  const prefix = among.filter((one) => one.search.includes(query));
  if (prefix.length > 0) return { found: prefix, byJob: false };
  return { found: among.filter((one) => one.jobSearch?.includes(query) === true), byJob: true };
}

/** By place in the list, exact name, whole word of a name, job, start of a word of a name, start of a job. */
export function match<T extends Searchable>(text: string, among: readonly T[]): Matches<T> {
  const place = wholeNumber(text);
  const numbered = place === undefined ? undefined : among[place - 1];
  if (numbered !== undefined) return { found: [numbered], byJob: false };
  const asTyped = search(text, among);
  const inner = asTyped.found.length === 0 ? unquote(text) : undefined;
  return inner === undefined ? asTyped : search(inner, among);
}

/** Every way to read the words as one of `firsts` followed by one of `seconds`. */
export function matchPair<A extends Searchable, B extends Searchable>(
  line: readonly string[],
  firsts: readonly A[],
  seconds: readonly B[],
): (readonly [A, B])[] {
  const readings: (readonly [A, B])[] = [];
  for (const cut of $range(1, line.length - 1)) {
    for (const first of match(line.slice(0, cut).join(" "), firsts).found) {
      for (const second of match(line.slice(cut).join(" "), seconds).found) {
        if (!readings.some(([a, b]) => a === first && b === second)) readings.push([first, second]);
      }
    }
  }
  return readings;
}
