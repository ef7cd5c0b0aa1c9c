import { defaultConfig, parseConfig, withSetting } from "../../src/core/config";
import { defaultSettings, settingNamed } from "../../src/core/settings";
import { like, same } from "../expect";

it("[CM-4] the defaults are the documented ones, and the default file holds them", () => {
  const defaults = {
    pool: "shared",
    protect: "on",
    cooldown: 3,
    grace: 120,
    revive: "on",
    alerts: "on",
    absent: "park",
    ironman: "off",
    who: "everyone",
  } as const;
  same(defaultSettings(), defaults);
  same(parseConfig(defaultConfig()), { settings: defaults, problems: [] });
});

const CLEAN = "pool=own\nprotect=off\ncooldown=10\nironman=on\n";
const AS_SAVED = {
  "Windows line breaks": "pool=own\r\nprotect=off\r\ncooldown=10\r\nironman=on\r\n",
  "old Mac line breaks and no last one": "pool=own\rprotect=off\rcooldown=10\rironman=on",
  "spaces, tabs and no-break spaces": " pool = own\n\tprotect\t=\toff \n\ncooldown=\u00a010\nironman =on",
  "any letter case and synonyms": "POOL=Own\nProtect=FALSE\ncooldown=010\nironman=1",
  "comments and quotes": "# a=b\npool=\"own\" # ours\nprotect=no#\ncooldown='10'\nironman=Yes",
  "a key given twice": `cooldown=1\n${CLEAN}`,
};
for (const how of Object.keys(AS_SAVED).sort() as (keyof typeof AS_SAVED)[]) {
  it(`[CM-5] a config with ${how} reads as a clean one`, () => {
    same(parseConfig(AS_SAVED[how]), parseConfig(CLEAN));
    like(parseConfig(AS_SAVED[how]).settings, { pool: "own", protect: "off", cooldown: 10, ironman: "on" });
  });
}

it("[CM-5] each bad line is reported with its number and what is allowed, and the rest apply", () => {
  const { settings, problems } = parseConfig(
    "cooldown=-1\ngrace=1,5\npool=1\nprotect\nspeed=9\nwho=admins\ncooldown=61\n=",
  );
  same(settings, { ...defaultSettings(), who: "admins" });
  same(problems.slice(0, 4), [
    'line 1: cooldown cannot be "-1" (allowed: 0-60)',
    'line 2: grace cannot be "1,5" (allowed: 0-600)',
    'line 3: pool cannot be "1" (allowed: shared, own)',
    'line 4: "protect" is not of the form key=value',
  ]);
  same(problems.map((problem) => problem.substring(5, 6)).join(""), "1234578");
});

it("[CM-5] writing a setting changes every line for it and nothing else", () => {
  const grace = settingNamed("grace") ?? error("no such setting");
  same(
    withSetting("# grace=1\nGRACE = 2 # why\nx\ngrace=3", grace, 9),
    "# grace=1\ngrace=9 # why\nx\ngrace=9",
  );
  same(
    [withSetting("", grace, 9), withSetting("a=b", grace, 9), withSetting("a=b\r", grace, 9)],
    ["grace=9\n", "a=b\ngrace=9\n", "a=b\rgrace=9\r"],
  );
});
