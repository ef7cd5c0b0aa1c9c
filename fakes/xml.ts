import { Clr, Enumerable, plain, remove } from "./clr";

const ESCAPES = [
  ["&", "&amp;"],
  ["<", "&lt;"],
  [">", "&gt;"],
  ['"', "&quot;"],
  ["\n", "&#xA;"],
] as const;

// Plain searches throughout: NuGet's MoonSharp matches patterns on the low byte of a character.

function escape(text: string): string {
  let escaped = text;
  for (const [raw, entity] of ESCAPES) if (escaped.includes(raw)) escaped = escaped.split(raw).join(entity);
  return escaped;
}

function unescape(text: string): string {
  if (!text.includes("&")) return text;
  let raw = text.split("&#xD;").join("");
  for (const [character, entity] of [...ESCAPES].reverse()) raw = raw.split(entity).join(character);
  return raw;
}

function bare(text: string): string {
  return string.match(text, "[%w_.:-]+")[0] ?? "";
}

type Name = string | { readonly name: string };
const spelled = (name: Name): string => (typeof name === "string" ? name : name.name);

/** `System.Xml.Linq.XElement`. The tests also read the real server's saves with it. */
export class Xml extends Clr {
  readonly clr = ["System.Xml.Linq.XElement"];
  Parent: Xml | undefined;
  Value = "";
  readonly children: Xml[] = [];
  readonly order: string[] = [];
  readonly attributes: Record<string, string | undefined> = {};

  constructor(
    public name: string,
    attributes: readonly (readonly [string, string | number | boolean])[] = [],
  ) {
    super();
    for (const [key, value] of attributes) this.SetAttributeValue(key, `${value}`);
  }

  Element(name: Name): Xml | undefined {
    const wanted = spelled(name);
    return this.children.find((each) => each.name === wanted);
  }

  all(name: Name): Xml[] {
    return this.children.filter((each) => each.name === spelled(name));
  }

  Elements(name: Name): Enumerable {
    return new Enumerable(this.all(name));
  }

  descendants(found: Xml[] = []): Xml[] {
    for (const each of this.children) {
      found.push(each);
      each.descendants(found);
    }
    return found;
  }

  Attribute(name: Name): Clr | undefined {
    const value = this.attributes[spelled(name)];
    return value === undefined ? undefined : plain("System.Xml.Linq.XAttribute", { Value: value });
  }

  number(name: string): number {
    return tonumber(this.attributes[name] ?? "0") ?? 0;
  }

  flag(name: string): boolean {
    return string.lower(this.attributes[name] ?? "") === "true";
  }

  SetAttributeValue(name: Name, value: string | undefined): void {
    const key = spelled(name);
    if (value === undefined) remove(this.order, key);
    else if (this.attributes[key] === undefined) this.order.push(key);
    this.attributes[key] = value;
  }

  /** An element that already has a parent is copied. */
  Add(element: Xml | undefined): this {
    if (element === undefined) return this;
    const added = element.Parent === undefined ? element : element.copy();
    added.Parent = this;
    this.children.push(added);
    return this;
  }

  Remove(): void {
    if (this.Parent === undefined) throw "The parent is missing.";
    remove(this.Parent.children, this);
    this.Parent = undefined;
  }

  copy(): Xml {
    const copy = new Xml(this.name);
    copy.Value = this.Value;
    for (const key of this.order) copy.SetAttributeValue(key, this.attributes[key]);
    for (const each of this.children) copy.Add(each);
    return copy;
  }

  override toString(): string {
    let text = `<${this.name}`;
    for (const key of this.order) text += ` ${key}="${escape(this.attributes[key] ?? "")}"`;
    if (this.children.length === 0 && this.Value === "") return `${text} />`;
    return `${text}>${escape(this.Value)}${this.children.map((each) => each.toString()).join("\n")}</${this.name}>`;
  }
}

export function parseXml(text: string): Xml {
  const document = new Xml("");
  let open = document;
  // An attribute's value cannot hold `<`, and its writers escape `>`.
  const pieces = text.split("<");
  for (const index of $range(1, pieces.length - 1)) {
    const piece = pieces[index] ?? "";
    const end = piece.indexOf(">");
    const first = piece.substring(0, 1);
    if (end < 0) throw "Unexpected end of file has occurred.";
    if (first === "?" || first === "!") continue;
    if (first === "/") {
      if (open.Parent === undefined || bare(piece.substring(1, end)) !== open.name)
        throw "Unexpected end tag.";
      open = open.Parent;
      continue;
    }
    const parts = piece.substring(0, end).split('"');
    const element = new Xml(bare(parts[0] ?? ""));
    parts[0] = (parts[0] ?? "").substring(element.name.length);
    for (const at of $range(0, parts.length - 2, 2))
      element.SetAttributeValue(bare(parts[at] ?? ""), unescape(parts[at + 1] ?? ""));
    open.Add(element);
    if (piece.substring(end - 1, end) === "/") continue;
    const content = piece.substring(end + 1);
    if ((pieces[index + 1] ?? "").startsWith("/")) element.Value = unescape(content);
    open = element;
  }
  const root = document.children[0];
  if (root === undefined) throw "Root element is missing.";
  if (open !== document) throw "Unexpected end of file has occurred.";
  root.Remove();
  return root;
}

export function xmlStatics(): Record<"XElement" | "XName", Clr> {
  return {
    XElement: plain("System.Xml.Linq.XElement", {
      __new({ name }: { name: string }) {
        return new Xml(name);
      },
      Parse(text: string) {
        return parseXml(text);
      },
    }),
    XName: plain("System.Xml.Linq.XName", {
      Get(name: string) {
        return plain("System.Xml.Linq.XName", { name });
      },
    }),
  };
}
