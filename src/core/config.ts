import { allowedValues, assign, defaultSettings, parseValue, settingNamed, SETTINGS } from "./settings";
import type { Setting, Settings, SettingValue } from "./settings";
import { tidy } from "./words";

export const CONFIG_LIMIT = 64 * 1024;

export interface Config {
  readonly settings: Settings;
  readonly problems: string[];
}

interface Line {
  readonly key: string;
  readonly value: string | undefined;
  readonly comment: string;
}

function lineBreakOf(text: string): string {
  if (text.includes("\r\n")) return "\r\n";
  return text.includes("\r") && !text.includes("\n") ? "\r" : "\n";
}

function linesOf(text: string): string[] {
  return text.split("\r\n").join("\n").split("\r").join("\n").split("\n");
}

function readLine(line: string): Line {
  const hash = line.indexOf("#");
  const content = hash < 0 ? line : line.substring(0, hash);
  const comment = hash < 0 ? "" : line.substring(hash);
  const equals = content.indexOf("=");
  if (equals < 0) return { key: tidy(content), value: undefined, comment };
  return { key: tidy(content.substring(0, equals)), value: tidy(content.substring(equals + 1)), comment };
}

/** Of two lines for one key, the later wins. */
export function parseConfig(text: string): Config {
  const settings = defaultSettings();
  const problems: string[] = [];
  linesOf(text).forEach((line, index) => {
    const { key, value } = readLine(line);
    if (key === "" && value === undefined) return;
    const setting = settingNamed(key);
    const parsed = setting === undefined || value === undefined ? undefined : parseValue(setting, value);
    const where = `line ${index + 1}`;
    if (value === undefined) {
      problems.push(`${where}: "${key}" is not of the form key=value`);
    } else if (setting === undefined) {
      problems.push(`${where}: "${key}" is no setting (allowed: ${SETTINGS.map((s) => s.key).join(", ")})`);
    } else if (parsed === undefined) {
      problems.push(`${where}: ${setting.key} cannot be "${value}" (allowed: ${allowedValues(setting)})`);
    } else {
      assign(settings, setting, parsed);
    }
  });
  return { settings, problems };
}

/** The same file with one setting changed. Other lines, comments and the kind of line break stay. */
export function withSetting(text: string, setting: Setting, value: SettingValue): string {
  const entry = `${setting.key}=${value}`;
  const sets = (line: string): boolean => settingNamed(readLine(line).key) === setting;
  const lines = linesOf(text).map((line) => {
    if (!sets(line)) return line;
    const { comment } = readLine(line);
    return comment === "" ? entry : `${entry} ${comment}`;
  });
  if (!lines.some((line) => sets(line))) {
    if (lines[lines.length - 1] === "") lines.pop();
    lines.push(entry, "");
  }
  return lines.join(lineBreakOf(text));
}

export function defaultConfig(): string {
  const entries = SETTINGS.map((s) => `# ${s.about} (${allowedValues(s)})\n${s.key}=${s.initial}\n`);
  return entries.join("\n");
}
