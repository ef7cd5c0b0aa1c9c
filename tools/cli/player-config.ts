import { isUtf8 } from "node:buffer";
import { existsSync, rmSync } from "node:fs";
import path from "node:path";
import { Refusal } from "../project.ts";
import { readLimited } from "../read-limited.ts";
import { MOD_NAME } from "../shipped.ts";
import { childOf, childrenOf, parseXml } from "../xml.ts";
import type { Element } from "../xml.ts";
import { XML_LIMITS } from "../xml-limits.ts";
import { freeName, VANILLA } from "./game-folder.ts";
import { entryOf, OWN_PATH } from "./package-entry.ts";
import type { Entry } from "./package-entry.ts";
import { create, overwriteXml } from "./whole-writes.ts";
import { replaced, withChild, without } from "./xml-edit.ts";

const BOM = "\ufeff";
const ENTRY = `<package path="${OWN_PATH}" />`;
/** `GameSettings.SaveCurrentConfig` writes each package's name before it. */
const CAPTION = `<!--${MOD_NAME}-->`;
/** `GameSettings.Config.FromElement` fills in every other setting. */
const EMPTY = `<?xml version="1.0" encoding="utf-8"?>
<config>
  <contentpackages>
    <corepackage path="${VANILLA}" />
    <regularpackages />
  </contentpackages>
</config>
`;
const SAVE_AS_UTF8 =
  'Open it in a text editor, save it with the encoding UTF-8, and run this again. If its first line names an encoding, make that "utf-8" too.';
const START_AGAIN =
  "Put a backup in its place, or delete it to start from the game's default settings with no other mod enabled. Then run this again.";

/** A folder's `config_player.xml`. Changes stay in memory until `save`. */
export class PlayerConfig {
  readonly file: string;
  private readonly bytes: Buffer;
  private readonly original: string;
  private text: string;
  private readonly folder: string;

  constructor(folder: string) {
    this.folder = folder;
    this.file = path.join(folder, "config_player.xml");
    this.bytes = existsSync(this.file) ? readLimited(this.file, XML_LIMITS.megabytes) : Buffer.from(EMPTY);
    // A crash leaves a file of zeros, and UTF-16 has a zero in each Latin letter.
    if (this.bytes.every((byte) => byte === 0)) throw new Refusal(`${this.file} is empty.\n${START_AGAIN}`);
    if (!isUtf8(this.bytes) || this.bytes.includes(0))
      throw new Refusal(`${this.file} is not UTF-8 text.\n${SAVE_AS_UTF8}`);
    this.text = this.original = new TextDecoder().decode(this.bytes);
    try {
      parseXml(this.bytes, this.file);
    } catch (error) {
      throw error instanceof Refusal
        ? new Refusal(`${error.message}\nCorrect it if you can. Otherwise: ${START_AGAIN}`)
        : error;
    }
  }

  private parse(): {
    root: Element;
    packages?: Element;
    regular?: Element;
    entries: (Entry & { element: Element })[];
  } {
    const root = parseXml(Buffer.from(BOM + this.text), this.file);
    const packages = childOf(root, "contentpackages");
    const regular = childOf(packages, "regularpackages");
    const entries = childrenOf(regular, "package").map((element) => ({
      ...entryOf(element, this.folder),
      element,
    }));
    return { root, packages, regular, entries };
  }

  otherPackages(): Extract<Entry, { kind: "other" }>[] {
    return this.parse().entries.filter((entry) => entry.kind === "other");
  }

  /** Leaves one entry that the game can follow, in the place of the first, which is the mod's place in the load order. */
  enable(): void {
    const { root, packages, regular, entries } = this.parse();
    const [first, ...spare] = entries.filter(({ kind }) => kind !== "other");
    for (const { element } of spare.reverse()) this.text = without(this.text, element, CAPTION);
    if (first?.kind === "misspelt") this.text = replaced(this.text, first.element, ENTRY);
    if (first !== undefined) return;
    const list = `<regularpackages>${ENTRY}</regularpackages>`;
    const all = `<contentpackages><corepackage path="${VANILLA}" />${list}</contentpackages>`;
    if (regular !== undefined) this.text = withChild(this.text, regular, ENTRY);
    else if (packages !== undefined) this.text = withChild(this.text, packages, list);
    else this.text = withChild(this.text, root, all);
  }

  disable(): void {
    for (const { kind, element } of this.parse().entries.reverse())
      if (kind !== "other") this.text = without(this.text, element, CAPTION);
  }

  isChanged(): boolean {
    return this.text !== this.original;
  }

  /** Returns the backup, if there was a file to back up. */
  save(): string | undefined {
    this.parse();
    const bytes = Buffer.from((this.bytes.toString().startsWith(BOM) ? BOM : "") + this.text);
    if (!existsSync(this.file)) {
      create(this.file, bytes);
      return undefined;
    }
    const backup = freeName((number) => `${this.file}.crewswap-${number}.bak`);
    create(backup, this.bytes);
    try {
      overwriteXml(this.file, bytes);
    } catch (error) {
      if (readLimited(this.file, XML_LIMITS.megabytes).equals(this.bytes)) rmSync(backup);
      throw error;
    }
    return backup;
  }
}
