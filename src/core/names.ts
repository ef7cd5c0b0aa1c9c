import { unquote, wholeNumber, words } from "./text";

/** A name or a job as it is compared. */
export interface SearchText {
  /** Lower case, each word behind a space. */
  readonly text: string;
  /** The same words, by which most of a crew is ruled out without a search. */
  readonly words: ReadonlyLuaSet<string>;
}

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

function comparable(line: readonly string[]): string {
  return ` ${string.lower(line.join(" "))}`;
}

export function searchText(text: string): SearchText {
  const line = words(text);
  const known = new LuaSet<string>();
  for (const word of line) known.add(string.lower(word));
  return { text: comparable(line), words: known };
}

function hasWholeWords(search: SearchText | undefined, query: string): boolean {
  return search !== undefined && `${search.text} `.includes(`${query} `);
}

function search<T extends Searchable>(line: readonly string[], among: readonly T[]): Matches<T> {
  const query = comparable(line);
  const first = string.lower(line[0] ?? "");
  const exact: T[] = [];
  const word: T[] = [];
  for (const index of $range(1, among.length)) {
    const one = among[index - 1] as T;
    if (one.search.words.has(first) || first === "") {
      if (one.search.text === query) exact.push(one);
      else if (hasWholeWords(one.search, query)) word.push(one);
    }
  }
  if (exact.length > 0) return { found: exact, byJob: false };
  if (word.length > 0) return { found: word, byJob: false };
  const job = among.filter((one) => hasWholeWords(one.jobSearch, query));
  if (job.length > 0) return { found: job, byJob: true };
  const prefix = among.filter((one) => one.search.text.includes(query));
  if (prefix.length > 0) return { found: prefix, byJob: false };
  return { found: among.filter((one) => one.jobSearch?.text.includes(query) === true), byJob: true };
}

/** By place in the list, exact name, whole word of a name, job, start of a word of a name, start of a job. */
export function matchWords<T extends Searchable>(line: readonly string[], among: readonly T[]): Matches<T> {
  const place = line.length === 1 ? wholeNumber(line[0] ?? "") : undefined;
  const numbered = place === undefined ? undefined : among[place - 1];
  if (numbered !== undefined) return { found: [numbered], byJob: false };
  const asTyped = search(line, among);
  const inner = asTyped.found.length === 0 ? unquote(line.join(" ")) : undefined;
  return inner === undefined ? asTyped : search(words(inner), among);
}

export function match<T extends Searchable>(text: string, among: readonly T[]): Matches<T> {
  return matchWords(words(text), among);
}

/** Every way to read the words as one of `firsts` followed by one of `seconds`. */
export function matchPair<A extends Searchable, B extends Searchable>(
  line: readonly string[],
  firsts: readonly A[],
  seconds: readonly B[],
): (readonly [A, B])[] {
  const readings: (readonly [A, B])[] = [];
  for (const cut of $range(1, line.length - 1)) {
    for (const first of matchWords(line.slice(0, cut), firsts).found) {
      for (const second of matchWords(line.slice(cut), seconds).found) {
        if (!readings.some(([a, b]) => a === first && b === second)) readings.push([first, second]);
      }
    }
  }
  return readings;
}
