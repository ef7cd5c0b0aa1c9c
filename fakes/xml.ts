import { Clr, Enumerable, plain, remove } from "./clr";

const ESCAPES = [
  ["&", "&amp;"],
  ["<", "&lt;"],
  [">", "&gt;"],
  ['"', "&quot;"],
  ["\n", "&#xA;"],
] as const;

// Plain searches throughout: NuGet's MoonSharp matches patterns on the low byte of a character.

/** Positions count from 1. */
function find(text: string, part: string, from: number): number | undefined {
  const [at] = string.find(text, part, from, true);
  return at;
}

/** The same few values are written over and over. */
const escapes = new LuaMap<string, string>();
const SHORT = 16;

function escape(text: string): string {
  let escaped = escapes.get(text);
  if (escaped !== undefined) return escaped;
  escaped = text;
  for (const [raw, entity] of ESCAPES)
    if (find(escaped, raw, 1) !== undefined) escaped = escaped.split(raw).join(entity);
  if (text.length < SHORT) escapes.set(text, escaped);
  return escaped;
}

function unescape(text: string): string {
  if (find(text, "&", 1) === undefined) return text;
  let raw = text.split("&#xD;").join("");
  for (const [character, entity] of [...ESCAPES].reverse()) raw = raw.split(entity).join(character);
  return raw;
}

function bare(text: string): string {
  return string.match(text, "[%w_.:-]+")[0] ?? "";
}

type Name = string | { readonly name: string };
const spelled = (name: Name): string => (name as { name?: string }).name ?? (name as string);

const TYPES = ["System.Xml.Linq.XElement"];

/** `System.Xml.Linq.XElement`. The tests also read the real server's saves with it. */
export class Xml extends Clr {
  readonly clr = TYPES;
  Parent: Xml | undefined;
  Value = "";
  readonly children: Xml[] = [];
  readonly order: string[] = [];
  readonly attributes: Record<string, string | undefined> = {};

  constructor(
    public name: string,
    attributes?: readonly (readonly [string, string | number | boolean])[],
  ) {
    super();
    if (attributes !== undefined)
      for (const [key, value] of attributes) this.SetAttributeValue(key, `${value}`);
  }

  Element(name: Name): Xml | undefined {
    const wanted = spelled(name);
    for (const each of this.children) if (each.name === wanted) return each;
    return undefined;
  }

  all(name: Name): Xml[] {
    const wanted = spelled(name);
    return this.children.filter((each) => each.name === wanted);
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

  SetAttributeValue(name: Name, value: string | number | undefined): void {
    const key = spelled(name);
    if (value === undefined) remove(this.order, key);
    else if (this.attributes[key] === undefined) this.order.push(key);
    this.attributes[key] = value === undefined ? undefined : `${value}`;
  }

  /** An element that already has a parent is copied. */
  Add(element: Xml | undefined): this {
    if (element === undefined) return this;
    const added = element.Parent === undefined ? element : element.copy();
    added.Parent = this;
    this.children.push(added);
    return this;
  }

  ReplaceWith(element: Xml): void {
    const parent = this.Parent;
    if (parent === undefined) throw "The parent is missing.";
    const added = parent.Add(element).children.pop() as Xml;
    parent.children[parent.children.indexOf(this)] = added;
    this.Parent = undefined;
  }

  Remove(): void {
    if (this.Parent === undefined) throw "The parent is missing.";
    remove(this.Parent.children, this);
    this.Parent = undefined;
  }

  copy(): Xml {
    const copy = new Xml(this.name);
    copy.Value = this.Value;
    const { order, attributes } = copy;
    for (const key of this.order) {
      order.push(key);
      attributes[key] = this.attributes[key];
    }
    for (const each of this.children) copy.Add(each);
    return copy;
  }

  private write(pieces: string[]): void {
    let tag = `<${this.name}`;
    for (const key of this.order) tag += ` ${key}="${escape(this.attributes[key] ?? "")}"`;
    if (this.children.length === 0 && this.Value === "") {
      pieces.push(`${tag} />`);
      return;
    }
    pieces.push(`${tag}>${escape(this.Value)}`);
    for (const each of this.children) {
      if (each !== this.children[0]) pieces.push("\n");
      each.write(pieces);
    }
    pieces.push(`</${this.name}>`);
  }

  override toString(): string {
    const pieces: string[] = [];
    this.write(pieces);
    return table.concat(pieces);
  }
}

/** `tag` is what stands between the brackets. */
function parseTag(tag: string): Xml {
  const element = new Xml(bare(tag));
  let from = element.name.length + 1;
  for (;;) {
    const opening = find(tag, '"', from);
    const closing = find(tag, '"', (opening ?? tag.length) + 1);
    if (opening === undefined || closing === undefined) return element;
    const key = string.match(tag, "[%w_.:-]+", from)[0] ?? "";
    element.SetAttributeValue(key, unescape(string.sub(tag, opening + 1, closing - 1)));
    from = closing + 1;
  }
}

function parse(text: string): Xml {
  const document = new Xml("");
  let open = document;
  // An attribute's value cannot hold `<`, and its writers escape `>`.
  let next = find(text, "<", 1);
  while (next !== undefined) {
    const start: number = next;
    const end = find(text, ">", start);
    next = find(text, "<", start + 1);
    if (end === undefined || (next !== undefined && next < end)) throw "Unexpected end of file has occurred.";
    const tag = string.sub(text, start + 1, end - 1);
    const first = string.sub(tag, 1, 1);
    if (first === "/") {
      if (open.Parent === undefined || bare(tag) !== open.name) throw "Unexpected end tag.";
      open = open.Parent;
    } else if (first !== "?" && first !== "!") {
      const element = parseTag(tag);
      open.Add(element);
      if (string.sub(tag, -1) !== "/") {
        if (next !== undefined && string.sub(text, next + 1, next + 1) === "/")
          element.Value = unescape(string.sub(text, end + 1, next - 1));
        open = element;
      }
    }
  }
  const root = document.children[0];
  if (root === undefined) throw "Root element is missing.";
  if (open !== document) throw "Unexpected end of file has occurred.";
  root.Remove();
  return root;
}

/** Each save is read several times, by the game, the mod and the tests, and copying is cheaper than parsing. */
const parsed = setmetatable(new LuaMap<string, Xml>(), { __mode: "v" });

export function parseXml(text: string): Xml {
  const root = parsed.get(text) ?? parse(text);
  parsed.set(text, root);
  return root.copy();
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
