import { DOMParser, ParseError } from "@xmldom/xmldom";
import type { Element, Node } from "@xmldom/xmldom";
import { inert } from "./inert";
import { Refusal } from "./project";
import { MEGABYTE, readLimited } from "./read-limited";

export type { Element, Node };

/** A parsed document takes up to a hundred times the memory of its text. */
export const XML_LIMIT_MB = 8;

/** `TextDecoder` drops a byte order mark. */
export function parseXml(bytes: Uint8Array, what: string): Element {
  if (bytes.length > XML_LIMIT_MB * MEGABYTE) throw new Refusal(`${what} is larger than ${XML_LIMIT_MB} MB`);
  let reason = "it is empty";
  const onError = (level: string, message: string): void => {
    if (level === "warning") return;
    reason = message;
    throw new Error(message);
  };
  try {
    const text = new TextDecoder().decode(bytes);
    const root = new DOMParser({ onError }).parseFromString(text, "text/xml").documentElement;
    if (root !== null) return root;
  } catch (error) {
    if (!(error instanceof ParseError)) throw error;
  }
  throw new Refusal(`${what} is not valid XML: ${inert(reason.slice(0, 200))}`);
}

export function readXml(file: string): Element {
  return parseXml(readLimited(file, XML_LIMIT_MB), file);
}

/** The game reads element names in any letter case. */
export function childrenOf(parent: Element | undefined, name?: string): Element[] {
  const elements = [...(parent?.childNodes ?? [])].filter(
    (node): node is Element => node.nodeType === node.ELEMENT_NODE,
  );
  return elements.filter(
    (element) => name === undefined || element.tagName.toLowerCase() === name.toLowerCase(),
  );
}

export function childOf(parent: Element | undefined, name: string): Element | undefined {
  return childrenOf(parent, name)[0];
}

export function attributeOf(element: Element | undefined, name: string): string | undefined {
  return element?.getAttribute(name) ?? undefined;
}

export function attributesOf(element: Element | undefined): (name: string) => string | undefined {
  return (name) => attributeOf(element, name);
}
