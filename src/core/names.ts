import { unquote, wholeNumber } from "./text";
import { tidy, words } from "./words";

/** A name or a job as it is compared. */
export interface SearchText {
  /** In lower case, with each word between spaces. */
  readonly text: string;
  /** The first unit of each word, which rules most names out without a search. */
  readonly initials: Readonly<Record<string, true | undefined>>;
}

export function searchText(name: string): SearchText {
  const initials: Record<string, true> = {};
  let text = " ";
  for (const word of words(string.lower(name))) {
    text += `${word} `;
    initials[string.sub(word, 1, 1)] = true;
  }
  return { text, initials };
}

export interface Searchable {
  /** In the list that the asker is shown. */
  readonly number: number;
  readonly search: SearchText;
  readonly job?: string;
}

/** What one job is called for one asker. */
export interface JobName {
  readonly job: string;
  readonly search: SearchText;
}

export interface Matches<T> {
  readonly found: readonly T[];
  /** Several people share a job as a matter of course, so the caller may choose among these. */
  readonly byJob?: boolean;
}

/** Of two readings of a query, the one of lower rank wins. */
const [WHOLE, WORDS, START, NONE] = [1, 2, 3, 4];

/** The entries that fit best, and how well. */
function best<T extends { readonly search: SearchText }>(
  among: readonly T[],
  query: string,
): { readonly found: T[]; readonly rank: number } {
  const [initial, start, whole] = [string.sub(query, 1, 1), ` ${query}`, ` ${query} `];
  let found: T[] = [];
  let rank = NONE;
  for (const entry of among) {
    if (entry.search.initials[initial] !== true || entry.search.text.indexOf(start) < 0) continue;
    const { text } = entry.search;
    const fit = text === whole ? WHOLE : text.indexOf(whole) >= 0 ? WORDS : START;
    if (fit < rank) [found, rank] = [[entry], fit];
    else if (fit === rank) found.push(entry);
  }
  return { found, rank };
}

export interface Vocabulary {
  readonly jobs: readonly JobName[];
  /** Words that read as commands, and so are never taken for the start of anything. */
  readonly reserved: Readonly<Record<string, true | undefined>>;
}

function matchText<T extends Searchable>(among: readonly T[], query: string, known: Vocabulary): Matches<T> {
  const names = best(among, query);
  if (names.rank <= WORDS) return names;
  const jobs = best(known.jobs, query);
  const holders: T[] = [];
  for (const { job } of jobs.found) for (const entry of among) if (entry.job === job) holders.push(entry);
  if (jobs.rank <= WORDS && holders.length > 0) return { found: holders, byJob: true };
  if (known.reserved[query] === true) return { found: [] };
  return names.rank === START ? names : { found: holders, byJob: holders.length > 0 };
}

/** By number, exact name, whole words of a name, job, start of a word of a name, start of a job. */
export function match<T extends Searchable>(
  among: readonly T[],
  line: readonly string[],
  known: Vocabulary,
): Matches<T> {
  const query = string.lower(table.concat(line as string[], " "));
  const number = wholeNumber(query);
  if (number !== undefined) for (const entry of among) if (entry.number === number) return { found: [entry] };
  // In quotes, digits are a name. Quotes can be part of a name too.
  const quoted = unquote(query);
  if (quoted === undefined) return matchText(among, query, known);
  const whole = ` ${query} `;
  const literal: T[] = [];
  for (const entry of among) if (entry.search.text === whole) literal.push(entry);
  const inner = tidy(quoted);
  return literal.length > 0 || inner === "" ? { found: literal } : matchText(among, inner, known);
}

/** Every way to read the words as one of `firsts` followed by one of `seconds`. */
export function matchPair<A extends Searchable, B extends Searchable>(
  line: readonly string[],
  firsts: readonly A[],
  seconds: readonly B[],
  known: Vocabulary,
): (readonly [A, B])[] {
  const readings: (readonly [A, B])[] = [];
  for (const cut of $range(1, line.length - 1)) {
    for (const first of match(firsts, line.slice(0, cut), known).found) {
      for (const second of match(seconds, line.slice(cut), known).found) {
        if (!readings.some(([a, b]) => a === first && b === second)) readings.push([first, second]);
      }
    }
  }
  return readings;
}
