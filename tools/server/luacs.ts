import { existsSync, readdirSync, readFileSync } from "node:fs";
import { homedir } from "node:os";
import path from "node:path";
import { FILE_LIST, readFileList } from "../shipped.ts";
import { attributeOf, childOf } from "../xml.ts";

export const LUACS = "LuaCsForBarotrauma";
const WORKSHOP_ITEM = "2559634234";
const RELEASES = "https://github.com/evilfactory/LuaCsForBarotrauma/releases/tag/latest";

export type Program = "DedicatedServer" | "Barotrauma";

/** Up to game 1.13, LuaCs is a patch that replaces the game's programs. In 1.15 it is a package with a plugin. */
export interface LuaCs {
  readonly kind: "patch" | "plugin";
  /** The folder of its package. The older patch has its Lua in the game's folder instead. */
  readonly package: string | undefined;
}

/** `ContentPackage.WorkshopModsDir`, which `savepath` does not move. */
function workshopFolder(): string {
  const { LOCALAPPDATA = "", XDG_DATA_HOME = "" } = process.env;
  const onLinux = path.isAbsolute(XDG_DATA_HOME) ? XDG_DATA_HOME : path.join(homedir(), ".local/share");
  const elsewhere: Record<string, string> = {
    win32: LOCALAPPDATA,
    darwin: path.join(homedir(), "Library/Application Support"),
  };
  const data = elsewhere[process.platform] ?? onLinux;
  return path.join(data, "Daedalic Entertainment GmbH/Barotrauma/WorkshopMods/Installed");
}

/** In the order of `LuaCsSetup.GetLuaCsPackage`, which goes by the name and not by the folder. */
function packagesOf(game: string): (LuaCs & { readonly package: string })[] {
  return [path.join(game, "LocalMods"), workshopFolder()]
    .flatMap((within) =>
      (existsSync(within) ? readdirSync(within) : []).map((name) => path.join(within, name)),
    )
    .flatMap((folder) => {
      const list = readFileList(path.join(folder, FILE_LIST));
      const isLuaCs =
        attributeOf(list, "name")?.toLowerCase() === LUACS.toLowerCase() ||
        attributeOf(list, "steamworkshopid") === WORKSHOP_ITEM;
      const kind = childOf(list, "PluginInfo") === undefined ? "patch" : "plugin";
      return isLuaCs ? [{ kind, package: folder }] : [];
    });
}

/** An update of the game puts its own programs back and leaves LuaCs's other files, so only a program can tell. */
function refersTo(game: string, program: Program, name: string): boolean {
  const file = path.join(game, `${program}.dll`);
  return existsSync(file) && readFileSync(file).includes(name);
}

/** The LuaCs that this program of the game would run, or else why it has none and what to do. */
export function findLuaCs(game: string, program: Program): LuaCs | string {
  const packages = packagesOf(game);
  const [patch, plugin] = (["patch", "plugin"] as const).map((wanted) =>
    packages.find(({ kind }) => kind === wanted),
  );
  const isPatched = (each: Program): boolean => refersTo(game, each, "MoonSharp.Interpreter");
  const side = existsSync(path.join(game, "Barotrauma.dll")) ? "client" : "server";
  const advice = `Unpack LuaCs's ${side} patch into ${game}, replacing files. It is at ${RELEASES}`;
  if (isPatched(program)) {
    if (patch !== undefined) return patch;
    if (existsSync(path.join(game, "Lua/LuaSetup.lua"))) return { kind: "patch", package: undefined };
    return `LuaCs is only half installed: its package, LocalMods/${LUACS}, is missing. ${advice}`;
  }
  if (refersTo(game, program, "IBarotraumaPlugin"))
    return (
      plugin ??
      `LuaCs is not installed. This version of the game needs LuaCs's plugin package, ${LUACS}, among its mods.`
    );
  if (program === "DedicatedServer" && isPatched("Barotrauma"))
    return `LuaCs is installed for the game's client only, and not for the server that it starts. ${advice}`;
  if (existsSync(path.join(game, "MoonSharp.Interpreter.dll")))
    return `LuaCs's files are here, but ${program}.dll is the game's own, as it is after every update of the game. ${advice}`;
  if (plugin !== undefined)
    return `The LuaCs in ${plugin.package} is a plugin, and this game is too old to load one. ${advice}`;
  if (patch !== undefined)
    return `LuaCs is here only as a mod, in ${patch.package}, and ${program}.dll does not load it. ${advice}`;
  return `LuaCs is not installed. ${advice}`;
}
