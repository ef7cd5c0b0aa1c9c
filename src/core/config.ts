import { readLine, runOn, splitLines, suspectsIn } from "./config-lines";
import type { Line } from "./config-lines";
import { allowedValues, assign, defaultSettings, parseValue, RESTRICTIONS, SETTINGS } from "./settings";
import type { Setting, SettingKey, Settings, SettingValue } from "./settings";

export const CONFIG_LIMIT = 64 * 1024;
const LONGEST_QUOTE = 60;
/** What `File.ReadAllText` makes of a byte that is not UTF-8. */
const LOST_CHARACTER = "\ufffd";

export interface Config {
  readonly settings: Settings;
  /** For the log. If anything is closed, the first says so. */
  readonly problems: string[];
  /** The restrictions that could not be read and so are at their strictest, as `pool=own, who=admins`. */
  readonly closed?: string;
}

interface Reading {
  readonly value?: SettingValue;
  readonly problem?: string;
  /** The restrictions that the line may have been meant to set, and does not. */
  readonly doubts: readonly Setting[];
}

function quote(text: string): string {
  return `"${text.length > LONGEST_QUOTE ? `${text.substring(0, LONGEST_QUOTE)}…` : text}"`;
}

function complaintAbout({ content, key, setting, value }: Line): string {
  if (value === undefined) return `${quote(content)} is not of the form key=value`;
  if (setting === undefined)
    return `${quote(key)} is no setting (allowed: ${SETTINGS.map((each) => each.key).join(", ")})`;
  return `${setting.key} cannot be ${quote(value)} (allowed: ${allowedValues(setting)})`;
}

function readingOf(line: Line): Reading {
  if (line.content === "") return { doubts: [] };
  const others = runOn(line);
  const doubts = others.filter((other) => RESTRICTIONS.includes(other));
  const value = line.setting && parseValue(line.setting, line.value ?? "");
  if (value === undefined) return { problem: complaintAbout(line), doubts: suspectsIn(line).concat(doubts) };
  const keys = others.map(({ key }) => key).join(", ");
  return { value, doubts, problem: keys === "" ? undefined : `${keys} must have a line of its own` };
}

function faultOf(text: string): string | undefined {
  if (text.length > CONFIG_LIMIT) return "it is larger than 64 KB";
  // UTF-16 with no byte order mark, or what a crash leaves. The game's `string.find` cannot look for a zero.
  return text.split("").includes(string.char(0)) ? "it is not plain UTF-8 text" : undefined;
}

/** Puts each of the restrictions at its strictest, and says what that is. */
function close(settings: Settings, restrictions: readonly Setting[]): string {
  for (const each of restrictions) assign(settings, each, each.strictest ?? each.initial);
  return restrictions.map(({ key }) => `${key}=${settings[key]}`).join(", ");
}

/** For a file that is there and cannot be read: it may have held any restriction. */
export function unreadableConfig(reason: string): Config {
  const settings = defaultSettings();
  const closed = close(settings, RESTRICTIONS);
  return { settings, closed, problems: [`refused, so ${closed} until it is mended: ${reason}`] };
}

/** Of two lines for one key, the later wins, even if it can only be suspected of being for that key. */
export function parseConfig(text: string): Config {
  const fault = faultOf(text);
  if (fault !== undefined) return unreadableConfig(fault);
  const settings = defaultSettings();
  const problems = text === "" ? ["it is empty, so the defaults apply"] : [];
  const doubted = new LuaSet<Setting>();
  const strictAt = new LuaMap<Setting, number>();
  splitLines(text).forEach(([typed], index) => {
    const line = readLine(typed);
    const { setting } = line;
    const { value, problem, doubts } = readingOf(line);
    if (problem !== undefined) problems.push(`line ${index + 1}: ${problem}`);
    for (const each of doubts) doubted.add(each);
    if (setting === undefined || value === undefined) return;
    assign(settings, setting, value);
    doubted.delete(setting);
    const earlier = strictAt.get(setting);
    if (value === setting.strictest) strictAt.set(setting, index + 1);
    else if (earlier !== undefined)
      problems.push(`line ${index + 1}: ${setting.key}=${value} overrides line ${earlier}`);
  });
  const unread = RESTRICTIONS.filter((each) => doubted.has(each));
  if (unread.length === 0) return { settings, problems };
  const closed = close(settings, unread);
  const notice = `a restriction cannot be read, so ${closed} until it is mended`;
  return { settings, closed, problems: [notice].concat(problems) };
}

/**
 * The same file with one setting changed. Other lines, comments and line breaks stay. Throws the reason if writing
 * the text back would lose some of the file.
 */
export function withSetting(text: string, setting: Setting, value: SettingValue): string {
  const fault = faultOf(text);
  if (fault !== undefined) error(fault, 0);
  const entry = `${setting.key}=${value}`;
  const lines = splitLines(text);
  const pieces: string[] = [];
  let hasLastWord = false;
  for (const [typed, ending] of lines) {
    if (typed.includes(LOST_CHARACTER))
      error(`line ${pieces.length + 1} is not UTF-8: type it again, and save the file as UTF-8`, 0);
    const line = readLine(typed);
    const { value: old, doubts } = readingOf(line);
    // Replacing `pool=own who=admins` would open `who`.
    const replaces =
      line.setting === setting && (old !== undefined || doubts.every((each) => each === setting));
    if (replaces || line.setting === setting || doubts.includes(setting)) hasLastWord = replaces;
    pieces.push((replaces ? (line.comment === "" ? entry : `${entry} ${line.comment}`) : typed) + ending);
  }
  if (hasLastWord) return pieces.join("");
  const lineBreak = lines.find(([, ending]) => ending !== "")?.[1] ?? "\n";
  const isOpen = lines[lines.length - 1]?.[1] === "";
  return pieces.join("") + (isOpen ? lineBreak : "") + entry + lineBreak;
}

export function defaultConfig(about: (key: SettingKey) => string): string {
  const entries = SETTINGS.map((s) => `# ${about(s.key)} (${allowedValues(s)})\n${s.key}=${s.initial}\n`);
  return entries.join("\n");
}
