import type { ClientStaging } from "../../world/client-scenario";

/** Alice has the client half, and Bob does not. All are mechanics, whose first talent the agent knows. */
export const MECHANICS: ClientStaging = {
  bots: ["Mira", "Noor"],
  jobs: { Alice: "mechanic", Bob: "mechanic", Mira: "mechanic", Noor: "mechanic" },
};
