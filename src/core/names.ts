import { unquote, wholeNumber } from "./text";
import { words } from "./words";

/** A name or a job as it is compared: in lower case, with each word behind a space. */
export type SearchText = string & { readonly __searchText: unique symbol };

export interface Searchable {
  readonly search: SearchText;
  /** Absent for things that have no job, such as players. */
  readonly jobSearch?: SearchText;
}

export interface Matches<T> {
  readonly found: readonly T[];
  /** Several people share a job as a matter of course, so the caller may choose among these. */
  readonly byJob?: boolean;
}

function comparable(line: readonly string[]): SearchText {
  return ` ${string.lower(line.join(" "))}` as SearchText;
}

export function searchText(text: string): SearchText {
  return comparable(words(text));
}

function hasWholeWords(search: SearchText | undefined, query: SearchText): boolean {
  return search !== undefined && `${search} `.includes(`${query} `);
}

/** Those who have one word in their name, and those who have it in their job. */
interface Holders<T> extends Matches<T> {
  readonly found: T[];
  readonly workers: T[];
  readonly isNumber: boolean;
}

function indexOf<T extends Searchable>(entries: readonly T[]): LuaMap<string, Holders<T>> {
  const index = new LuaMap<string, Holders<T>>();
  const enter = (entry: T, text: string, as: "found" | "workers"): void => {
    for (const word of text.split(" ")) {
      const holders = index.get(word) ?? {
        found: [],
        workers: [],
        isNumber: wholeNumber(word) !== undefined,
      };
      index.set(word, holders);
      const list = holders[as];
      if (list[list.length - 1] !== entry) list.push(entry);
    }
  };
  for (const entry of entries) {
    enter(entry, entry.search, "found");
    enter(entry, entry.jobSearch ?? "", "workers");
  }
  return index;
}

/** A numbered list in which names can be looked up. It holds for as long as no entry is renamed. */
export class Directory<T extends Searchable> {
  /** Made for the first search, so that later ones cost the same in a crew of any size. */
  private index: LuaMap<string, Holders<T>> | undefined;

  constructor(readonly entries: readonly T[]) {}

  private holdersOf(word: string | undefined): Holders<T> | undefined {
    this.index ??= indexOf(this.entries);
    return this.index.get(string.lower(word ?? " "));
  }

  private search(line: readonly string[], holders: Holders<T> | undefined): Matches<T> {
    const query = comparable(line);
    if (holders !== undefined) {
      const exact = holders.found.filter((one) => one.search === query);
      if (exact.length > 0) return { found: exact };
      const word =
        line.length === 1 ? holders.found : holders.found.filter((one) => hasWholeWords(one.search, query));
      if (word.length > 0) return { found: word };
      const job =
        line.length === 1
          ? holders.workers
          : holders.workers.filter((one) => hasWholeWords(one.jobSearch, query));
      if (job.length > 0) return { found: job, byJob: true };
    }
    const prefix = this.entries.filter((one) => one.search.includes(query));
    if (prefix.length > 0) return { found: prefix };
    return { found: this.entries.filter((one) => one.jobSearch?.includes(query) === true), byJob: true };
  }

  /** By place in the list, exact name, whole word of a name, job, start of a word of a name, start of a job. */
  match(line: readonly string[]): Matches<T> {
    const holders = this.holdersOf(line[0]);
    if (line.length === 1) {
      if (holders?.found.length === 1 && !holders.isNumber) return holders;
      const numbered = this.entries[(wholeNumber(line[0] ?? "") ?? 0) - 1];
      if (numbered !== undefined) return { found: [numbered] };
    }
    const asTyped = this.search(line, holders);
    if (asTyped.found.length > 0) return asTyped;
    const inner = words(unquote(line.join(" ")) ?? "");
    return inner.length === 0 ? asTyped : this.search(inner, this.holdersOf(inner[0]));
  }
}

/** Every way to read the words as one of `firsts` followed by one of `seconds`. */
export function matchPair<A extends Searchable, B extends Searchable>(
  line: readonly string[],
  firsts: Directory<A>,
  seconds: Directory<B>,
): (readonly [A, B])[] {
  const readings: (readonly [A, B])[] = [];
  for (const cut of $range(1, line.length - 1)) {
    for (const first of firsts.match(line.slice(0, cut)).found) {
      for (const second of seconds.match(line.slice(cut)).found) {
        if (!readings.some(([a, b]) => a === first && b === second)) readings.push([first, second]);
      }
    }
  }
  return readings;
}
