import path from "node:path";
import { isRival } from "../../src/core/rivals";
import { inert } from "../inert";
import { Refusal, version } from "../project";
import { hasLuaCs } from "../server/throwaway";
import { FILE_LIST } from "../shipped";
import { findGameFolder } from "./game-folder";
import { copyMod, modFolderIn, occupantOf, packageAttribute, removeModFolder } from "./mod-folder";
import { PlayerConfig } from "./player-config";

function save(config: PlayerConfig, change: string): void {
  const backup = config.save();
  const note = backup === undefined ? "which is new" : `backed up as ${path.basename(backup)}`;
  console.log(`${change} it in ${config.file}, ${note}.`);
}

function warnings(game: string, config: PlayerConfig): string[] {
  const rivals = config
    .otherPackages()
    .map((fileList) => packageAttribute(fileList, "name") ?? "")
    .filter((name) => isRival(name.toLowerCase()));
  return [
    ...(hasLuaCs(game) ? [] : ["LuaCs is not installed in this folder. CrewSwap does nothing until it is."]),
    ...rivals.map(
      (name) =>
        `"${inert(name)}" is enabled and also switches crew. CrewSwap stays off until you disable it.`,
    ),
  ];
}

/** Has `place` put the mod in `LocalMods`, and enables it. A broken config is refused before anything changes. */
export function installBy(given: string, place: (game: string) => void): void {
  const game = findGameFolder(given);
  const config = new PlayerConfig(game);
  config.enable();
  place(game);
  if (config.isChanged()) save(config, "Enabled");
  else console.log(`It is already enabled in ${config.file}.`);
  for (const warning of warnings(game, config)) console.error(`Warning: ${warning}`);
}

export function install(given: string): number {
  installBy(given, (game) => {
    const folder = modFolderIn(game);
    const old =
      occupantOf(game) === "ours" ? packageAttribute(path.join(folder, FILE_LIST), "modversion") : undefined;
    copyMod(game);
    const replacing = old === undefined ? "" : `, replacing ${inert(old)}`;
    console.log(`Installed CrewSwap ${version()} in ${folder}${replacing}.`);
  });
  return 0;
}

export function uninstall(given: string): number {
  const game = findGameFolder(given);
  const occupant = occupantOf(game);
  if (occupant === "other")
    throw new Refusal(`${modFolderIn(game)} holds something other than this mod, so nothing was changed`);
  const config = new PlayerConfig(game);
  config.disable();
  if (occupant === "nothing" && !config.isChanged()) {
    console.log(`CrewSwap is not installed in ${game}.`);
    return 0;
  }
  if (config.isChanged()) save(config, "Disabled");
  removeModFolder(game);
  console.log(`Removed CrewSwap from ${game}. Saves and the mod's settings are untouched.`);
  return 0;
}
