import { replaceAll, withoutMarkup } from "../core/text";

export function log(line: string): void {
  print(`[CrewSwap] ${withoutMarkup(replaceAll(line, "\n", " "))}`);
}

/** What `pcall` caught, without the stack trace that follows a C# exception. */
export function reasonOf(caught: unknown): string {
  return tostring(caught).split("\n")[0]?.split("\r")[0] ?? "";
}
