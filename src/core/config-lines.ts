import { parseValue, RESTRICTIONS, settingNamed } from "./settings";
import type { Setting } from "./settings";
import { isSlipOf, latinWords, plain } from "./spelling";
import { unquote } from "./text";

const COMMENT_MARKS = ["#", ";", "//", "--", "＃", "；", "／／"];

export interface Line {
  /** What stands before the comment, spelt plainly. It is empty for a blank line and a `[heading]`. */
  readonly content: string;
  readonly key: string;
  readonly setting: Setting | undefined;
  readonly value: string | undefined;
  /** As typed, with its mark. */
  readonly comment: string;
}

/** Each line, with the break that ends it. */
export function splitLines(text: string): [text: string, ending: string][] {
  const lines: [string, string][] = [];
  const blocks = text.split("\n");
  blocks.forEach((block, index) => {
    const isLast = index === blocks.length - 1;
    const isWindows = !isLast && block.endsWith("\r");
    const parts = (isWindows ? block.slice(0, -1) : block).split("\r");
    const last = parts.pop() ?? "";
    for (const part of parts) lines.push([part, "\r"]);
    if (!isLast) lines.push([last, isWindows ? "\r\n" : "\n"]);
    else if (last !== "") lines.push([last, ""]);
  });
  return lines;
}

/** Where the first of the marks is, or the text's length. */
function firstOf(text: string, marks: readonly string[]): number {
  let first = text.length;
  for (const mark of marks) {
    const at = text.indexOf(mark);
    if (at >= 0 && at < first) first = at;
  }
  return first;
}

export function readLine(text: string): Line {
  const cut = firstOf(text, COMMENT_MARKS);
  const typed = plain(text.substring(0, cut));
  const sign = firstOf(typed, ["=", ":"]);
  const hasSign = sign < typed.length;
  const content = !hasSign && typed.startsWith("[") && typed.endsWith("]") ? "" : typed;
  const end = hasSign ? sign : firstOf(content, [" "]);
  const quoted = plain(content.substring(0, end));
  const key = unquote(quoted) ?? quoted;
  const setting = settingNamed(key);
  const hasValue = hasSign || (setting !== undefined && end < content.length);
  const value = hasValue ? plain(content.substring(end + 1)) : undefined;
  return { content, key, setting, value, comment: text.substring(cut) };
}

/** In `pool=own; who=admins` the `;` is no comment to whoever typed it. These are the other settings after it. */
export function runOn({ content, setting, comment }: Line): Setting[] {
  const [before, ...parts] = comment.split("；").join(";").split(";");
  if (content === "" || before !== "") return [];
  return parts.flatMap((part) => {
    const next = readLine(part);
    const other = next.setting === setting ? undefined : next.setting;
    return other !== undefined && parseValue(other, next.value ?? "") !== undefined ? [other] : [];
  });
}

/** The restrictions that a line which cannot be read may be about, by a key that is misspelt or by its other words. */
export function suspectsIn({ content, key, setting }: Line): Setting[] {
  const words = latinWords(content);
  const typed = latinWords(key).join("");
  return RESTRICTIONS.filter((each) => {
    if (words.includes(each.key)) return true;
    if (setting !== undefined) return false;
    const hasOwnWords = parseValue(each, "on") === undefined;
    return (
      isSlipOf(typed, each.key) ||
      typed.includes(each.key.substring(0, 4)) ||
      (hasOwnWords && words.some((word) => parseValue(each, word) === each.strictest))
    );
  });
}
