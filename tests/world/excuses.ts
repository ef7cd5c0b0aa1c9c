/**
 * What the ledger lets pass, and what random campaigns steer clear of. Each is the game's own: the scenario of the
 * same name in tests/scenarios/excuses_spec.ts plays it without the mod, on the real server and on the fakes.
 */
export type Excuse =
  | "items of a husk"
  | "items of a leaver"
  | "items of a corpse"
  | "card in a bag"
  | "wallet of a bot"
  | "wallet of the dead"
  | "wallet at a respawn"
  | "wallet of the discarded"
  | "pay at save and quit"
  | "experience off duty"
  | "old corpse"
  | "start from memory"
  | "discard from memory"
  | "return to the discarded"
  | "wait in the lobby"
  | "benched corpse"
  | "refusal";

/** Notes that an excuse was needed. */
export type Excuser = (this: void, excuse: Excuse) => void;

export function broken(complaint: string): never {
  return error(`broken promise: ${complaint}`, 0);
}

export function demandOnce(what: string, marks: readonly number[]): void {
  const seen = new LuaSet<number>();
  for (const mark of marks) {
    if (seen.has(mark)) broken(`${what} ${mark} exists twice`);
    seen.add(mark);
  }
}
