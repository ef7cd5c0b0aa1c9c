import { existsSync } from "node:fs";
import path from "node:path";
import { Refusal } from "../project.ts";

export const VANILLA = "Content/ContentPackages/Vanilla.xml";

/** On macOS the game is inside its application bundle, and the user may name the bundle or its folder. */
const LAYOUTS = [".", "Contents/MacOS", "Barotrauma.app/Contents/MacOS"];

/** The folder in which the game or server runs, and looks for `LocalMods` and `config_player.xml`. */
export function findGameFolder(given: string): string {
  if (!existsSync(given)) throw new Refusal(`${given} does not exist`);
  const folder = LAYOUTS.map((layout) => path.join(given, layout)).find((each) =>
    existsSync(path.join(each, VANILLA)),
  );
  if (folder === undefined)
    throw new Refusal(
      `${given} is not a Barotrauma game or server folder: it has no ${VANILLA}.\n` +
        "Give the folder that holds Content and DedicatedServer.dll. Steam opens it with Manage > Browse local files.",
    );
  return folder;
}

/** The first of `name(1)`, `name(2)`, … that is free, so that no backup replaces an earlier one. */
export function freeName(name: (number: number) => string): string {
  let number = 1;
  while (existsSync(name(number))) number += 1;
  return name(number);
}
