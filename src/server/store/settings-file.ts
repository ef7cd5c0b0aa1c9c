import { defaultConfig, parseConfig, unreadableConfig, withSetting } from "../../core/config";
import type { Config } from "../../core/config";
import type { Setting, SettingValue } from "../../core/settings";
import { markerPath } from "../../platform/api";
import { log, reasonOf } from "../../platform/log";
import type { Chat } from "../game/chat";
import { writeWhole } from "../game/files";

const NAME = "config.txt";
const MOST_PROBLEMS = 20;

function read(chat: Chat): string {
  if (File.Exists(markerPath(NAME))) return File.Read(markerPath(NAME));
  return defaultConfig((key) => chat.text(undefined, `setting.about.${key}`, {}));
}

function write(text: string): void {
  File.CreateDirectory(markerPath(""));
  writeWhole(markerPath(NAME), text);
}

export function loadConfig(chat: Chat): Config {
  const [ok, text] = pcall(read, chat);
  const config = ok ? parseConfig(text) : unreadableConfig(reasonOf(text));
  if (ok && !File.Exists(markerPath(NAME))) {
    const [written, caught] = pcall(write, text);
    if (!written) log(`${NAME}: cannot be created: ${reasonOf(caught)}`);
  }
  log(`settings are in ${markerPath(NAME)}`);
  const { problems } = config;
  for (const problem of problems.slice(0, MOST_PROBLEMS)) log(`${NAME}: ${problem}`);
  if (problems.length > MOST_PROBLEMS) log(`${NAME}: and ${problems.length - MOST_PROBLEMS} more bad lines`);
  return config;
}

/** Returns why the file could not be changed, if it could not. */
export function storeSetting(chat: Chat, setting: Setting, value: SettingValue): string | undefined {
  const [ok, caught] = pcall(() => write(withSetting(read(chat), setting, value)));
  return ok ? undefined : reasonOf(caught);
}
