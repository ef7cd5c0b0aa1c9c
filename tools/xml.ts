import { isUtf8 } from "node:buffer";
import { SaxesParser } from "saxes";
import { printable } from "./printable.ts";
import { Refusal } from "./project.ts";
import { readLimited } from "./read-limited.ts";
import { checkLimits, XML_LIMITS } from "./xml-limits.ts";

/** A place in a document's text. Most of a save is its map, so attributes and text are read only when asked for. */
export class Element {
  readonly children: Element[] = [];
  end = 0;
  private attributes: Record<string, string> | undefined;
  private readonly source: string;
  readonly tagName: string;
  readonly start: number;
  readonly startTagEnd: number;

  constructor(source: string, tagName: string, start: number, startTagEnd: number) {
    this.source = source;
    this.tagName = tagName;
    this.start = start;
    this.startTagEnd = startTagEnd;
  }

  attribute(name: string): string | undefined {
    if (this.attributes === undefined) {
      const parser = new SaxesParser();
      parser.on("opentag", (tag) => (this.attributes = structuredClone(tag.attributes)));
      parser.write(this.source.slice(this.start, this.startTagEnd));
    }
    return this.attributes?.[name];
  }

  get textContent(): string {
    const [parser, pieces] = [new SaxesParser(), [] as string[]];
    for (const event of ["text", "cdata"] as const) parser.on(event, (piece) => pieces.push(piece));
    parser.write(this.source.slice(this.start, this.end));
    return pieces.join("");
  }
}

/** `TextDecoder` drops a byte order mark, and places count from after it. As in the game, no entity is defined. */
export function parseXml(bytes: Buffer, what: string): Element {
  const refuse = (reason: string): never => {
    throw new Refusal(`${what} ${reason}`);
  };
  checkLimits(bytes, what);
  if (!isUtf8(bytes)) refuse("is not UTF-8 text");
  const text = new TextDecoder().decode(bytes);
  const [parser, open] = [new SaxesParser(), [new Element(text, "", 0, 0)]];
  parser.on("error", ({ message }) => refuse(`is not valid XML: line ${printable(message.slice(0, 200))}`));
  parser.on("opentag", ({ name }) => {
    const element = new Element(text, name, text.lastIndexOf("<", parser.position - 1), parser.position);
    open.at(-1)?.children.push(element);
    open.push(element);
  });
  parser.on("closetag", () => {
    const element = open.pop();
    if (element !== undefined) element.end = parser.position;
  });
  if (text.trim() !== "") parser.write(text).close();
  return open[0]?.children[0] ?? refuse("is empty");
}

export function readXml(file: string): Element {
  return parseXml(readLimited(file, XML_LIMITS.megabytes), file);
}

/** The game reads element names in any letter case. */
export function childrenOf(parent: Element | undefined, name?: string): Element[] {
  const wanted = name?.toLowerCase();
  return (parent?.children ?? []).filter(
    ({ tagName }) => wanted === undefined || tagName.toLowerCase() === wanted,
  );
}

export function childOf(parent: Element | undefined, name: string): Element | undefined {
  return childrenOf(parent, name)[0];
}

export function attributeOf(element: Element | undefined, name: string): string | undefined {
  return element?.attribute(name);
}

export function attributesOf(element: Element | undefined): (name: string) => string | undefined {
  return (name) => attributeOf(element, name);
}
