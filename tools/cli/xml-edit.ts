import type { Element } from "../xml.ts";

// Edits go into the text, at the places that the parser reports. Serialising would change quotes, spacing
// and line ends all through the file.

function blanksBefore(text: string, { start }: Element): string {
  return text.slice(text.slice(0, start).trimEnd().length, start);
}

/** Adds `xml` as the last child of `parent`, indented like the child before it. */
export function withChild(text: string, parent: Element, xml: string): string {
  const last = parent.children.at(-1);
  if (last !== undefined)
    return text.slice(0, last.end) + blanksBefore(text, last) + xml + text.slice(last.end);
  const [tag, margin] = [text.slice(parent.start, parent.startTagEnd), blanksBefore(text, parent)];
  const child = margin.includes("\n") ? `${margin}  ${xml}` : xml;
  const opened = tag.endsWith("/>")
    ? `${tag.slice(0, -2).trimEnd()}>${child}${margin}</${parent.tagName}>`
    : tag + child;
  return text.slice(0, parent.start) + opened + text.slice(parent.startTagEnd);
}

export function replaced(text: string, element: Element, xml: string): string {
  return text.slice(0, element.start) + xml + text.slice(element.end);
}

/** Removes an element, the blanks before it, and `caption` if that stands before those. */
export function without(text: string, element: Element, caption: string): string {
  const before = text.slice(0, element.start).trimEnd();
  return (
    (before.endsWith(caption) ? before.slice(0, -caption.length).trimEnd() : before) + text.slice(element.end)
  );
}
