import assert from "node:assert/strict";
import path from "node:path";
import { test } from "node:test";
import type { TestContext } from "node:test";
import { gzipSync } from "node:zlib";
import { ROOT } from "../../tools/project.ts";
import { packSaveFile, SESSION_FILE } from "../../tools/save-file.ts";
import { contentsOf, crewswap, crewswapWith, folderWith } from "./harness.ts";
import type { Outcome } from "./harness.ts";

type Part = "campaign" | "CharacterData" | "CrewSwap";
/** An edit that returns nothing leaves that file out. */
type Edits = Partial<Record<Part, (xml: string) => string | undefined>>;

const NOOR = /<Character name="Noor".*?<\/Character>/s;
const BORIS = /<CharacterCampaignData name="Boris".*?<\/CharacterCampaignData>/s;
const CREW = [
  ["Alice", "engineer", "home", "10", "0%", "0", "Alice", "STEAM_1:1:1001", "a".repeat(32)],
  ["Boris", "medicaldoctor", "home", "10", "0%", "0", "Boris", "STEAM_1:1:1002", "b".repeat(32)],
  ["Mira", "securityofficer", "bot", "5000", "25%", "0", "Alice", "STEAM_1:1:1001", "c".repeat(32)],
  ["Noor", "mechanic", "bot", "40", "0%", "0", "-", "-", "d".repeat(32)],
];

function saveOf(session: string): Buffer {
  return packSaveFile(new Map([[SESSION_FILE, Buffer.from(session)]]));
}

function inspect(t: TestContext, edits: Edits, fixture = "format-1", ending = ""): Outcome {
  const parts = contentsOf(path.join(ROOT, "tests/fixtures", fixture));
  const edited = (part: Part): string | undefined => (edits[part] ?? String)(parts[`${part}.xml`] ?? "");
  const companions = (["CharacterData", "CrewSwap"] as const).flatMap((part) => {
    const xml = edited(part);
    return xml === undefined ? [] : [[`Trip 1.5_${part}.xml${ending}`, xml] as const];
  });
  const folder = folderWith(t, {
    [`Trip 1.5.save${ending}`]: saveOf(`\ufeff<Gamesession>${edited("campaign") ?? ""}</Gamesession>`),
    ...Object.fromEntries(companions),
  });
  return crewswap("inspect", path.join(folder, `Trip 1.5.save${ending}`));
}

function rowsOf({ output }: Outcome): string[][] {
  const [, table = ""] = output.split("\n\n");
  return table
    .split("\n")
    .slice(1)
    .map((line) => line.split(/ {2,}/));
}

function problemsOf({ output }: Outcome): string[] {
  return output.match(/(?<=^Problem: ).*/gm) ?? [];
}

for (const fixture of ["format-1", "lua-crewswap-0.9.0"]) {
  test(`inspect lists the crew, wallets and owners of a ${fixture} campaign`, (t) => {
    const outcome = inspect(t, {}, fixture);
    assert.deepEqual(rowsOf(outcome), CREW);
    assert.equal(outcome.status, 0, outcome.output);
  });
}

test("a backup is read with the character data of the same backup", (t) => {
  assert.deepEqual(rowsOf(inspect(t, {}, "format-1", ".bk2")), CREW);
});

test("inspect shows experience, talents, and players under their own names, also as the owner of a bot", (t) => {
  const talents =
    '<Talents version="1.13.4.0"><Talent identifier="grounded" resettable="false" /><Talent identifier="egghead" /></Talents>';
  const learn = (xml: string): string =>
    xml.replace('experiencepoints="0"', 'experiencepoints="4200"').replace("</job>", `$&${talents}`);
  const outcome = inspect(t, {
    CharacterData: (xml) => learn(xml).replace('Data name="Alice"', 'Data name="Алиса_99"'),
    campaign: (xml) => learn(xml).replace('name="Noor"', 'name="Mira"'),
  });
  assert.deepEqual(
    rowsOf(outcome).map(([name, , , , , experience, player]) => [name, experience, player].join()),
    ["Alice,4200,Алиса_99", "Boris,0,Boris", "Mira,4200,Алиса_99", "Mira,0,-"],
  );
  assert.deepEqual(outcome.output.match(/^Talents.*/gm), [
    "Talents of Alice: grounded, egghead",
    "Talents of Mira (row 3): grounded, egghead",
  ]);
});

