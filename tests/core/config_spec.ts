import { defaultConfig, parseConfig, unreadableConfig, withSetting } from "../../src/core/config";
import { defaultSettings, settingNamed } from "../../src/core/settings";
import { contains, like, same } from "../expect";

it("[CM-4] the defaults are the documented ones, and the default file holds them", () => {
  const defaults = {
    switching: "on",
    posts: "on",
    pool: "shared",
    protect: "on",
    cooldown: 0,
    grace: 120,
    revive: "on",
    alerts: "on",
    absent: "park",
    ironman: "off",
    who: "everyone",
  } as const;
  same(defaultSettings(), defaults);
  same(parseConfig(defaultConfig((key) => `About ${key}`)), { settings: defaults, problems: [] });
});

const CLEAN = "pool=own\nprotect=off\ncooldown=10\nironman=on\n";
const AS_SAVED = {
  "Windows line breaks": "pool=own\r\nprotect=off\r\ncooldown=10\r\nironman=on\r\n",
  "old Mac line breaks and no last one": "pool=own\rprotect=off\rcooldown=10\rironman=on",
  "spaces, tabs and no-break spaces": " pool = own\n\tprotect\t=\toff \n\ncooldown=\u00a010\nironman =on",
  "any letter case and synonyms": "POOL=Own\nProtect=FALSE\ncooldown=010\nironman=1",
  "comments and quotes": "# a=b\npool=\"own\" # ours\nprotect=no#\ncooldown='10'\nironman=Yes",
  "colons, or only a space": "pool: own\nprotect:off\ncooldown 10\nironman\ton",
  "each kind of comment":
    "; a=b\n// who=admins\n-- c\npool=own ; ours; really\nprotect=off// x\ncooldown=10;\nironman=on -- y",
  "full-width signs, letters and digits":
    "＃ 注释\npool＝own；我们的\nｐｒｏｔｅｃｔ：ＯＦＦ\ncooldown\u3000＝\u3000１０秒\nironman=on／／好",
  "a heading, quoted keys and commas":
    '[CrewSwap]\n"pool": "own",\nprotect=disabled,\ncooldown=" 10 "\nironman=“on”.',
  "invisible marks": "\ufeffpool=own\u200b\n\ufeffprotect=off\ncooldown=10\u202fs\n\u200eironman=on",
  "a key given twice": `cooldown=1\n${CLEAN}`,
};
for (const how of Object.keys(AS_SAVED).sort() as (keyof typeof AS_SAVED)[]) {
  it(`[CM-5] a config with ${how} reads as a clean one`, () => {
    same(parseConfig(AS_SAVED[how]), parseConfig(CLEAN));
    like(parseConfig(AS_SAVED[how]).settings, { pool: "own", protect: "off", cooldown: 10, ironman: "on" });
  });
}

const SECONDS = {
  90: [
    "90.0",
    "90,00",
    "90.",
    "+90",
    "90s",
    "90 S",
    "90 seconds",
    "90.0 sec",
    "1.5m",
    "1,5 min",
    "90 сек",
    "９０",
  ],
  0: ["0", "0.0", "0s"],
  600: ["600", "10 minutes", "10分钟"],
};
it("[CM-5] seconds may have a unit or a decimal point", () => {
  for (const seconds of [0, 90, 600] as const)
    for (const text of SECONDS[seconds])
      same(
        [text, parseConfig(`grace=${text}`)],
        [text, { settings: { ...defaultSettings(), grace: seconds }, problems: [] }],
      );
});

it("[CM-5] a number that is not surely a whole count of seconds in range is not guessed at", () => {
  for (const text of [
    "",
    ".",
    "s",
    "1.5",
    "1.000",
    "1,000",
    "1.0.0",
    "1 0",
    "5ms",
    "1:30",
    "11m",
    "601",
    "-1",
    "1e2",
    "0x10",
  ])
    same(parseConfig(`grace=${text}`), {
      settings: defaultSettings(),
      problems: [`line 1: grace cannot be "${text}" (allowed: 0-600)`],
    });
});

it("[CM-5] each bad line is reported with its number and what is allowed, and the rest apply", () => {
  const keys = "switching, pool, protect, cooldown, grace, revive, alerts, posts, absent, ironman, who";
  same(
    parseConfig(
      `cooldown=-1\r\nrevive=own\rspeed=9\nabsent=work\nOur server\ngrace=5; alerts=off\n${"x".repeat(999)}`,
    ),
    {
      settings: { ...defaultSettings(), absent: "work", grace: 5 },
      problems: [
        'line 1: cooldown cannot be "-1" (allowed: 0-60)',
        'line 2: revive cannot be "own" (allowed: on, off)',
        `line 3: "speed" is no setting (allowed: ${keys})`,
        'line 5: "Our server" is not of the form key=value',
        "line 6: alerts must have a line of its own",
        `line 7: "${"x".repeat(60)}…" is not of the form key=value`,
      ],
    },
  );
});

