// A game that runs by the clock cannot wait on its standard input, so tools/server/agent.ts leaves each request
// in a file. Answers go to standard output either way.

const MAILBOX = "LocalMods/Agent/request.txt";
const TAKEN = `${MAILBOX}.taken`;

export function takeRequest(): string | undefined {
  if (!File.Exists(MAILBOX)) return undefined;
  // The host may take it back at this moment.
  if (!pcall(File.Move, MAILBOX, TAKEN)[0]) return undefined;
  const request = File.Read(TAKEN);
  File.Delete(TAKEN);
  return request;
}

export function writeLine(line: string): void {
  io.write(`\n${line}\n`);
  io.stdout.flush();
}

export function answer(text: string): void {
  writeLine(`@@${text}`);
}

export function refuse(what: string, caught: unknown): void {
  answer(`!${what}: ${tostring(caught).split("\n").join(" ")}`);
}
