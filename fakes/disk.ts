import { Clr } from "./clr";

export const SAVE_FOLDER = "/saves";
export const MOD_FOLDER = "mod/CrewSwap";

const shipped = new LuaMap<string, string>();

/** A file of the real disk, by its path from the repository's root. */
export function readReal(path: string): string {
  const known = shipped.get(path);
  if (known !== undefined) return known;
  const [file] = io.open(path, "r");
  if (file === undefined) throw `Could not find file '${path}'.`;
  const text = file.read("*a") ?? "";
  file.close();
  shipped.set(path, text);
  return text;
}

/** LuaCs's `File`, over a save folder that is kept in memory. */
export class Disk extends Clr {
  readonly clr = ["File"];
  readonly files = new LuaMap<string, string>();
  readOnly = false;
  full = false;

  private demandWritable(path: string): void {
    if (!path.startsWith(`${SAVE_FOLDER}/`)) throw `File access to "${path}" not allowed.`;
    if (this.readOnly) throw `Access to the path '${path}' is denied.`;
  }

  Exists(path: string): boolean {
    return this.files.has(path);
  }

  /** `File.ReadAllText` drops a byte order mark. */
  Read(path: string): string {
    const text = path.startsWith(MOD_FOLDER) ? readReal(path) : this.files.get(path);
    if (text === undefined) throw `Could not find file '${path}'.`;
    return text.startsWith("\ufeff") ? text.substring("\ufeff".length) : text;
  }

  Write(path: string, text: string): void {
    this.demandWritable(path);
    // A file is made, or emptied, before anything is written to it.
    this.files.set(path, this.full ? "" : text);
    if (this.full) throw `No space left on device : '${path}'`;
  }

  Move(from: string, to: string): void {
    this.demandWritable(to);
    this.files.set(to, this.files.get(from) ?? this.Read(from));
    this.Delete(from);
  }

  Delete(path: string): void {
    this.demandWritable(path);
    this.files.delete(path);
  }

  DirectoryExists(): boolean {
    return true;
  }

  GetFiles(folder: string): string[] {
    const paths: string[] = [];
    for (const [path] of this.files) if (path.startsWith(`${folder}/`)) paths.push(path);
    return paths.sort();
  }

  CreateDirectory(): boolean {
    return true;
  }
}
