import type { Condition } from "./homes";

/** Of a lookup, or it would scroll the rest out of the chat box. */
export const MOST_LISTED = 20;

export interface Listed {
  readonly condition: Condition;
  readonly driver: string | undefined;
  readonly free: boolean;
  readonly home: boolean;
  /** Whose home it is or, with `pool=own`, whose bot: the asker, a connected player by name, or somebody absent. */
  readonly holder: "asker" | "absent" | { readonly name: string } | undefined;
}

export type Note =
  | readonly [`state.${Condition}` | "list.free" | "list.yours" | "list.absent" | "list.reserved"]
  | readonly ["list.driven" | "list.home" | "list.owned", string];

/** What `list` says of one member: each text's key, and the player whom it names. */
export function notesOn({ condition, driver, free, home, holder }: Listed): Note[] {
  const notes: Note[] = [[`state.${condition}`]];
  if (driver !== undefined) notes.push(["list.driven", driver]);
  else if (free) notes.push(["list.free"]);
  if (holder === "asker") notes.push(["list.yours"]);
  else if (holder === "absent") notes.push([home ? "list.absent" : "list.reserved"]);
  else if (holder !== undefined) notes.push([home ? "list.home" : "list.owned", holder.name]);
  return notes;
}
