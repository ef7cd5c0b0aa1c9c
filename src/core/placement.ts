export interface Claim<Player, Body> {
  readonly player: Player;
  readonly home: Body;
  /** The body they last drove, if that is not their home and the rules would let them have it. */
  readonly wants: Body | undefined;
  /** Grows with every switch on the server. */
  readonly turn: number;
}

/**
 * Which claims are granted when several players are placed at once; the others go home. The latest claim on a
 * body wins, and a home is to be had only if its owner gets to be elsewhere.
 */
export function grantClaims<Player, Body>(claims: readonly Claim<Player, Body>[]): Claim<Player, Body>[] {
  let granted = claims.filter(
    (claim) =>
      claim.wants !== undefined &&
      !claims.some((rival) => rival !== claim && rival.wants === claim.wants && rival.turn >= claim.turn),
  );
  // Each refusal puts one more owner at home, which can in turn refuse the claim on that home.
  for (;;) {
    const standing = granted;
    granted = standing.filter(
      (claim) => !claims.some((o) => o.home === claim.wants && !standing.includes(o)),
    );
    if (granted.length === standing.length) return granted;
  }
}
