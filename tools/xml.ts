import { DOMParser } from "@xmldom/xmldom";
import type { Element } from "@xmldom/xmldom";
import { Refusal } from "./project";

export type { Element };

/** `TextDecoder` drops a byte order mark. */
export function parseXml(bytes: Uint8Array, what: string): Element {
  const fail = (reason: string): never => {
    throw new Refusal(`${what} is not valid XML: ${reason.split("\n")[0]}`);
  };
  let root: Element | null = null;
  try {
    const parser = new DOMParser({ onError: (level, message) => level === "warning" || fail(message) });
    root = parser.parseFromString(new TextDecoder().decode(bytes), "text/xml").documentElement;
  } catch (error) {
    fail((error as Error).message);
  }
  return root ?? fail("it is empty");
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
