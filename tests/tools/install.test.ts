import assert from "node:assert/strict";
import { existsSync, lstatSync, mkdirSync, symlinkSync } from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { filesIn, MOD, version } from "../../tools/project";
import { contentsOf, crewswap, folderWith, read, write } from "./harness";

const VANILLA = "Content/ContentPackages/Vanilla.xml";
const GAME = { [VANILLA]: "<contentpackage />", "MoonSharp.Interpreter.dll": "" };
const CONFIG = "config_player.xml";
const SERVER_LUA = "LocalMods/CrewSwap/Lua/server.lua";
const ENTRY = '<package path="LocalMods/CrewSwap/filelist.xml" />';

function config(entries: string): string {
  return `<config><contentpackages><regularpackages>${entries}</regularpackages></contentpackages></config>`;
}

test("install adds one line to a config with a BOM, CRLF and comments, and uninstall takes it out", (t) => {
  const head = [
    "\ufeff<?xml version='1.0' encoding='utf-8'?>",
    `<!-- Настройки 😀 \u2028 <regularpackages>${ENTRY}</regularpackages> -->`,
    "<config  language='Russian' note=\"a &amp; b > c\">",
    "\t<ContentPackages>",
    "\t\t<RegularPackages>",
    "\t\t\t<!--Other 😀--><package name='a/>b'></package>",
    '\t\t\t<package\r\n\t\t\t\tpath="C:\\Mods\\Other\\filelist.xml"/>',
  ];
  const tail = ["\t\t</RegularPackages>", "\t</ContentPackages>", "</config>"];
  const before = [...head, ...tail].join("\r\n");
  const game = folderWith(t, { ...GAME, [CONFIG]: before, "Saves/Trip.save": "mine" });

  const installed = crewswap("install", game);
  assert.equal(installed.status, 0, installed.output);
  assert.doesNotMatch(installed.output, /Warning/);
  assert.equal(read(game, CONFIG), [...head, `\t\t\t${ENTRY}`, ...tail].join("\r\n"));
  assert.equal(read(game, SERVER_LUA), read(MOD, "Lua/server.lua"));

  assert.equal(crewswap("uninstall", game).status, 0);
  assert.equal(read(game, CONFIG), before);
  assert.equal(read(game, `${CONFIG}.crewswap-1.bak`), before);
  assert.equal(read(game, "Saves/Trip.save"), "mine");
  assert.ok(!existsSync(path.join(game, "LocalMods/CrewSwap")));
  assert.match(crewswap("uninstall", game).output, /not installed/);
});

for (const [shape, before, after] of [
  ["an empty list", config(""), config(ENTRY)],
  [
    "a self-closed list",
    "<config><contentpackages><regularpackages /></contentpackages></config>",
    config(ENTRY),
  ],
  ["no list", "<config><contentpackages/></config>", config(ENTRY)],
  ["a last entry with an end tag", config("<package></package >"), config(`<package></package >${ENTRY}`)],
  [
    "no packages",
    "<config a='>'/>",
    `<config a='>'><contentpackages><corepackage path="${VANILLA}" /><regularpackages>${ENTRY}</regularpackages></contentpackages></config>`,
  ],
] as const) {
  test(`install enables the mod in a config with ${shape}`, (t) => {
    const game = folderWith(t, { ...GAME, [CONFIG]: before });
    assert.equal(crewswap("install", game).status, 0);
    assert.equal(read(game, CONFIG), after);
  });
}

test("an entry that the game or a Windows host wrote is recognised, and removed with its caption", (t) => {
  const own =
    '<!--CrewSwap-->\n<package path="localmods\\crewswap\\FileList.xml"/>\n<package name="CrewSwap"/>';
  const other = '<!--Other--><package path="LocalMods/Other/filelist.xml"/>';
  const game = folderWith(t, { ...GAME, [CONFIG]: config(`${other}\n${own}`) });
  assert.match(crewswap("install", game).output, /already enabled/);
  crewswap("uninstall", game);
  assert.equal(read(game, CONFIG), config(other));
});

test("installing again replaces the old release whole, and leaves the config and its backup alone", (t) => {
  const game = folderWith(t, { ...GAME, [CONFIG]: config("") });
  crewswap("install", game);
  const fresh = contentsOf(game);
  write(game, {
    [SERVER_LUA]: "old",
    "LocalMods/CrewSwap/Lua/Autorun/stale.lua": "old",
    "LocalMods/CrewSwap/filelist.xml": '<contentpackage name="CrewSwap" modversion="0.0.1" />',
  });
  assert.match(crewswap("install", game).output, /replacing 0\.0\.1/);
  assert.deepEqual(contentsOf(game), fresh);
});

