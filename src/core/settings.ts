import { wholeSeconds } from "./seconds";
import { plain } from "./spelling";
import { unquote } from "./text";

export interface Settings {
  pool: "shared" | "own";
  protect: "on" | "off";
  cooldown: number;
  grace: number;
  revive: "on" | "off";
  alerts: "on" | "off";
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
  readonly about: string;
}

const ON_OFF = ["on", "off"];
export const SETTINGS: readonly Setting[] = [
  {
    key: "pool",
    initial: "shared",
    allows: ["shared", "own"],
    strictest: "own",
    about: "Any bot, or only your own and unowned ones",
  },
  {
    key: "protect",
    initial: "on",
    allows: ON_OFF,
    strictest: "on",
    about: "Only its owner may drive a player's character",
  },
  { key: "cooldown", initial: 3, allows: 60, about: "Seconds between a player's switches" },
  {
    key: "grace",
    initial: 120,
    allows: 600,
    about: "Seconds the round stays open while every player is down",
  },
  {
    key: "revive",
    initial: "on",
    allows: ON_OFF,
    about: "Dead bots return next round, except in Permadeath",
  },
  {
    key: "alerts",
    initial: "on",
    allows: ON_OFF,
    about: "Tell an owner when their idle character goes down",
  },
  {
    key: "absent",
    initial: "park",
    allows: ["park", "work"],
    about: "An absent player's character rests or works",
  },
  { key: "ironman", initial: "off", allows: ON_OFF, strictest: "off", about: "Allow switching in Ironman" },
  {
    key: "who",
    initial: "everyone",
    allows: ["everyone", "admins"],
    strictest: "admins",
    about: "Who may switch",
  },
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
