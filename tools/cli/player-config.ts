import { isUtf8 } from "node:buffer";
import { copyFileSync, existsSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { Refusal } from "../project";
import { FILE_LIST, MOD_NAME } from "../shipped";
import { attributeOf, childOf, childrenOf, parseXml } from "../xml";
import type { Element, Node } from "../xml";
import { freeName, VANILLA } from "./game-folder";
import { withChild, without } from "./xml-edit";

const BOM = "\ufeff";
const OWN_PATH = `LocalMods/${MOD_NAME}/${FILE_LIST}`;
const ENTRY = `<package path="${OWN_PATH}" />`;
/** `GameSettings.Config.FromElement` fills in every other setting. */
const EMPTY = `<?xml version="1.0" encoding="utf-8"?>
<config>
  <contentpackages>
    <corepackage path="${VANILLA}" />
    <regularpackages />
  </contentpackages>
</config>
`;

function pathOf(entry: Element): string {
  return (attributeOf(entry, "path") ?? "").replaceAll("\\", "/");
}

/** `ContentPackageManager.Init` finds a package by its path in any letter case, and else by its name. */
function isOwn(entry: Element): boolean {
  const [given, own] =
    pathOf(entry) === "" ? [attributeOf(entry, "name"), MOD_NAME] : [pathOf(entry), OWN_PATH];
  return given?.toLowerCase() === own.toLowerCase();
}

/** `GameSettings.SaveCurrentConfig` writes each package's name as a comment before it. */
function captionOf(entry: Element): Node | undefined {
  const before = entry.previousSibling;
  const node = before?.nodeValue?.trim() === "" ? before.previousSibling : before;
  return node?.nodeType === entry.COMMENT_NODE && node.nodeValue === MOD_NAME ? node : undefined;
}

/** A folder's `config_player.xml`. Changes stay in memory until `save`. */
export class PlayerConfig {
  readonly file: string;
  private readonly bom: string;
  private readonly original: string;
  private text: string;

  constructor(folder: string) {
    this.file = path.join(folder, "config_player.xml");
    const bytes = existsSync(this.file) ? readFileSync(this.file) : Buffer.from(EMPTY);
    if (!isUtf8(bytes)) throw new Refusal(`${this.file} is not UTF-8 text`);
    const whole = bytes.toString();
    this.bom = whole.startsWith(BOM) ? BOM : "";
    this.text = this.original = whole.slice(this.bom.length);
  }

  private parse(): { root: Element; packages?: Element; regular?: Element; entries: Element[] } {
    const root = parseXml(Buffer.from(this.text), this.file);
    const packages = childOf(root, "contentpackages");
    const regular = childOf(packages, "regularpackages");
    return { root, packages, regular, entries: childrenOf(regular, "package") };
  }

  /** The file lists of the other enabled packages. */
  otherPackages(): string[] {
    const others = this.parse().entries.filter((entry) => !isOwn(entry));
    return others.map((entry) => path.resolve(path.dirname(this.file), pathOf(entry)));
  }

  enable(): void {
    const { root, packages, regular, entries } = this.parse();
    if (entries.some(isOwn)) return;
    const list = `<regularpackages>${ENTRY}</regularpackages>`;
    const all = `<contentpackages><corepackage path="${VANILLA}" />${list}</contentpackages>`;
    if (regular !== undefined) this.text = withChild(this.text, regular, ENTRY);
    else if (packages !== undefined) this.text = withChild(this.text, packages, list);
    else this.text = withChild(this.text, root, all);
  }

  disable(): void {
    for (const entry of this.parse().entries.filter(isOwn).reverse())
      this.text = without(this.text, captionOf(entry) ?? entry, entry);
  }

  isChanged(): boolean {
    return this.text !== this.original;
  }

  /** Returns the backup, if there was a file to back up. Writing in place keeps a link, an owner and a mount. */
  save(): string | undefined {
    this.parse();
    const backup = existsSync(this.file) ? freeName((n) => `${this.file}.crewswap-${n}.bak`) : undefined;
    if (backup !== undefined) copyFileSync(this.file, backup);
    writeFileSync(this.file, this.bom + this.text);
    return backup;
  }
}
