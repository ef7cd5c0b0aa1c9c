import { parseChat, RESERVED } from "../../src/core/commands";
import { match as matchIn, matchPair, searchText } from "../../src/core/names";
import { words } from "../../src/core/words";
import { fill, wholeNumber } from "../../src/core/text";
import { same } from "../expect";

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

it("[SW-15 SW-17] me means home, and on and off set switching", () => {
  same(
    ["me", "ME", "back", "previous", "off", "On", "off duty", "adopt"]
      .map((line) => read(`!swap ${line}`))
      .join(" "),
    "home() home() back() prev() switching(off) switching(On) switch(off,duty) adopt()?",
  );
});

const CREW = [
  "Ann:captain",
  "Anna Lee:medical doctor",
  "Lee Annis:mechanic",
  "Mech Ward:mechanic",
  '"Q":engineer',
  "7:assistant",
  "Olga Ives:security officer",
].map((entry, index) => {
  const [name = "", job = ""] = entry.split(":");
  return { name, job, number: index === 6 ? 9 : index + 1, search: searchText(name) };
});
const JOBS = ["captain", "medical doctor", "mechanic", "engineer", "assistant", "security officer", "clown"];
const WORDS = { jobs: JOBS.map((job) => ({ job, search: searchText(job) })), reserved: RESERVED };

const match = (text: string) => matchIn(CREW, words(text), WORDS);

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
    "9": "Olga Ives",
    clown: "",
    offi: "Olga Ives",
    off: "",
    '"off"': "",
    me: "",
    ME: "",
  };
  for (const [text, names] of Object.entries(cases)) same(`${text}: ${found(text)}`, `${text}: ${names}`);
  same([match("mechanic").byJob === true, match("lee").byJob === true], [true, false]);
});

it("[CM-3] two names need no quotes where there is only one way to part them", () => {
  const players = ["Lee", "Big Al"].map((name, index) => ({
    name,
    number: index + 1,
    search: searchText(name),
  }));
  const readings = (text: string): string[] =>
    matchPair(text.split(" "), CREW, players, WORDS).map(([a, b]) => `${a.name}>${b.name}`);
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