test("a campaign with ten times the shop stock of a played one, and 400 equipped visitors, is read", (t) => {
  const stock = '<stock id="physicorium" qty="12" priceModifier="0" />'.repeat(200_000);
  const items = `<Item ${Array.from({ length: 16 }, (_, n) => `property${n}="1.00"`).join(" ")} />`.repeat(
    100,
  );
  const visitor = (n: number): string =>
    `<CharacterCampaignData accountid="STEAM_1:0:${n}"><Character name="V${n}" /><inventory>${items}</inventory></CharacterCampaignData>`;
  const visitors = Array.from({ length: 400 }, (_, n) => visitor(n)).join("");
  const outcome = inspect(t, {
    campaign: (xml) => xml.replace("<Metadata>", `<map>${stock}</map>$&`),
    CharacterData: (xml) => xml.replace("</CharacterData>", `${visitors}$&`),
    CrewSwap: () => undefined,
  });
  assert.deepEqual([outcome.status, rowsOf(outcome).length], [0, 404]);
});

for (const [what, content, complaint] of [
  ["missing", undefined, "does not exist"],
  ["empty", "", "is empty"],
  ["cut short", "<CharacterData><Charac", "is not valid XML"],
  ["some other XML", "<config />", "is not a file of characters"],
] as const) {
  test(`a character file that is ${what} is a problem, with no mirror to show it`, (t) => {
    const outcome = inspect(t, { CharacterData: () => content, CrewSwap: () => undefined });
    assert.match(problemsOf(outcome).join(), new RegExp(`_CharacterData.xml ${complaint}.*needs the copy`));
    assert.deepEqual([outcome.status, rowsOf(outcome).length], [1, 2]);
  });
}

test("a character file beyond the limits is refused, and not called damaged", (t) => {
  const outcome = inspect(t, { CharacterData: (xml) => xml + " ".repeat(2 ** 24) });
  assert.match(outcome.output, /_CharacterData\.xml is larger than 16 MB/);
  assert.deepEqual([outcome.status, problemsOf(outcome)], [2, []]);
});

const FAULTS: [problem: string, edits: Edits][] = [
  ["duplicate bot Noor", { campaign: (xml) => xml.replace(NOOR, "$&$&") }],
  ["duplicate bot Noor", { campaign: (xml) => xml.replace(NOOR, "$&$&"), CrewSwap: () => undefined }],
  ["duplicate home Boris", { CharacterData: (xml) => xml.replace(BORIS, "$&$&") }],
  ["missing bot Noor", { campaign: (xml) => xml.replace(NOOR, "") }],
  ["missing home Boris", { CharacterData: (xml) => xml.replace(BORIS, "") }],
  ["moved home Boris", { CharacterData: (xml) => xml.replace("1:1002", "1:1003") }],
  ["unknown bot Zed", { campaign: (xml) => xml.replace("</bots>", '<Character name="Zed" /></bots>') }],
  ["garbage in Noor's wallet", { campaign: (xml) => xml.replace('wallet="40"', 'wallet="-40"') }],
  [
    "Alice and Boris are homes of the same player",
    { CharacterData: (xml) => xml.replace("1:1002", "1:1001"), CrewSwap: () => undefined },
  ],
];
for (const [problem, edits] of FAULTS) {
  test(`inspect reports "${problem}"${"CrewSwap" in edits ? " without a mirror" : ""}`, (t) => {
    const outcome = inspect(t, edits);
    assert.deepEqual(problemsOf(outcome), [problem]);
    assert.equal(outcome.status, 1);
  });
}

test("a damaged file beside the save is a problem, and the crew is still listed", (t) => {
  const outcome = inspect(t, { CrewSwap: (xml) => xml.slice(0, 200) });
  assert.match(problemsOf(outcome).join(), /_CrewSwap\.xml is not valid XML/);
  assert.deepEqual(rowsOf(outcome), CREW);
});

test("nobody is called missing by the mirror of another save, or after a save without the mod", (t) => {
  const stale = inspect(t, {
    campaign: (xml) => xml.replace(NOOR, ""),
    CrewSwap: (xml) => xml.replace('save="4', 'save="5'),
  });
  const unmodded = inspect(t, { campaign: (xml) => xml.replace(/<CrewSwap id[^>]*>/g, "") });
  assert.deepEqual([stale.status, unmodded.status], [0, 0]);
  assert.match(stale.output, /Note: No mirror/);
  assert.match(unmodded.output, /Note: It was last saved without the mod/);
});

test("data of a newer format is not guessed at", (t) => {
  const { status, output } = inspect(t, { campaign: (xml) => xml.replace('value="1"', 'value="99"') });
  assert.equal(status, 2);
  assert.match(output, /newer CrewSwap/);
});

test("a name cannot steer the terminal or forge a line", (t) => {
  const name = "Мира&#x9b;2J&#xA;Problem: forged&#x202e;";
  const outcome = inspect(t, { campaign: (xml) => xml.replace('name="Mira"', `name="${name}"`) });
  assert.equal(rowsOf(outcome)[2]?.[0], String.raw`Мира\u009b2J\u000aProblem: forged\u202e`);
  assert.deepEqual(problemsOf(outcome), []);
});

