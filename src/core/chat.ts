/** The game's limit for a player's message. A longer one can overflow the packet that it shares. */
export const MESSAGE_LENGTH = 200;

function packed(parts: readonly string[], joint: string, cut: (part: string) => string[]): string[] {
  const messages: string[] = [];
  let open: string | undefined;
  for (const part of parts) {
    for (const piece of string.len(part) > MESSAGE_LENGTH ? cut(part) : [part]) {
      const joined: string = open === undefined ? piece : open + joint + piece;
      const fits = string.len(joined) <= MESSAGE_LENGTH;
      if (open !== undefined && !fits) messages.push(open);
      open = fits ? joined : piece;
    }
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

/** The lines in as few messages as the limit allows. A line that is too long is broken at spaces. */
export function messagesOf(lines: readonly string[]): string[] {
  return packed(lines, "\n", (line) => packed(line.split(" "), " ", cutWord));
}
