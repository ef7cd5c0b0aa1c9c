import { withoutMarkup } from "./text";

/** The game's limit for a player's message. A longer one can overflow the packet that it shares. */
export const MESSAGE_LENGTH = 200;

/** A part that is too long by itself is `cut` into several. */
function packed(parts: readonly string[], joint: string, cut: (part: string) => string[]): string[] {
  const messages: string[] = [];
  let open: string | undefined;
  for (const part of parts) {
    if (open !== undefined && open.length + joint.length + part.length <= MESSAGE_LENGTH) {
      open += joint + part;
      continue;
    }
    if (open !== undefined) messages.push(open);
    open = part;
    if (part.length <= MESSAGE_LENGTH) continue;
    const pieces = cut(part);
    open = pieces.pop();
    for (const piece of pieces) messages.push(piece);
  }
  if (open !== undefined) messages.push(open);
  return messages;
}

function cutWord(word: string): string[] {
  const pieces: string[] = [];
  for (const start of $range(0, word.length - 1, MESSAGE_LENGTH))
    pieces.push(word.substring(start, start + MESSAGE_LENGTH));
  return pieces;
}

/** The lines, with no markup, in as few messages as the limit allows. A line that is too long is broken at spaces. */
export function messagesOf(lines: readonly string[]): string[] {
  const whole = table.concat(lines as string[]);
  const plain = withoutMarkup(whole) === whole ? lines : lines.map((line) => withoutMarkup(line));
  return packed(plain, "\n", (line) => packed(line.split(" "), " ", cutWord));
}
