import { replaceAll } from "./text";

const OTHER_SPACES = ["\t", "\u00a0", "\u3000"];

export function words(text: string): string[] {
  let spaced = text;
  for (const space of OTHER_SPACES) if (spaced.indexOf(space) >= 0) spaced = replaceAll(spaced, space, " ");
  const found: string[] = [];
  let from = 1;
  while (from <= spaced.length) {
    const [end = spaced.length + 1] = string.find(spaced, " ", from, true);
    if (end > from) found.push(string.sub(spaced, from, end - 1));
    from = end + 1;
  }
  return found;
}

/** Runs of blanks become one space, and the ends are trimmed. */
export function tidy(text: string): string {
  return table.concat(words(text), " ");
}
