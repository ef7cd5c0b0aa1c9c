import { replaceAll } from "./text";

const OTHER_SPACES = ["\t", "\u00a0", "\u3000"];

export function words(text: string): string[] {
  let spaced = text;
  for (const space of OTHER_SPACES) if (spaced.indexOf(space) >= 0) spaced = replaceAll(spaced, space, " ");
  const found: string[] = [];
  for (const word of spaced.split(" ")) if (word !== "") found.push(word);
  return found;
}

/** Runs of blanks become one space, and the ends are trimmed. */
export function tidy(text: string): string {
  return words(text).join(" ");
}
