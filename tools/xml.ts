import { isUtf8 } from "node:buffer";
import { SaxesParser } from "saxes";
import { printable } from "./printable";
import { Refusal } from "./project";
import { MEGABYTE, OverLimit, readLimited } from "./read-limited";

/** Together they bound the time and memory that any one document can take. */
export const XML_LIMITS = {
  megabytes: 16,
  elements: 300_000,
  attributes: 1_000_000,
  depth: 100,
  /** Of tags and texts so long that they fill a whole chunk. Each of their characters can cost the parser 32 bytes. */
  longMegabytes: 2,
};
const CHUNK = 2 ** 13;

/** A place in a document's text. Most of a save is its map, so attributes and text are read only when asked for. */
export class Element {
  readonly children: Element[] = [];
  end = 0;
  private attributes: Record<string, string> | undefined;

  constructor(
    private readonly source: string,
    readonly tagName: string,
    readonly start: number,
    readonly startTagEnd: number,
  ) {}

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
export function parseXml(bytes: Uint8Array, what: string): Element {
  const refuse = (reason: string): never => {
    throw new Refusal(`${what} ${reason}`);
  };
  const exceed = (limit: string): never => {
    throw new OverLimit(`${what} ${limit}`);
  };
  const { megabytes, elements, attributes, depth, longMegabytes } = XML_LIMITS;
  if (bytes.length > megabytes * MEGABYTE) exceed(`is larger than ${megabytes} MB`);
  if (!isUtf8(bytes)) refuse("is not UTF-8 text");
  const text = new TextDecoder().decode(bytes);
  const [parser, open] = [new SaxesParser(), [new Element(text, "", 0, 0)]];
  const seen = { elements: 0, attributes: 0, long: 0, lastTag: 0 };
  parser.on("error", ({ message }) => refuse(`is not valid XML: line ${printable(message.slice(0, 200))}`));
  parser.on("attribute", () => {
    if (++seen.attributes > attributes) exceed(`has more than ${attributes} attributes`);
  });
  parser.on("opentag", ({ name }) => {
    if (++seen.elements > elements) exceed(`has more than ${elements} elements`);
    if (open.length > depth) exceed(`is nested more than ${depth} deep`);
    seen.lastTag = parser.position;
    const element = new Element(text, name, text.lastIndexOf("<", seen.lastTag - 1), seen.lastTag);
    open.at(-1)?.children.push(element);
    open.push(element);
  });
  parser.on("closetag", () => {
    const element = open.pop();
    if (element !== undefined) element.end = seen.lastTag = parser.position;
  });
  for (let at = 0; at < text.length; at += CHUNK) {
    parser.write(text.slice(at, at + CHUNK));
    if (seen.lastTag <= at && (seen.long += CHUNK) > longMegabytes * MEGABYTE)
      exceed(`has more than ${longMegabytes} MB of very long tags and texts`);
  }
  if (text.trim() !== "") parser.close();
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
