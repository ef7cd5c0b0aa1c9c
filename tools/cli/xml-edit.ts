import { childrenOf } from "../xml";
import type { Element, Node } from "../xml";

// Edits go into the text, at the places that the parser reports. Serialising would change quotes, spacing
// and line ends all through the file.

/** Whatever the parser counts as the end of a line. */
const LINE_END = /\r[\n\u0085]?|[\n\u0085\u2028\u2029]/g;
const START_TAG = /^<(?:[^>"']|"[^"]*"|'[^']*')*>/;

function startOf(text: string, { lineNumber = 1, columnNumber = 1 }: Node): number {
  const lineStarts = [0, ...[...text.matchAll(LINE_END)].map((end) => end.index + end[0].length)];
  return (lineStarts[lineNumber - 1] ?? 0) + columnNumber - 1;
}

function startTagOf(text: string, element: Element): string {
  return START_TAG.exec(text.slice(startOf(text, element)))?.[0] ?? "";
}

function endOf(text: string, element: Element): number {
  const tag = startTagOf(text, element);
  const afterTag = startOf(text, element) + tag.length;
  if (tag.endsWith("/>")) return afterTag;
  if (element.nextSibling !== null) return startOf(text, element.nextSibling);
  return text.indexOf(">", text.indexOf(`</${element.tagName}`, afterTag)) + 1;
}

function blanksBefore(text: string, node: Node): string {
  const before = text.slice(0, startOf(text, node));
  return before.slice(before.trimEnd().length);
}

/** Adds `xml` as the last child of `parent`, indented like the child before it. */
export function withChild(text: string, parent: Element, xml: string): string {
  const last = childrenOf(parent).at(-1);
  if (last !== undefined) {
    const end = endOf(text, last);
    return text.slice(0, end) + blanksBefore(text, last) + xml + text.slice(end);
  }
  const [start, tag, margin] = [startOf(text, parent), startTagOf(text, parent), blanksBefore(text, parent)];
  const child = margin.includes("\n") ? `${margin}  ${xml}` : xml;
  const opened = tag.endsWith("/>")
    ? `${tag.slice(0, -2).trimEnd()}>${child}${margin}</${parent.tagName}>`
    : tag + child;
  return text.slice(0, start) + opened + text.slice(start + tag.length);
}

/** Removes everything from `first` to the end of `last`, and the blanks before it. */
export function without(text: string, first: Node, last: Element): string {
  return text.slice(0, startOf(text, first)).trimEnd() + text.slice(endOf(text, last));
}
