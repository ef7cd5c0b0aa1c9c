import { unquote, wholeNumber } from "./text";
import { tidy } from "./words";

/** A name or a job as it is compared: in lower case, with each word between spaces. */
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

export function searchText(text: string): SearchText {
  return ` ${string.lower(tidy(text))} ` as SearchText;
}

/** Of two readings of a query, the one of lower rank wins. */
interface Reading<T> extends Matches<T> {
  readonly found: T[];
  readonly rank: number;
}

type Index<T> = LuaMap<string, Reading<T>>;

const [PLACE, NAME, WORD, JOB, OTHER] = [1, 2, 3, 4, 5];

/** What each place in the list, each whole name, and each word of a name or a job means. */
function indexOf<T extends Searchable>(entries: readonly T[]): Index<T> {
  const index: Index<T> = new LuaMap();
  const enter = (rank: number, query: string, entry: T): void => {
    const known = index.get(query);
    if (known === undefined || rank < known.rank)
      index.set(query, { found: [entry], byJob: rank === JOB, rank });
    else if (rank === known.rank && known.found[known.found.length - 1] !== entry) known.found.push(entry);
  };
  entries.forEach((entry, place) => {
    enter(PLACE, `${place + 1}`, entry);
    enter(NAME, string.sub(entry.search, 2, -2), entry);
    for (const word of entry.search.split(" ")) if (word !== "") enter(WORD, word, entry);
    for (const word of (entry.jobSearch ?? "").split(" ")) if (word !== "") enter(JOB, word, entry);
  });
  return index;
}

/** A numbered list in which names can be looked up. It holds for as long as no entry is renamed. */
export class Directory<T extends Searchable> {
  /** Made for the first search, so that most later ones cost the same in a crew of any size. */
  private index: Index<T> | undefined;

  /** From 1. */
  readonly places = new LuaMap<T, number>();

  constructor(readonly entries: readonly T[]) {
    for (const place of $range(1, entries.length)) this.places.set(entries[place - 1] as T, place);
  }

  /** For what the index does not hold: several words of a name or a job, and the start of one. */
  private scan(query: string): Reading<T> {
    const found: T[] = [];
    for (const part of [` ${query} `, ` ${query}`]) {
      for (const field of ["search", "jobSearch"] as const) {
        for (const entry of this.entries) if ((entry[field] ?? "").indexOf(part) >= 0) found.push(entry);
        if (found.length > 0) return { found, byJob: field === "jobSearch", rank: OTHER };
      }
    }
    return { found, rank: OTHER };
  }

  /** By place in the list, exact name, whole word of a name, job, start of a word of a name, start of a job. */
  match(line: readonly string[]): Matches<T> {
    this.index ??= indexOf(this.entries);
    const query = string.lower(line.length === 1 ? (line[0] as string) : line.join(" "));
    const indexed = this.index.get(query);
    if (indexed !== undefined) return indexed;
    const asTyped = this.scan(query);
    if (asTyped.found.length > 0) {
      // Only parts of names get here, so there is a limit to how many are kept.
      this.index.set(query, asTyped);
      return asTyped;
    }
    // A place may have zeros in front. In quotes, digits are a name.
    const numbered = this.entries[(wholeNumber(query) ?? 0) - 1];
    if (numbered !== undefined) return { found: [numbered] };
    const inner = tidy(unquote(query) ?? "");
    if (inner === "") return asTyped;
    const known = this.index.get(inner);
    return known === undefined || known.rank === PLACE ? this.scan(inner) : known;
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
