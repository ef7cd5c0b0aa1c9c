export interface Speaker {
  readonly kind: "home" | "bot";
  readonly driver: "nobody" | "owner" | "borrower";
  /** The game has made the line up. An AI's last words can come after a player has taken its body. */
  readonly scripted: boolean;
}

/** Clients sign a line of chat with the name of the body alone. This says what has to be added. */
export function signatureOf({ kind, driver, scripted }: Speaker): "player" | "ai" | "nothing" {
  if (driver === "borrower" && !scripted) return "player";
  return kind === "home" && driver !== "owner" ? "ai" : "nothing";
}