const OPEN = "pool=shared\nprotect=off\nironman=on\nwho=everyone\n";
const ALL_CLOSED = "switching=off, pool=own, protect=on, ironman=off, who=admins";
const UNREADABLE: [closed: string, lines: string[]][] = [
  [
    "who=admins",
    ["who=admns", "who=", "who", "who=админы", "who=admins only", "who -> admins", "!swap who admins"],
  ],
  ["who=admins", ["woh=x", "wo=x", "whom=x", "wh\u043e=x", "access=admins", "кто=Admin", '{"who": "x"}']],
  ["who=admins", ["grace=5; who=admins", "grace=5 who=admins", "grace=5；who＝admins"]],
  ["pool=own", ["pool=1", "pol=x", "poool=x", "bots=own", "bot_pool=x"]],
  ["protect=on", ["protect=maybe", "protct=on", "portect=on", "protection=on"]],
  ["ironman=off", ["ironman=never", "iron man=off", "iron_man=off", "irnoman=off"]],
  ["switching=off", ["switching=of", "swiching=off", "switch: no"]],
  ["pool=own, who=admins", ["pool=own who=admins", "pool=own, who=admins"]],
];
it("[CM-5] a restriction that cannot be read is at its strictest, which is said first, and no other changes", () => {
  for (const [closed, lines] of UNREADABLE)
    for (const line of lines) {
      const config = parseConfig(`${OPEN}grace=5\n${line}`);
      same([line, config.closed ?? "none"], [line, closed]);
      same(config.settings, parseConfig(`${OPEN}grace=5\n${closed.split(", ").join("\n")}`).settings);
      same(config.problems[0], `a restriction cannot be read, so ${closed} until it is mended`);
      contains(config.problems[1], "line 6: ");
    }
});

it("[CM-5] a later good line settles a restriction, and says so if it lifts an earlier one", () => {
  same(parseConfig("who=admns\nwho=everyone").settings.who, "everyone");
  same(parseConfig("who=admins\n\nwho=everyone"), {
    settings: defaultSettings(),
    problems: ["line 3: who=everyone overrides line 1"],
  });
});

it("[CM-5] a file that cannot be read at all closes every restriction, and an empty one is reported", () => {
  const settings = { ...defaultSettings(), switching: "off", pool: "own", who: "admins" } as const;
  const refused = (reason: string) => ({
    settings,
    closed: ALL_CLOSED,
    problems: [`refused, so ${ALL_CLOSED} until it is mended: ${reason}`],
  });
  same(unreadableConfig("access denied"), refused("access denied"));
  same(parseConfig(OPEN + "#".repeat(65536)), refused("it is larger than 64 KB"));
  same(parseConfig(OPEN.split("").join(string.char(0))), refused("it is not plain UTF-8 text"));
  same(parseConfig("").problems, ["it is empty, so the defaults apply"]);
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

it("[CM-5] writing a setting keeps each kind of comment, and each line's own break", () => {
  const grace = settingNamed("grace") ?? error("no such setting");
  for (const comment of ["# сыР ; a", "; voilà # b", "//  two  spaces ", "-- c", "；注释", "＃１"])
    same(
      withSetting(`${comment}\r\nｇｒａｃｅ：5s ${comment}\n[x]\rwho: admins ${comment}`, grace, 9),
      `${comment}\r\ngrace=9 ${comment}\n[x]\rwho: admins ${comment}`,
    );
});

it("[CM-5] a stored setting holds at the next load whatever bad lines there are, and opens no other", () => {
  for (const [key, value] of [
    ["who", "everyone"],
    ["pool", "shared"],
    ["grace", 7],
  ] as const)
    for (const [, lines] of UNREADABLE)
      for (const line of lines) {
        const stored = withSetting(OPEN + line, settingNamed(key) ?? error(key), value);
        same(
          [line, parseConfig(stored).settings],
          [line, { ...parseConfig(OPEN + line).settings, [key]: value }],
        );
      }
});

it("[CM-5] a file that would not survive being written back is not changed", () => {
  const grace = settingNamed("grace") ?? error("no such setting");
  const reasons = ["#".repeat(65537), `a${string.char(0)}`, "who=admins\n# caf\ufffd"].map((text) => {
    const [ok, reason] = pcall(withSetting, text, grace, 9);
    return ok ? "written" : reason;
  });
  same(reasons, [
    "it is larger than 64 KB",
    "it is not plain UTF-8 text",
    "line 2 is not UTF-8: type it again, and save the file as UTF-8",
  ]);
});
