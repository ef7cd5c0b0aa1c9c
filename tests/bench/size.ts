import type { Staging } from "../world/staging";

export interface Size {
  readonly players: number;
  readonly bots: number;
  /** Characters that are not crew. */
  readonly others: number;
}

export function numbered(prefix: string, count: number): string[] {
  const labels: string[] = [];
  for (const number of $range(1, count)) labels.push(`${prefix}${number}x`);
  return labels;
}

/** Reads `<players>+<bots>+<others>`. */
export function parseSize(text: string): Size {
  const [players = 0, bots = 0, others = 0] = text.split("+").map((part) => tonumber(part) ?? 0);
  return { players, bots, others };
}

/** Bots have two names, as the game's do. */
export function stagingOf(size: Size): Staging & { players: string[]; bots: string[] } {
  const bots = numbered("Bot", size.bots);
  const names: Record<string, string> = {};
  for (const bot of bots) names[bot] = `${bot} Marlow`;
  return { players: numbered("Player", size.players), bots, names };
}
