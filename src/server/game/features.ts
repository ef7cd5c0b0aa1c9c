import type { Platform } from "../../platform/platform";

/** The parts that can go off on their own. docs/troubleshooting.md says what each one's loss means. */
export type Feature =
  | "switching"
  | "saving"
  | "files"
  | "gear"
  | "wallets"
  | "absentees"
  | "grace"
  | "dialogue"
  | "screens"
  | "console"
  | "events"
  | "protection"
  | "alerts"
  | "posts"
  | "authors"
  | "signing"
  | "respawns"
  | "grabs"
  | "blame"
  | "recipes"
  | "commands"
  | "spam-filter"
  | "network"
  | "backups"
  | "selftest";

/**
 * Going off, these refuse anything new. Their callbacks go on bringing players home, putting bots' money back into
 * the save, keeping commands out of public chat, and ending the posts that were begun.
 */
export const LASTING = { switching: true, saving: true, commands: true, posts: true } as const;

export type ServerPlatform = Platform<Feature>;
