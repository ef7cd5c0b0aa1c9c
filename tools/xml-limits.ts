import { Refusal } from "./project.ts";
import { MEGABYTE, OverLimit } from "./read-limited.ts";

/** Together they bound the time and memory that any one document can take. */
export const XML_LIMITS = {
  megabytes: 16,
  elements: 300_000,
  attributes: 1_000_000,
  depth: 100,
  /** Of tags and texts that are each longer than `LONG`. Each of their characters can cost the parser 32 bytes. */
  longMegabytes: 2,
};
const LONG = 2 ** 13;
const [OPEN, CLOSE, SLASH, BANG, QUERY, QUOTE, APOSTROPHE] = Buffer.from("<>/!?\"'");
const WITHOUT_ELEMENTS = [
  ["<!--", "-->"],
  ["<![CDATA[", "]]>"],
  ["<?", "?>"],
] as const;

/**
 * Refuses a document that is beyond the limits, in a tenth of the time that parsing it would take. Returns how many
 * children its root has. Whether it is well formed is left to the parser, which stops at the first fault.
 */
export function checkLimits(bytes: Buffer, what: string): number {
  const exceed = (limit: string): never => {
    throw new OverLimit(`${what} ${limit}`);
  };
  const find = (sought: string | number, from: number): number => {
    const found = bytes.indexOf(sought, from);
    return found < 0 ? bytes.length : found;
  };
  const limits = XML_LIMITS;
  if (bytes.length > limits.megabytes * MEGABYTE) exceed(`is larger than ${limits.megabytes} MB`);
  let [elements, attributes, depth, children, long, lastTag] = [0, 0, 0, 0, 0, 0];
  const reach = (end: number): void => {
    if (end - lastTag > LONG && (long += end - lastTag) > limits.longMegabytes * MEGABYTE)
      exceed(`has more than ${limits.longMegabytes} MB of very long tags and texts`);
    lastTag = end;
  };
  for (let at = 0; at < bytes.length; at += 1) {
    if (bytes[at] !== OPEN) continue;
    const second = bytes[at + 1];
    if (second !== SLASH && ++elements > limits.elements) exceed(`has more than ${limits.elements} elements`);
    if (second === BANG || second === QUERY) {
      const head = bytes.toString("latin1", at, at + 9);
      const [start, end] = WITHOUT_ELEMENTS.find(([each]) => head.startsWith(each)) ?? [];
      // The game reads none either.
      if (start === undefined) throw new Refusal(`${what} is not valid XML: it has a document type`);
      at = find(end, at + start.length);
      continue;
    }
    for (; at < bytes.length && bytes[at] !== CLOSE; at += 1) {
      const byte = bytes[at];
      if (byte !== QUOTE && byte !== APOSTROPHE) continue;
      if (++attributes > limits.attributes) exceed(`has more than ${limits.attributes} attributes`);
      for (at += 1; at < bytes.length && bytes[at] !== byte;) at += 1;
    }
    if (second !== SLASH && ++depth > limits.depth) exceed(`is nested more than ${limits.depth} deep`);
    if (second !== SLASH && depth === 2) children += 1;
    if (second === SLASH || bytes[at - 1] === SLASH) depth -= 1;
    reach(at);
  }
  reach(bytes.length);
  return children;
}
