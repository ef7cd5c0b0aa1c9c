import assert from "node:assert/strict";
import { existsSync, lstatSync, mkdirSync, readdirSync, symlinkSync } from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { isDeepStrictEqual } from "node:util";
import { filesIn, MOD, version } from "../../tools/project.ts";
import { contentsOf, crewswap, crewswapWith, folderWith, GAME, read, write } from "./harness.ts";

const VANILLA = "Content/ContentPackages/Vanilla.xml";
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
  const own = [
    '<!--CrewSwap-->\n<package path="localmods\\crewswap\\FileList.xml"/>',
    '<package name="CrewSwap"/>',
    '<package name="CrewSwap" path="gone" />',
  ];
  const other = '<!--Other--><package path="LocalMods/Other/filelist.xml"/>';
  for (const entry of own) {
    const game = folderWith(t, { ...GAME, [CONFIG]: config(`${other}\n${entry}`) });
    assert.match(crewswap("install", game).output, /already enabled/);
    crewswap("uninstall", game);
    assert.equal(read(game, CONFIG), config(other));
  }
});

test("an entry for the mod that the game cannot follow is corrected in its place, and uninstall removes it", (t) => {
  const game = folderWith(t, GAME);
  const other = '<package path="MyLocalMods/CrewSwap/filelist.xml"/>';
  crewswap("install", game);
  symlinkSync(path.join(game, "LocalMods"), path.join(game, "mods"), "junction");
  for (const given of [
    path.join(game, "LocalMods/CrewSwap/filelist.xml"),
    "./LocalMods/CrewSwap/filelist.xml",
    "LocalMods/Other/../CrewSwap/filelist.xml",
    "C:\\Old Server\\LocalMods\\CrewSwap\\filelist.xml",
    "LocalMods/CrewSwap",
    "mods/CrewSwap/filelist.xml",
  ]) {
    const before = { [CONFIG]: config(`<package path="${given}"/>${other}${ENTRY}`) };
    write(game, before);
    assert.equal(crewswap("uninstall", game).status, 0);
    assert.equal(read(game, CONFIG), config(other), given);
    crewswap("install", game);
    write(game, before);
    assert.doesNotMatch(crewswap("install", game).output, /Warning/);
    assert.equal(read(game, CONFIG), config(ENTRY + other), given);
  }
});

test("installing the same release again leaves no trace", (t) => {
  const game = folderWith(t, { ...GAME, [CONFIG]: config("") });
  crewswap("install", game);
  const fresh = contentsOf(game);
  assert.equal(crewswap("install", game).status, 0);
  assert.deepEqual(contentsOf(game), fresh);
  assert.deepEqual(readdirSync(path.join(game, "LocalMods")), ["CrewSwap"]);
});

const OLD_RELEASE = {
  [SERVER_LUA]: "old",
  "LocalMods/CrewSwap/filelist.xml": '<contentpackage name="CrewSwap" modversion="0.0.1" />',
};
for (const command of ["install", "uninstall"])
  for (const [what, files, notice] of [
    [
      "a file that the user added",
      { "LocalMods/CrewSwap/Lua/Autorun/mine.lua": "mine" },
      /\(Lua\/Autorun\/mine\.lua\)/,
    ],
    ["an edited text", { "LocalMods/CrewSwap/Texts/English.xml": "mine" }, /an edited one/],
    ["an older release", OLD_RELEASE, /another release/],
  ] as const) {
    test(`${command} keeps a mod folder with ${what} outside LocalMods, and says so`, (t) => {
      const game = folderWith(t, GAME);
      const folder = path.join(game, "LocalMods/CrewSwap");
      crewswap("install", game);
      const fresh = contentsOf(folder);
      write(game, files);
      const before = contentsOf(folder);
      const { output } = crewswap(command, game);
      assert.match(output, notice);
      assert.match(output, /now in .*CrewSwap-replaced-1/);
      assert.deepEqual(contentsOf(path.join(game, "CrewSwap-replaced-1")), before);
      assert.deepEqual(existsSync(folder) && contentsOf(folder), command === "install" && fresh);
    });
  }

/** Has the Nth call that changes the disk do `mishap` instead. */
function atWrite(nth: number, mishap: string): string {
  return `
    import fs from "node:fs";
    import { syncBuiltinESMExports } from "node:module";
    let calls = 0;
    for (const name of ["mkdirSync", "writeFileSync", "writeSync", "ftruncateSync", "renameSync", "rmSync"]) {
      const real = fs[name];
      fs[name] = (...given) => {
        if (given[0] === 1 || given[0] === 2 || ++calls !== ${nth}) return real(...given);
        console.log("mishap");
        ${mishap};
      };
    }
    syncBuiltinESMExports();`;
}

for (const [what, mishap] of [
  ["a full disk", 'throw Object.assign(new Error("no space"), { code: "ENOSPC", syscall: name })'],
  ["a kill", 'process.kill(process.pid, "SIGKILL")'],
] as const) {
  test(`${what} at any write of an upgrade loses nothing, and the next run finishes it`, (t) => {
    const template = folderWith(t, GAME);
    crewswap("install", template);
    const modIn = (game: string, folder = "LocalMods/CrewSwap"): unknown =>
      existsSync(path.join(game, folder)) && contentsOf(path.join(game, folder));
    const fresh = modIn(template);
    write(template, { ...OLD_RELEASE, [CONFIG]: config("") });
    const [before, old] = [contentsOf(template), modIn(template)];
    let nth = 1;
    for (; ; nth += 1) {
      const game = folderWith(t, before);
      const { status, output } = crewswapWith(atWrite(nth, mishap), "install", game);
      if (status === 0 && !output.includes("mishap")) break;
      if (status === 2) {
        assert.match(output, /Nothing was changed. The disk is full/);
        assert.deepEqual(contentsOf(game), before);
      } else
        assert.ok(
          [old, fresh, false].some((whole) => isDeepStrictEqual(modIn(game), whole)),
          output,
        );
      assert.ok([config(""), config(ENTRY)].includes(read(game, CONFIG).trimEnd()));
      assert.equal(crewswap("install", game).status, 0);
      assert.deepEqual([modIn(game), modIn(game, "CrewSwap-replaced-1")], [fresh, old]);
      assert.deepEqual(readdirSync(path.join(game, "LocalMods")), ["CrewSwap"]);
    }
    assert.ok(nth > 20, `only ${nth} writes`);
  });
}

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
  assert.deepEqual(output.match(/LuaCs is not|(?<=Warning: )".*"/g), [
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
  ["is cut short", "<config><contentpackages>", /not valid XML: line 1.*\nCorrect it.*backup/],
  ["is empty", "", /is empty.\nPut a backup in its place, or delete it/],
  ["is all zeros", Buffer.alloc(99), /is empty.\nPut a backup/],
  ["is blank", "\ufeff\r\n", /is empty\n.*delete it/],
  ["is UTF-16 with no mark", Buffer.from("<config />", "utf16le"), /save it with the encoding UTF-8/],
  [
    "is in a Windows code page",
    Buffer.from('<config name="é" />', "latin1"),
    /save it with the encoding UTF-8/,
  ],
  ["is UTF-16", Buffer.from("\ufeff<config />", "utf16le"), /not UTF-8.*\n.*save it with the encoding UTF-8/],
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
  assert.match(crewswap("--help").output, /install.*uninstall.*selftest.*inspect.*64 MB/s);
});
