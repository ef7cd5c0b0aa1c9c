import { wholeSeconds } from "./seconds";
import { plain } from "./spelling";
import { unquote, wholeNumber } from "./text";

export interface Settings {
  switching: "on" | "off";
  pool: "shared" | "own";
  protect: "on" | "off";
  cooldown: number;
  grace: number;
  revive: "on" | "off";
  alerts: "on" | "off";
  posts: "on" | "off";
  absent: "park" | "work";
  ironman: "on" | "off";
  who: "everyone" | "admins";
}
export type SettingKey = keyof Settings;
export type SettingValue = Settings[SettingKey];

export interface Setting {
  readonly key: SettingKey;
  readonly initial: SettingValue;
  /** The allowed words, or the most seconds allowed. */
  readonly allows: readonly string[] | number;
  /** Only a restriction on who may take which body has this: the value that allows least. */
  readonly strictest?: SettingValue;
}

const ON_OFF = ["on", "off"];
/** Their names and descriptions are texts. */
export const SETTINGS: readonly Setting[] = [
  { key: "switching", initial: "on", allows: ON_OFF, strictest: "off" },
  { key: "pool", initial: "shared", allows: ["shared", "own"], strictest: "own" },
  { key: "protect", initial: "on", allows: ON_OFF, strictest: "on" },
  { key: "cooldown", initial: 0, allows: 60 },
  { key: "grace", initial: 120, allows: 600 },
  { key: "revive", initial: "on", allows: ON_OFF },
  { key: "alerts", initial: "on", allows: ON_OFF },
  { key: "posts", initial: "on", allows: ON_OFF },
  { key: "absent", initial: "park", allows: ["park", "work"] },
  { key: "ironman", initial: "off", allows: ON_OFF, strictest: "off" },
  { key: "who", initial: "everyone", allows: ["everyone", "admins"], strictest: "admins" },
];
export const RESTRICTIONS = SETTINGS.filter(({ strictest }) => strictest !== undefined);

const SYNONYMS: Readonly<Record<string, string | undefined>> = {
  true: "on",
  yes: "on",
  "1": "on",
  false: "off",
  no: "off",
  "0": "off",
  enabled: "on",
  disabled: "off",
  admin: "admins",
  administrators: "admins",
  all: "everyone",
};

const BY_KEY: Record<string, Setting | undefined> = {};
for (const setting of SETTINGS) BY_KEY[setting.key] = setting;

export function settingNamed(word: string): Setting | undefined {
  return BY_KEY[string.lower(word)];
}

export function allowedValues({ allows }: Setting): string {
  return typeof allows === "number" ? `0-${allows}` : allows.join(", ");
}

export function parseValue({ allows }: Setting, text: string): SettingValue | undefined {
  const typed = plain(text);
  const bare = typed.endsWith(",") || typed.endsWith(".") ? typed.slice(0, -1) : typed;
  const word = string.lower(plain(unquote(bare) ?? bare));
  if (typeof allows === "number") {
    const seconds = wholeSeconds(word);
    return seconds !== undefined && seconds <= allows ? seconds : undefined;
  }
  const choice = SYNONYMS[word] ?? word;
  return allows.includes(choice) ? (choice as SettingValue) : undefined;
}

export function assign(settings: Settings, { key }: Setting, value: SettingValue): void {
  (settings as Record<SettingKey, SettingValue>)[key] = value;
}

export function defaultSettings(): Settings {
  const settings = {} as Settings;
  for (const setting of SETTINGS) assign(settings, setting, setting.initial);
  return settings;
}

export function describeSettings(settings: Settings): string {
  return SETTINGS.map(({ key }) => `${key}=${settings[key]}`).join(", ");
}

/** The reverse of `describeSettings`. */
export function readSettings(description: string): Settings {
  const settings = defaultSettings();
  for (const entry of description.split(", ")) {
    const [key = "", text = ""] = entry.split("=");
    const setting = BY_KEY[key];
    if (setting !== undefined) assign(settings, setting, wholeNumber(text) ?? (text as SettingValue));
  }
  return settings;
}
