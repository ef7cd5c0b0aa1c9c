import type { Settings } from "../core/settings";
import type { Health } from "../platform/health";
import type { Platform } from "../platform/platform";
import type { Crews } from "./crew/crews";
import type { Member } from "./crew/member";
import type { Players } from "./crew/players";
import type { Talk } from "./talk";

/** The parts that can go off on their own. docs/troubleshooting.md says what each one's loss means. */
export type Feature =
  | "switching"
  | "saving"
  | "wallets"
  | "absentees"
  | "grace"
  | "dialogue"
  | "attack-log"
  | "commands"
  | "spam-filter"
  | "network"
  | "backups"
  | "selftest";

/** What features tell each other without knowing each other. main.ts connects these. @noSelf */
export interface Signals {
  /** The game has changed the crew: read it again on the next frame. */
  resync(): void;
  /** Somebody needs watching: see switching/watch.ts. */
  wake(): void;
  /** These members have a new driver or owner. */
  changed(members: readonly Member[]): void;
}

/** What every feature is given. */
export interface Mod {
  readonly platform: Platform<Feature>;
  readonly health: Health<Feature>;
  readonly settings: Settings;
  readonly players: Players;
  readonly crews: Crews;
  readonly talk: Talk;
  readonly signals: Signals;
  /** The name of another enabled crew-switching mod. */
  readonly rival: string | undefined;
}
