import { replaceAll, withoutMarkup } from "../core/text";

let write: (this: void, line: string) => void = print;

export function logThrough(writer: (this: void, line: string) => void): void {
  write = writer;
}

export function log(text: string): void {
  const line = `[CrewSwap] ${withoutMarkup(replaceAll(text, "\n", " "))}`;
  // The line may be the very report that the game has lost something that the writer needs.
  if (!pcall(write, line)[0]) print(line);
}

/** What `pcall` caught, without the stack trace that follows a C# exception. */
export function reasonOf(caught: unknown): string {
  return tostring(caught).split("\n")[0]?.split("\r")[0] ?? "";
}
