import assert from "node:assert/strict";
import { test } from "node:test";
import { crewswapIn, folderWith, homeAt, WORKSHOP } from "./harness.ts";
import type { Files } from "./harness.ts";

const UNPATCHED = {
  "Content/ContentPackages/Vanilla.xml": "",
  DedicatedServer: "",
  "DedicatedServer.exe": "",
  "DedicatedServer.dll": "the game's own",
};
const PATCHED = { "DedicatedServer.dll": "MoonSharp.Interpreter", "MoonSharp.Interpreter.dll": "" };
const WITH_PLUGINS = { "DedicatedServer.dll": "IBarotraumaPlugin" };
const PACKAGE = {
  "LocalMods/LuaCsForBarotrauma/filelist.xml": '<contentpackage name="LuaCsForBarotrauma" />',
};
const PLUGIN = {
  "LocalMods/Any name/filelist.xml":
    '<ContentPackage name="LuaCsForBarotrauma"><PluginInfo /></ContentPackage>',
};
const ENABLED = {
  "config_player.xml": `<config><contentpackages><regularpackages>
<package path="LocalMods/Any name/filelist.xml" /></regularpackages></contentpackages></config>`,
};
const SUBSCRIBED = {
  [`${WORKSHOP}/2559634234/filelist.xml`]:
    '<contentpackage name="Lua For Barotrauma" steamworkshopid="2559634234" />',
};

const WORKING: [string, Files, Files?][] = [
  ["the patch with its package", { ...PATCHED, ...PACKAGE }],
  ["the patch with its package from the Workshop", PATCHED, SUBSCRIBED],
  ["the older patch, which has no package", { ...PATCHED, "Lua/LuaSetup.lua": "" }],
  [
    "an enabled plugin, beside what is left of a patch",
    { ...PATCHED, ...PACKAGE, ...WITH_PLUGINS, ...PLUGIN, ...ENABLED },
  ],
];
for (const [what, files, home] of WORKING) {
  test(`install is content with ${what}`, (t) => {
    const game = folderWith(t, { ...UNPATCHED, ...files });
    const { output } = crewswapIn(homeAt(folderWith(t, home)), "install", game);
    assert.doesNotMatch(output, /Warning/);
    assert.match(output, /Start or host a server/);
  });
}

const LACKING: [string, RegExp, Files, Files?][] = [
  ["no LuaCs", /LuaCs is not installed\. Unpack LuaCs's server patch/, {}],
  ["only the Workshop item", /only as a mod, in .*2559634234/, {}, SUBSCRIBED],
  [
    "LuaCs for the client only",
    /client only.*client patch/,
    { "Barotrauma.dll": "MoonSharp.Interpreter" },
    SUBSCRIBED,
  ],
  ["a patch that an update undid", /after every update/, { "MoonSharp.Interpreter.dll": "", ...PACKAGE }],
  ["a patch without its package", /half installed/, PATCHED],
  ["a plugin in a game without plugins", /too old/, PLUGIN],
  [
    "a patch in a game with plugins",
    /needs LuaCs's plugin package/,
    { ...PATCHED, ...PACKAGE, ...WITH_PLUGINS },
  ],
];
for (const [what, cause, files, home] of LACKING) {
  test(`with ${what}, install warns and selftest refuses, and both name the cause`, (t) => {
    const [game, env] = [folderWith(t, { ...UNPATCHED, ...files }), homeAt(folderWith(t, home))];
    const [installed, tested] = [crewswapIn(env, "install", game), crewswapIn(env, "selftest", game)];
    assert.deepEqual([installed.status, tested.status], [0, 2]);
    assert.match(installed.output, cause);
    assert.match(tested.output, cause);
  });
}

test("install warns of a plugin that is not enabled", (t) => {
  const game = folderWith(t, { ...UNPATCHED, ...WITH_PLUGINS, ...PLUGIN });
  assert.match(crewswapIn(homeAt(game), "install", game).output, /Warning: .*not enabled.*Any name/);
});