const repeated = (bytes: Buffer, times: number): Buffer => Buffer.concat(Array<Buffer>(times).fill(bytes));
const REPORT_MEMORY = `process.on("exit", () => console.log("peak " + process.resourceUsage().maxRSS));`;
const ENTITIES = '<!DOCTYPE a [<!ENTITY x "xx"><!ENTITY y "&x;&x;">]><a>&y;</a>';
for (const [what, bytes, complaint] of [
  ["an empty file", Buffer.alloc(0), /not a Barotrauma save/],
  ["plain text", Buffer.from("hello"), /not a Barotrauma save/],
  ["a save cut short", saveOf("<Gamesession />").subarray(0, 30), /not a Barotrauma save/],
  ["a submarine", gzipSync("<Submarine />"), /list of files is broken/],
  ["an archive with no session", packSaveFile(new Map([["a.sub", Buffer.of(1)]])), /no gamesession\.xml/],
  ["a singleplayer save", saveOf("<Gamesession><SinglePlayerCampaign /></Gamesession>"), /not a multiplayer/],
  ["four gigabytes of zeros", repeated(gzipSync(Buffer.alloc(2 ** 22)), 1024), /more than 64 MB/],
  ["countless files", repeated(packSaveFile(new Map([["a", Buffer.alloc(0)]])), 5000), /list of files/],
  ["an oversized session", saveOf("<a/>".repeat(2 ** 22 + 1)), /larger than 16 MB/],
  ["millions of elements", saveOf(`<a>${"<a/>".repeat(1_900_000)}</a>`), /more than 300000 elements/],
  [
    "millions of attributes",
    saveOf(`<a>${'<a b="" c="" d="" e="" f=""/>'.repeat(250_000)}</a>`),
    /more than 1000000 attributes/,
  ],
  ["many long attributes", saveOf(`<a b="${"\n".repeat(200_000)}">`.repeat(80)), /2 MB of very long tags/],
  [
    "countless metadata",
    saveOf(
      `<a><MultiPlayerCampaign><Metadata>${"<Data/>".repeat(20_001)}</Metadata></MultiPlayerCampaign></a>`,
    ),
    /more than 20000 entries/,
  ],
  ["nested namespaces", saveOf('<a xmlns:b="c">'.repeat(50_000)), /nested more than 100 deep/],
  ["an endless attribute", saveOf(`<a b="${"\n".repeat(15_000_000)}"/>`), /2 MB of very long tags/],
  [
    "countless bots",
    saveOf(`<a><MultiPlayerCampaign><bots>${"<Character/>".repeat(2001)}</bots></MultiPlayerCampaign></a>`),
    /more than 2000 crew/,
  ],
  ["expanding entities", saveOf(ENTITIES), /not valid XML/],
] as const) {
  test(`inspect refuses ${what}, in under 300 MB`, (t) => {
    const save = path.join(folderWith(t, { "x.save": bytes }), "x.save");
    const { status, output } = crewswapWith(REPORT_MEMORY, "inspect", save);
    assert.ok(Number(/peak (\d+)/.exec(output)?.[1]) < 300 * 1024, output);
    assert.equal(status, 2);
    assert.match(output, complaint);
  });
}

for (const [file, content, complaint] of [
  ["CharacterData", "<a/>".repeat(300_001), "300000 elements"],
  ["CharacterData", '<a b="" c="" d=\'\' e="" f=""/>'.repeat(200_001), "1000000 attributes"],
  ["CharacterData", '<a b="/>"><!--</a>-->'.repeat(101), "100 deep"],
  ["CrewSwap", `<![CDATA[${"<a/>".repeat(600_000)}]]>`, "2 MB of very long tags and texts"],
  ["CrewSwap", "<Crew/>".repeat(6001), "6000 entries"],
] as const) {
  test(`a _${file}.xml with more than ${complaint} is refused before the save is even opened`, (t) => {
    const folder = folderWith(t, { "x.save": "not a save", [`x_${file}.xml`]: `<a>${content}</a>` });
    const { status, output } = crewswap("inspect", path.join(folder, "x.save"));
    assert.equal(status, 2);
    assert.match(output, new RegExp(`_${file}.xml .* more than ${complaint}`));
  });
}

test("homes and bots count together, and before the character file is parsed", (t) => {
  const outcome = inspect(t, { CharacterData: () => `<a>${"<b></b>".repeat(1999)}</never closed>` });
  assert.equal(outcome.status, 2);
  assert.match(outcome.output, /more than 2000 crew/);
});

test("inspect refuses a folder, and a file that is not there", (t) => {
  const folder = folderWith(t);
  assert.match(crewswap("inspect", folder).output, /is not a file/);
  assert.match(crewswap("inspect", path.join(folder, "x.save")).output, /does not exist/);
});
