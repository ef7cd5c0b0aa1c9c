import path from "node:path";
import { isRival } from "../../src/core/rivals.ts";
import { printable } from "../printable.ts";
import { Refusal, version } from "../project.ts";
import { findLuaCs, LUACS } from "../server/luacs.ts";
import { FILE_LIST } from "../shipped.ts";
import { findGameFolder } from "./game-folder.ts";
import { copyMod, modFolderIn, occupantOf, packageAttribute } from "./mod-folder.ts";
import { PlayerConfig } from "./player-config.ts";
import { recover, replaceMod } from "./replace-mod.ts";

function save(config: PlayerConfig, change: string): void {
  if (!config.isChanged()) return;
  const backup = config.save();
  const note = backup === undefined ? "which is new" : `backed up as ${path.basename(backup)}`;
  console.log(`${change} CrewSwap in ${config.file}, ${note}.`);
}

function lackOfLuaCs(game: string, enabled: readonly string[]): string | undefined {
  const luaCs = findLuaCs(game, "DedicatedServer");
  if (typeof luaCs === "string") return luaCs;
  // The patch runs whether or not its package is enabled. The game loads a plugin only from one that is.
  if (luaCs.kind === "patch" || enabled.some((name) => name.toLowerCase() === LUACS.toLowerCase()))
    return undefined;
  return `LuaCs is not enabled. Enable the mod ${LUACS}, which is in ${luaCs.package ?? ""}.`;
}

function warnings(game: string, config: PlayerConfig): string[] {
  const enabled = config
    .otherPackages()
    .map(
      ({ fileList, name }) =>
        (fileList === undefined ? undefined : packageAttribute(fileList, "name")) ?? name,
    );
  const lack = lackOfLuaCs(game, enabled);
  return [
    ...(lack === undefined ? [] : [`CrewSwap cannot run here yet. ${lack}`]),
    ...enabled
      .filter((name) => isRival(name.toLowerCase()))
      .map(
        (name) =>
          `"${printable(name)}" is enabled and also switches crew. CrewSwap stays off until you disable it.`,
      ),
  ];
}

/** Has `make` create the mod's folder, puts that in `LocalMods` and enables it: all of this, or none. */
export function installBy(given: string, verb: string, make: (folder: string) => void): void {
  const game = findGameFolder(given);
  const folder = modFolderIn(game);
  recover(game);
  const config = new PlayerConfig(game);
  config.enable();
  const old =
    occupantOf(folder) === "ours" ? packageAttribute(path.join(folder, FILE_LIST), "modversion") : undefined;
  replaceMod(game, make, () => save(config, "Enabled"));
  if (!config.isChanged()) console.log(`CrewSwap is already enabled in ${config.file}.`);
  console.log(
    `${verb} CrewSwap ${version()} in ${folder}${old === undefined ? "" : `, replacing ${printable(old)}`}.`,
  );
  const found = warnings(game, config);
  for (const warning of found) console.error(`Warning: ${warning}`);
  if (found.length === 0) console.log("Start or host a server, and type !swap status in its chat.");
}

export function install(given: string): number {
  installBy(given, "Installed", copyMod);
  return 0;
}

export function uninstall(given: string): number {
  const game = findGameFolder(given);
  recover(game);
  const occupant = occupantOf(modFolderIn(game));
  if (occupant === "other")
    throw new Refusal(`${modFolderIn(game)} holds something other than this mod, so nothing was changed`);
  const config = new PlayerConfig(game);
  config.disable();
  if (occupant === "nothing" && !config.isChanged()) {
    console.log(`CrewSwap is not installed in ${game}.`);
    return 0;
  }
  replaceMod(
    game,
    () => undefined,
    () => save(config, "Disabled"),
  );
  console.log(`Removed CrewSwap from ${game}. Saves and the mod's settings are untouched.`);
  return 0;
}
