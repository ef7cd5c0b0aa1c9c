import { replaceAll } from "./text";
import { tidy } from "./words";

// A character outside ASCII is one unit in the game and several in stock Lua, so none is found by its index.

const LETTERS = "abcdefghijklmnopqrstuvwxyz";
const USUAL = `${LETTERS}ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789=:.,+-"'[]`;
const ASCII = `${USUAL} \t!#$%&()*/;<>?@\\^_\`{|}~`;
/** What a Chinese or Japanese keyboard types for each of `USUAL`. */
const FULL_WIDTH =
  "ａｂｃｄｅｆｇｈｉｊｋｌｍｎｏｐｑｒｓｔｕｖｗｘｙｚＡＢＣＤＥＦＧＨＩＪＫＬＭＮＯＰＱＲＳＴＵＶＷＸＹＺ０１２３４５６７８９＝：．，＋－＂＇［］";
/** These come along with text that is pasted from a web page, or joined from two files. */
const INVISIBLE = ["\ufeff", "\u200b", "\u200e", "\u200f", "\u2060", "\u00ad"];
const THIN_SPACES = ["\u2009", "\u202f"];

function narrow(text: string): string {
  const width = FULL_WIDTH.length / USUAL.length;
  let result = text;
  for (const index of $range(0, USUAL.length - 1))
    result = replaceAll(
      result,
      FULL_WIDTH.substring(index * width, (index + 1) * width),
      USUAL.charAt(index),
    );
  for (const mark of INVISIBLE) result = replaceAll(result, mark, "");
  for (const space of THIN_SPACES) result = replaceAll(result, space, " ");
  return result;
}

/** The text as an English keyboard would have typed it, with single spaces. */
export function plain(text: string): string {
  const isAscii = text.split("").every((unit) => ASCII.includes(unit));
  return tidy(isAscii ? text : narrow(text));
}

/** Its runs of Latin letters, in lower case. */
export function latinWords(text: string): string[] {
  const units = string.lower(text).split("");
  const spaced = units.map((unit) => (LETTERS.includes(unit) ? unit : " ")).join("");
  return spaced.split(" ").filter((word) => word !== "");
}

/** True if they are the same but for one letter that is added, dropped, changed or swapped with the next. */
export function isSlipOf(typed: string, meant: string): boolean {
  let at = 0;
  while (at < meant.length && typed.charAt(at) === meant.charAt(at)) at += 1;
  const [a, b] = [typed.substring(at), meant.substring(at)];
  const swapped = a.charAt(1) + a.charAt(0) + a.substring(2);
  return a.substring(1) === b || a === b.substring(1) || a.substring(1) === b.substring(1) || swapped === b;
}
