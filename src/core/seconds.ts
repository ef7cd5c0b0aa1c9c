import { replaceAll, wholeNumber } from "./text";

const UNITS: readonly (readonly [seconds: number, names: readonly string[]])[] = [
  [1, ["", "s", "sec", "secs", "second", "seconds", "с", "сек", "секунд", "секунды", "秒"]],
  [60, ["m", "min", "mins", "minute", "minutes", "мин", "минут", "минуты", "分", "分钟"]],
];

/** A count of seconds from `90`, `90.0`, `90 s` or `1,5 min`, if it is a whole one. */
export function wholeSeconds(text: string): number | undefined {
  const amount = replaceAll(text.startsWith("+") ? text.substring(1) : text, ",", ".");
  let end = 0;
  while (end < amount.length && "0123456789.".includes(amount.charAt(end))) end += 1;
  const name = amount.substring(amount.charAt(end) === " " ? end + 1 : end);
  const unit = UNITS.find(([, names]) => names.includes(name));
  const [whole = "", fraction = "", extra] = amount.substring(0, end).split(".");
  const digits = wholeNumber(whole + fraction);
  // `1.000` is a thousand in half of the world.
  if (unit === undefined || digits === undefined || extra !== undefined || fraction.length === 3)
    return undefined;
  const seconds = (digits * unit[0]) / 10 ** fraction.length;
  return seconds === Math.floor(seconds) ? seconds : undefined;
}
