import { CONFIG_LIMIT, defaultConfig, parseConfig, withSetting } from "../core/config";
import { defaultSettings } from "../core/settings";
import type { Setting, Settings, SettingValue } from "../core/settings";
import { markerPath } from "../platform/api";
import { log, reasonOf } from "../platform/log";

/** A reader never sees half of the file: it is the old one until the move. */
export function writeWhole(path: string, text: string): void {
  File.Write(`${path}.tmp`, text);
  File.Move(`${path}.tmp`, path);
}

function read(): string {
  const path = markerPath("config.txt");
  if (!File.Exists(path)) return defaultConfig();
  const text = File.Read(path);
  if (text.length > CONFIG_LIMIT) error("it is larger than 64 KB", 0);
  return text;
}

function write(text: string): void {
  File.CreateDirectory(markerPath(""));
  writeWhole(markerPath("config.txt"), text);
}

export function loadSettings(): Settings {
  const [ok, text] = pcall(read);
  if (!ok) {
    log(`config.txt: refused, so the defaults apply: ${reasonOf(text)}`);
    return defaultSettings();
  }
  if (!File.Exists(markerPath("config.txt"))) {
    const [written, caught] = pcall(write, text);
    if (!written) log(`config.txt: cannot be created: ${reasonOf(caught)}`);
  }
  const { settings, problems } = parseConfig(text);
  for (const problem of problems.slice(0, 20)) log(`config.txt: ${problem}`);
  if (problems.length > 20) log(`config.txt: and ${problems.length - 20} more bad lines`);
  return settings;
}

/** Returns why the file could not be changed, if it could not. */
export function storeSetting(setting: Setting, value: SettingValue): string | undefined {
  const [ok, caught] = pcall(() => {
    write(withSetting(read(), setting, value));
  });
  return ok ? undefined : reasonOf(caught);
}
