// Strings are UTF-16 in the game and bytes in stock Lua, and Lua patterns treat letters differently in the two.
// Everything here therefore works by plain search, which means the same in both. `indexOf` compiles to
// that search itself, and `includes` to a call that doubles its cost in the game.

const DIGITS: Readonly<Record<string, number | undefined>> = {
  "0": 0,
  "1": 1,
  "2": 2,
  "3": 3,
  "4": 4,
  "5": 5,
  "6": 6,
  "7": 7,
  "8": 8,
  "9": 9,
};
const QUOTES: readonly (readonly [string, string])[] = [
  ['"', '"'],
  ["'", "'"],
  ["“", "”"],
  ["«", "»"],
];

export function replaceAll(text: string, find: string, replacement: string): string {
  return text.indexOf(find) < 0 ? text : text.split(find).join(replacement);
}

/** The value of up to ten plain digits. */
export function wholeNumber(text: string): number | undefined {
  if (text.length > 10 || DIGITS[text.substring(0, 1)] === undefined) return undefined;
  let value = 0;
  for (const character of text.split("")) {
    const digit = DIGITS[character];
    if (digit === undefined) return undefined;
    value = value * 10 + digit;
  }
  return value;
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
  return text.indexOf("‖") < 0 ? text : replaceAll(text, "‖", "||");
}

/** The server log also cuts a line at `/` and `~`, and translates the pieces. */
export function forServerLog(text: string): string {
  if (text.indexOf("/") < 0 && text.indexOf("~") < 0) return withoutMarkup(text);
  return replaceAll(replaceAll(withoutMarkup(text), "/", "∕"), "~", "∼");
}

export type Template = (values: Readonly<Record<string, string | number | undefined>>) => string;

/** Its `[name]` slots are filled in one pass, so that a value which looks like a slot stays as it is. */
export function parseTemplate(template: string): Template {
  const pieces = template.split("[");
  const start = pieces[0] ?? "";
  const slots = pieces.slice(1).map((piece) => {
    const end = piece.indexOf("]");
    return {
      name: end < 0 ? undefined : piece.substring(0, end),
      rest: piece.substring(end + 1),
      unfilled: `[${piece}`,
    };
  });
  if (slots.length === 0) return () => start;
  return (values) => {
    let text = start;
    for (const slot of slots) {
      const value = slot.name === undefined ? undefined : values[slot.name];
      text += value === undefined ? slot.unfilled : `${value}${slot.rest}`;
    }
    return text;
  };
}

export function fill(template: string, values: Parameters<Template>[0]): string {
  return parseTemplate(template)(values);
}
