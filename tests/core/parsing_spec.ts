import { parseChat } from "../../src/core/commands";
import { defaultConfig, parseConfig, withSetting } from "../../src/core/config";
import { Directory, matchPair, searchText } from "../../src/core/names";
import { words } from "../../src/core/words";
import { defaultSettings, settingNamed } from "../../src/core/settings";
import { fill, wholeNumber } from "../../src/core/text";
import { like, same } from "../expect";

function read(line: string): string {
  const command = parseChat(line);
  if (command === undefined) return "chat";
  return `${command.setting?.key ?? command.spec.verb}(${command.words.join(",")})${command.complete ? "" : "?"}`;
}

it("[CM-1] only the two prefixes make a command, each with its own bare meaning", () => {
  same(
    ["!swap", "!CREWSWAP", "!swapper", "!crewswapper x", "swap", "say !swap", "!", ""]
      .map((line) => read(line))
      .join(" "),
    "list() status() chat chat chat chat chat chat",
  );
});

it("[CM-1] a verb, a setting or else a name follows, and missing or spare words are noticed", () => {
  const lines = [
    "Next",
    "next one",
    "Joe  Bloggs ",
    "switch home",
    "switch",
    "POOL own",
    "cooldown=5",
    "grace = 9",
    "set",
    "restore",
    "release",
  ];
  same(
    lines.map((line) => read(`!swap ${line}`)).join(" "),
    "next() next(one)? switch(Joe,Bloggs) switch(home) switch()? pool(own) cooldown(5) grace(9) switch(set) restore() release()?",
  );
});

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

const CREW = [
  "Ann:captain",
  "Anna Lee:medical doctor",
  "Lee Annis:mechanic",
  "Mech Ward:mechanic",
  '"Q":engineer',
  "7:assistant",
].map((entry) => {
  const [name = "", job = ""] = entry.split(":");
  return { name, search: searchText(name, job) };
});

const DIRECTORY = new Directory(CREW);
const match = (text: string) => DIRECTORY.match(words(text));

it("[CM-3] a name matches by number, exactly, by word, by job, then by prefix, with quotes or without", () => {
  const found = (text: string): string =>
    match(text)
      .found.map(({ name }) => name)
      .join("+");
  const cases = {
    "2": "Anna Lee",
    "7": "7",
    ANN: "Ann",
    lee: "Anna Lee+Lee Annis",
    anni: "Lee Annis",
    "anna l": "Anna Lee",
    nna: "",
    '"lee annis"': "Lee Annis",
    '"q"': '"Q"',
    doctor: "Anna Lee",
    mech: "Mech Ward",
    mecha: "Lee Annis+Mech Ward",
    "0": "",
    "02": "Anna Lee",
    '"2"': "",
    "medical doctor": "Anna Lee",
  };
  // The second time, an answer may be a remembered one.
  for (const [text, names] of [...Object.entries(cases), ...Object.entries(cases)])
    same(`${text}: ${found(text)}`, `${text}: ${names}`);
  same([match("mechanic").byJob === true, match("lee").byJob === true], [true, false]);
});

it("[CM-3] two names need no quotes where there is only one way to part them", () => {
  const players = ["Lee", "Big Al"].map((name) => ({ name, search: searchText(name) }));
  const readings = (text: string): string[] =>
    matchPair(text.split(" "), new Directory(CREW), new Directory(players)).map(
      ([a, b]) => `${a.name}>${b.name}`,
    );
  same(
    [readings("anna lee big al"), readings('"Lee Annis" 1'), readings("ann")],
    [["Anna Lee>Big Al"], ["Lee Annis>Lee"], []],
  );
  same(readings("lee lee"), ["Anna Lee>Lee", "Lee Annis>Lee"]);
});

it("[SF-7] a value that looks like a slot stays text, and only plain digits are a number", () => {
  same(fill("[a] and [b] [c] [", { a: "[b]", b: 2 }), "[b] and 2 [c] [");
  same(
    ["12", "", "1e3", "-7", " 1", "99999999999", "٣"].map((text) => wholeNumber(text) ?? -1),
    [12, -1, -1, -1, -1, -1, -1],
  );
});
