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

export const NAMELESS: SearchText = { name: "", job: "", ranks: new LuaMap() };

export function searchText(name: string, job = ""): SearchText {
  const [nameText, jobText] = [string.lower(tidy(name)), string.lower(tidy(job))];
  const ranks = new LuaMap<string, number>();
  for (const word of jobText.split(" ")) ranks.set(word, JOB);
  for (const word of nameText.split(" ")) ranks.set(word, WORD);
  ranks.set(nameText, NAME);
  return { name: ` ${nameText} `, job: ` ${jobText} `, ranks };
}

/** A numbered list in which names can be looked up. It holds for as long as no entry is renamed. */
export class Directory<T extends Searchable> {
  /** From 1. */
  readonly places = new LuaMap<T, number>();
  private readonly ranks: Ranks[] = [];
  private readonly byPlace = new LuaMap<string, T>();
  /** Players ask for the same few again and again. Only parts of names get here, so there is a limit to them. */
  private readonly answers = new LuaMap<string, Matches<T>>();

  constructor(readonly entries: readonly T[]) {
    for (const place of $range(1, entries.length)) {
      const entry = entries[place - 1] as T;
      const { ranks } = entry.search;
      this.ranks.push(ranks);
      this.places.set(entry, place);
      this.byPlace.set(`${place}`, entry);
    }
  }

  private search(query: string): Matches<T> {
    let found: T[] | undefined;
    let best = NONE;
    const { ranks } = this;
    for (const place of $range(1, ranks.length)) {
      // Most entries end here, and in the game every variable costs.
      if ((ranks[place - 1] as Ranks).get(query) === undefined) continue;
      const entry = this.entries[place - 1] as T;
      const rank = entry.search.ranks.get(query) as number;
      if (rank === best) found?.push(entry);
      else if (rank < best) [found, best] = [[entry], rank];
    }
    return found === undefined ? this.scan(query) : { found, byJob: best === JOB };
  }

  /** For several words of a name or a job, and for the start of one. */
  private scan(query: string): Matches<T> {
    const found: T[] = [];
    for (const part of query.includes(" ") ? [` ${query} `, ` ${query}`] : [` ${query}`]) {
      for (const field of ["name", "job"] as const) {
        for (const entry of this.entries) if (entry.search[field].indexOf(part) >= 0) found.push(entry);
        if (found.length > 0) return { found, byJob: field === "job" };
      }
    }
    return { found };
  }

  /** By place in the list, exact name, whole word of a name, job, start of a word of a name, start of a job. */
  match(line: readonly string[]): Matches<T> {
    const query = string.lower(line.length === 1 ? (line[0] as string) : line.join(" "));
    const known = this.answers.get(query);
    if (known !== undefined) return known;
    const placed = this.byPlace.get(query);
    const asTyped = placed === undefined ? this.search(query) : { found: [placed] };
    if (asTyped.found.length > 0) {
      this.answers.set(query, asTyped);
      return asTyped;
    }
    // A place may have zeros in front. In quotes, digits are a name.
    const numbered = this.entries[(wholeNumber(query) ?? 0) - 1];
    if (numbered !== undefined) return { found: [numbered] };
    const inner = tidy(unquote(query) ?? "");
    return inner === "" ? asTyped : this.search(inner);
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
