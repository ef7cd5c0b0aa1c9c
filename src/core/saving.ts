export type Phase = "lobby" | "playing" | "ending";

export interface LobbyState {
  /** After a rescue. */
  readonly held: boolean;
  /** Memory holds changes of the mod's from a round that was not saved. */
  readonly unsaved: boolean;
  /** There are records of Multiplayer Crew Manager that nobody has been told of. */
  readonly unannouncedOrphans: boolean;
}

/** What asking for a campaign round leads to. */
export function onStart({
  held,
  unsaved,
  unannouncedOrphans,
}: LobbyState): "held" | "reload" | "announce" | "start" {
  if (held) return "held";
  if (unsaved) return "reload";
  return unannouncedOrphans ? "announce" : "start";
}

/** A save in mid-round or in the lobby has no round to lose, and goes ahead whatever the check found. */
export function mustRescue(phase: Phase, problems: readonly string[]): boolean {
  return phase === "ending" && problems.length > 0;
}

/**
 * The game drops a dead home's money, and the pay of a save-and-quit, which comes after `SavePlayers` has copied the
 * wallets. A round without a switch is left as it is.
 */
export function keepsHomesMoney(phase: Phase, switched: boolean): boolean {
  return phase === "ending" && switched;
}
