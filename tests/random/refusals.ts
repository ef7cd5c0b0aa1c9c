/** By kind of step: the error that the game prints as it refuses one. The excuse is "refusal". */
const REFUSALS: Record<string, string | undefined> = {
  fire: "Tried to fire an invalid character",
  takeover: " take over a bot",
};

export function isRefusal(move: string, line: string): boolean {
  const refusal = REFUSALS[move];
  return refusal !== undefined && line.includes(refusal);
}
