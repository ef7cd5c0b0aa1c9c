type Branded<Name> = string & { readonly __brand: Name };

/** Names a crew member for life. */
export type MemberId = Branded<"member">;
/** Names a player in the files that clients download. It is random. */
export type PlayerKey = Branded<"player">;
/** A store's account id, or `address:<address>` for a player who has none. It never leaves the server. */
export type Account = Branded<"account">;

/** As `CharacterCampaignData.MatchesClient` does, go by account, and by address for those who have none. */
export function accountOf(id: string | undefined, address: string): Account {
  return (id ?? `address:${address}`) as Account;
}

/** Multiplayer Crew Manager keeps all crew as records that have no account, and an address that nobody has. */
export function isOrphanAccount(account: string | undefined): boolean {
  return account === "address:PIPE" || account === "address:Hidden";
}
