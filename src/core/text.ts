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
/** By the first unit of the opening quote, which in stock Lua is one byte of it. */
const QUOTES: Record<string, readonly [open: string, close: string] | undefined> = {};
for (const pair of [
  ['"', '"'],
  ["'", "'"],
  ["“", "”"],
  ["«", "»"],
] as const)
  QUOTES[pair[0].substring(0, 1)] = pair;

export function replaceAll(text: string, find: string, replacement: string): string {
  return text.indexOf(find) < 0 ? text : text.split(find).join(replacement);
}

/** The value of up to ten plain digits. */
export function wholeNumber(text: string): number | undefined {
  if (text.length > 10) return undefined;
  let [value, place] = [0, 0];
  do {
    const digit = DIGITS[text.charAt(place)];
    if (digit === undefined) return undefined;
    value = value * 10 + digit;
    place += 1;
  } while (place < text.length);
  return value;
}

/** The text inside one pair of quotes, if the pair encloses all of it. */
export function unquote(text: string): string | undefined {
  const pair = QUOTES[text.substring(0, 1)];
  if (pair === undefined) return undefined;
  const [open, close] = pair;
  const inner = text.slice(open.length, -close.length);
  return inner !== "" && open + inner + close === text ? inner : undefined;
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
  const open = template.indexOf("[");
  const close = open < 0 ? -1 : template.indexOf("]", open);
  if (close < 0) return () => template;
  const [start, name] = [template.slice(0, open), template.slice(open + 1, close)];
  const [unfilled, end] = [`[${name}]`, template.slice(close + 1)];
  if (!end.includes("[")) return (values) => start + ((values[name] ?? unfilled) as string) + end;
  const rest = parseTemplate(end);
  return (values) => start + ((values[name] ?? unfilled) as string) + rest(values);
}

export function fill(template: string, values: Parameters<Template>[0]): string {
  return parseTemplate(template)(values);
}
