import type { ClientStaging } from "../world/client-scenario";

// Mira and Noor live through every scenario. Each of the other bots is there for one scenario to kill.

/** Both players have the client half. */
export const BOTH: ClientStaging = { installs: { Bob: "mod" }, bots: ["Mira", "Noor", "Omar"] };

/** Alice has the client half, and Bob does not. */
export const MIXED: ClientStaging = { bots: ["Mira", "Noor", "Omar", "Pia", "Quin"], money: 5000 };
