// Strings are UTF-16 in the game and bytes in stock Lua, and Lua patterns treat letters differently in the two.
// Everything here therefore works by plain search, which means the same in both.

const DIGITS = "0123456789";
const SPACES = ["\t", "\r", "\u00a0", "\u3000"];
const QUOTES: readonly (readonly [string, string])[] = [
  ['"', '"'],
  ["'", "'"],
  ["“", "”"],
  ["«", "»"],
];

export function replaceAll(text: string, find: string, replacement: string): string {
  return text.includes(find) ? text.split(find).join(replacement) : text;
}

/** The value of up to ten plain digits. */
export function wholeNumber(text: string): number | undefined {
  if (text === "" || text.length > 10) return undefined;
  let value = 0;
  for (const character of text.split("")) {
    const digit = DIGITS.indexOf(character);
    if (digit < 0) return undefined;
    value = value * 10 + digit;
  }
  return value;
}

function withPlainSpaces(text: string): string {
  let spaced = text;
  for (const space of SPACES) spaced = replaceAll(spaced, space, " ");
  return spaced;
}

export function words(text: string): string[] {
  return withPlainSpaces(text)
    .split(" ")
    .filter((word) => word !== "");
}

export function firstWord(text: string): string {
  return withPlainSpaces(text).split(" ", 1)[0] ?? "";
}

/** Runs of blanks become one space, and the ends are trimmed. */
export function tidy(text: string): string {
  return words(text).join(" ");
}

/** The text inside one pair of quotes, if the pair encloses all of it. */
export function unquote(text: string): string | undefined {
  for (const [open, close] of QUOTES) {
    if (text.length > open.length + close.length && text.startsWith(open) && text.endsWith(close)) {
      return text.substring(open.length, text.length - close.length);
    }
  }
  return undefined;
}

/** The game's text renderer reads `‖` as the start of markup and has no escape for it. */
export function withoutMarkup(text: string): string {
  return replaceAll(text, "‖", "||");
}

/** The server log also cuts a line at `/` and `~`, and translates the pieces. */
export function forServerLog(text: string): string {
  return replaceAll(replaceAll(withoutMarkup(text), "/", "∕"), "~", "∼");
}

/** Fills `[name]` slots in one pass, so that a value which looks like a slot stays as it is. */
export function fill(
  template: string,
  values: Readonly<Record<string, string | number | undefined>>,
): string {
  let text: string | undefined;
  for (const piece of template.split("[")) {
    const end = piece.indexOf("]");
    const value = end < 0 ? undefined : values[piece.substring(0, end)];
    if (text === undefined) text = piece;
    else text += value === undefined ? `[${piece}` : `${value}${piece.substring(end + 1)}`;
  }
  return text ?? "";
}
