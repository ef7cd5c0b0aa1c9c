const UPPER = "АБВГДЕЁЖЗИЙКЛМНОПРСТУФХЦЧШЩЪЫЬЭЮЯÀÁÂÄÇÈÉÊËÎÏÑÔÖÜ";
const LOWER = "абвгдеёжзийклмнопрстуфхцчшщъыьэюяàáâäçèéêëîïñôöü";

/** The game's `string.lower` knows every script. Stock Lua's knows ASCII, and holds these letters in two bytes. */
export function gameStringLibrary(): typeof string {
  const width = "Я".length;
  const letters: Record<string, string> = {};
  for (const at of $range(0, UPPER.length - width, width))
    letters[UPPER.substring(at, at + width)] = LOWER.substring(at, at + width);
  const twoBytes = `[${string.char(195, 208)}].`;
  const lower = (text: string): string => string.gsub(string.lower(text), twoBytes, letters)[0];
  // It counts characters, too.
  const len = (text: string): number =>
    string.gsub(text, `[^${string.char(128)}-${string.char(191)}]`, "")[1];
  return {
    ...string,
    len: width === 1 ? string.len : len,
    lower: string.lower("Я") === "я" ? string.lower : lower,
  };
}
