export interface Speaker {
  readonly kind: "home" | "bot";
  readonly driver: "nobody" | "owner" | "borrower";
}

/** Clients sign a line of chat with the name of the body alone. This says what has to be added. */
export function signatureOf({ kind, driver }: Speaker): "player" | "ai" | "nothing" {
  if (driver === "borrower") return "player";
  return kind === "home" && driver === "nobody" ? "ai" : "nothing";
}
