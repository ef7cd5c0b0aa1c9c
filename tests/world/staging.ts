import type { Boot, Mode, Rules } from "./world";

/** How a scenario begins. */
export interface Staging {
  /** The first is an admin. Each has a home of their own name. */
  readonly players?: readonly string[];
  readonly bots?: readonly string[];
  /** Lines of config.txt, after one that turns the cooldown off. */
  readonly config?: string;
  readonly files?: Record<string, string>;
  readonly rules?: Partial<Rules>;
  readonly boot?: Partial<Boot>;
  readonly mode?: Mode | "lobby";
  /** By label: what a character or player is called in the game, their job, language and team. */
  readonly names?: Record<string, string | undefined>;
  readonly jobs?: Record<string, string | undefined>;
  readonly languages?: Record<string, string | undefined>;
  readonly secondTeam?: readonly string[];
  /** What everyone starts with, if not 100. */
  readonly money?: number;
  /** Players who are slow to load the first round. */
  readonly slow?: readonly string[];
  /** Otherwise a feature that goes off fails the scenario. */
  readonly expectsFault?: boolean;
}
