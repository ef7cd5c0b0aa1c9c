import { unquote, wholeNumber } from "./text";
import { tidy } from "./words";

/** The rank of a whole name, and of each word of it and its job. Most queries are one of these, and need no scan. */
type Ranks = ReadonlyLuaMap<string, number>;

/** A name and a job as they are compared: in lower case, with each word between spaces. */
export interface SearchText {
  readonly name: string;
  readonly job: string;
  readonly ranks: Ranks;
}

export interface Searchable {
  readonly search: SearchText;
}

export interface Matches<T> {
  readonly found: readonly T[];
  /** Several people share a job as a matter of course, so the caller may choose among these. */
  readonly byJob?: boolean;
}

/** Of two readings of a query, the one of lower rank wins. */
const [NAME, WORD, JOB, NONE] = [1, 2, 3, 4];

export function searchText(name: string, job = ""): SearchText {
  const [nameText, jobText] = [string.lower(tidy(name)), string.lower(tidy(job))];
  const ranks = new LuaMap<string, number>();
  for (const word of jobText.split(" ")) ranks.set(word, JOB);
  for (const word of nameText.split(" ")) ranks.set(word, WORD);
  ranks.set(nameText, NAME);
  return { name: ` ${nameText} `, job: ` ${jobText} `, ranks };
}

/** A numbered list in which names can be looked up. */
export type Directory<T extends Searchable> = readonly T[];

function matchWhole<T extends Searchable>(among: Directory<T>, query: string): Matches<T> | undefined {
  let found: T[] | undefined;
  let best = NONE;
  for (const entry of among) {
    const rank = entry.search.ranks.get(query);
    if (rank === undefined) continue;
    if (rank < best) [found, best] = [[entry], rank];
    else if (rank === best) found?.push(entry);
  }
  return found && { found, byJob: best === JOB };
}

/** For several words of a name or a job, and for the start of one. */
function matchPart<T extends Searchable>(among: Directory<T>, query: string): Matches<T> | undefined {
  const found: T[] = [];
  for (const part of query.includes(" ") ? [` ${query} `, ` ${query}`] : [` ${query}`]) {
    for (const field of ["name", "job"] as const) {
      for (const entry of among) if (entry.search[field].indexOf(part) >= 0) found.push(entry);
      if (found.length > 0) return { found, byJob: field === "job" };
    }
  }
  return undefined;
}

/** By place in the list, exact name, whole word of a name, job, start of a word of a name, start of a job. */
export function match<T extends Searchable>(among: Directory<T>, line: readonly string[]): Matches<T> {
  const query = string.lower(table.concat(line as string[], " "));
  const numbered = among[(wholeNumber(query) ?? 0) - 1];
  if (numbered !== undefined) return { found: [numbered] };
  const whole = matchWhole(among, query);
  if (whole !== undefined) return whole;
  // In quotes, digits are a name.
  const quoted = unquote(query);
  const inner = quoted === undefined ? "" : tidy(quoted);
  const unquoted = inner === "" ? undefined : (matchWhole(among, inner) ?? matchPart(among, inner));
  return unquoted ?? matchPart(among, query) ?? { found: [] };
}

/** Every way to read the words as one of `firsts` followed by one of `seconds`. */
export function matchPair<A extends Searchable, B extends Searchable>(
  line: readonly string[],
  firsts: Directory<A>,
  seconds: Directory<B>,
): (readonly [A, B])[] {
  const readings: (readonly [A, B])[] = [];
  for (const cut of $range(1, line.length - 1)) {
    for (const first of match(firsts, line.slice(0, cut)).found) {
      for (const second of match(seconds, line.slice(cut)).found) {
        if (!readings.some(([a, b]) => a === first && b === second)) readings.push([first, second]);
      }
    }
  }
  return readings;
}