test("another mod in the same folder is never uninstalled, and install keeps it outside LocalMods", (t) => {
  const theirs = {
    "filelist.xml": '<contentpackage name="CrewSwap" modversion="0.9.0" />',
    "Lua/a.lua": "a",
  };
  const game = folderWith(t, { ...GAME, [CONFIG]: config(ENTRY) });
  write(path.join(game, "LocalMods/CrewSwap"), theirs);
  const before = contentsOf(game);
  assert.equal(crewswap("uninstall", game).status, 2);
  assert.deepEqual(contentsOf(game), before);
  assert.match(crewswap("install", game).output, /now in .*CrewSwap-replaced-1/);
  assert.deepEqual(contentsOf(path.join(game, "CrewSwap-replaced-1")), theirs);
  assert.ok(!existsSync(path.join(game, "LocalMods/CrewSwap/Lua/a.lua")));
});

for (const command of ["install", "uninstall"]) {
  test(`${command} removes a linked mod folder's link, and not what it leads to`, (t) => {
    const [game, source] = [folderWith(t, GAME), folderWith(t, { "work.ts": "mine" })];
    const link = path.join(game, "LocalMods/CrewSwap");
    mkdirSync(path.dirname(link));
    symlinkSync(source, link, "junction");
    assert.equal(crewswap(command, game).status, 0);
    assert.notEqual(lstatSync(link, { throwIfNoEntry: false })?.isSymbolicLink(), true);
    assert.deepEqual(contentsOf(source), { "work.ts": "mine" });
  });
}

test("install warns of a missing LuaCs and of enabled rivals, local or from the Workshop", (t) => {
  const workshop = folderWith(t, { "1/filelist.xml": '<contentpackage name="Multiplayer crew manager" />' });
  const entries = [path.join(workshop, "1"), "LocalMods\\Old", "LocalMods/Gone", "LocalMods/Broken"];
  const game = folderWith(t, {
    [VANILLA]: "",
    [CONFIG]: config(entries.map((folder) => `<package path="${folder}/filelist.xml"/>`).join("")),
    "LocalMods/Old/filelist.xml": '<contentpackage name="Crew Swap" />',
    "LocalMods/Broken/filelist.xml": "<",
    "LocalMods/Disabled/filelist.xml": '<contentpackage name="CREWSWAP" />',
  });
  const { status, output } = crewswap("install", game);
  assert.equal(status, 0);
  assert.deepEqual(output.match(/(?<=Warning: )(LuaCs is not|".*")/g), [
    "LuaCs is not",
    '"Multiplayer crew manager"',
    '"Crew Swap"',
  ]);
});

for (const given of [".", "Barotrauma.app"]) {
  test(`install finds a macOS game from "${given}", and writes a first config`, (t) => {
    const library = folderWith(t);
    const game = path.join(library, "Barotrauma.app/Contents/MacOS");
    write(game, GAME);
    assert.equal(crewswap("install", path.join(library, given)).status, 0);
    assert.ok(read(game, CONFIG).includes(ENTRY) && read(game, CONFIG).includes(VANILLA));
    assert.ok(existsSync(path.join(game, SERVER_LUA)));
  });
}

for (const [what, content, complaint] of [
  ["is cut short", "<config><contentpackages>", /not valid XML/],
  ["is empty", "", /not valid XML/],
  ["is UTF-16", Buffer.from("\ufeff<config />", "utf16le"), /not UTF-8/],
] as const) {
  test(`a config that ${what} is refused before anything changes`, (t) => {
    const game = folderWith(t, { ...GAME, [CONFIG]: content });
    const before = contentsOf(game);
    const { status, output } = crewswap("install", game);
    assert.equal(status, 2);
    assert.match(output, complaint);
    assert.deepEqual(contentsOf(game), before);
  });
}

test("a mistaken command line gets a message and status 2, with no stack trace", (t) => {
  const empty = folderWith(t);
  for (const [words, complaint] of [
    [[], /no command given\nusage:/],
    [["instal", empty], /no command "instal"/],
    [["install"], /usage: crewswap install <folder>/],
    [["install", "My", "Server"], /in quotes/],
    [["install", "--force", empty], /--force/],
    [["install", empty], /not a Barotrauma game or server folder/],
    [["selftest", path.join(empty, "nowhere")], /does not exist/],
  ] as const) {
    const { status, output } = crewswap(...words);
    assert.equal(status, 2, output);
    assert.match(output, complaint);
    assert.doesNotMatch(output, /\n\s+at /);
  }
  assert.deepEqual(filesIn(empty), []);
});

test("--version is the package's, and --help names every command and the size limit", () => {
  assert.deepEqual(crewswap("--version"), { status: 0, output: `${version()}\n` });
  assert.match(crewswap("--help").output, /install.*uninstall.*selftest.*inspect.*256 MB/s);
});
