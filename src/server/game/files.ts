import { nameOf } from "../../core/paths";

/** A reader never sees half of the file: it is the old one until the move. */
export function writeWhole(path: string, text: string): void {
  File.Write(`${path}.tmp`, text);
  File.Move(`${path}.tmp`, path);
}

export function moveIfThere(from: string, to: string): void {
  if (File.Exists(from)) File.Move(from, to);
}

export function deleteIfThere(path: string): void {
  if (File.Exists(path)) File.Delete(path);
}

/** The first number for which `pathOf` gives a file that does not exist. */
export function freeNumber(pathOf: (number: number) => string): number {
  let number = 1;
  while (File.Exists(pathOf(number))) number += 1;
  return number;
}

export function freeName(start: string): string {
  return `${start}${freeNumber((number) => `${start}${number}`)}`;
}

/** LuaCs lets Lua write under the save folder, but the game also lists campaigns in other folders. */
export function isInReach(path: string): boolean {
  return pcall(File.CreateDirectory, path.substring(0, path.length - nameOf(path).length))[0];
}
