/** What the game and LuaCs print when LuaCs cannot start, and what that means. The first that fits is the cause. */
const CAUSES: readonly [RegExp, (found: string) => string][] = [
  [
    /Could not load file or assembly '([^,']+)/,
    (name) => `${name}.dll is missing or of another version. Install LuaCs again, with all its files.`,
  ],
  [
    /LuaCsForBarotrauma: The file '(.*)' is missing/,
    (file) => `its file ${file} is missing. Install LuaCs again, with all its files.`,
  ],
  [
    /The '(LuaCsForBarotrauma)' mod could not be found/,
    (name) => `the server finds no package named ${name}. Install LuaCs again, with all its files.`,
  ],
  [
    /((?:MissingMethod|MissingField|TypeLoad)Exception|Method not found|Could not load type)/,
    (error) => `it was made for another version of the game (${error}). Update both.`,
  ],
  [
    /Failed to load plugin ".*": (\w+)/,
    (result) => `the game refused its plugin (${result}). Update both the game and LuaCs.`,
  ],
];
const LINES_SHOWN = 12;

export function luaCsTrouble(lines: readonly string[]): string | undefined {
  for (const [pattern, explain] of CAUSES) {
    const found = lines.map((line) => pattern.exec(line)?.[1]).find((each) => each !== undefined);
    if (found !== undefined) return `LuaCs did not load: ${explain(found)}`;
  }
  return undefined;
}

/** For a cause that only the server's own words can name. Stack traces would crowd those out. */
export function lastWords(lines: readonly string[]): string {
  const shown = lines.filter((line) => !line.startsWith("at ")).slice(-LINES_SHOWN);
  return shown.length === 0 ? "" : `\nThe server's last lines:\n  ${shown.join("\n  ")}`;
}
