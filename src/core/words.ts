import { replaceAll } from "./text";

const OTHER_SPACES = ["\t", "\u00a0", "\u3000"];

/** Every command comes through here, and in the game `split` costs half as much again as this search. */
export function words(text: string): string[] {
  let spaced = text;
  for (const space of OTHER_SPACES)
    if ((string.find(spaced, space, 1, true)[0] as number | undefined) !== undefined)
      spaced = replaceAll(spaced, space, " ");
  const found: string[] = [];
  let start = 1;
  for (;;) {
    const end = string.find(spaced, " ", start, true)[0] as number | undefined;
    if (end === undefined) break;
    if (end > start) found.push(string.sub(spaced, start, end - 1));
    start = end + 1;
  }
  if (start <= spaced.length) found.push(start === 1 ? spaced : string.sub(spaced, start));
  return found;
}

/** Runs of blanks become one space, and the ends are trimmed. */
export function tidy(text: string): string {
  return words(text).join(" ");
}
