import { contains, same } from "../expect";
import { clientScenario } from "../world/client-scenario";

// Last of all, because Bob's game has to be started anew for it.
clientScenario(
  "[CL-1 CL-6] a player who lacks the mod downloads it from the server, and can then click a row",
  { installs: { Bob: "nothing" } },
  ({ bob }) => {
    contains(bob.read("console"), 'Enabling "CrewSwap" (TempMods');
    same(bob.row("Bob").caption, "you");
    bob.take("Noor");
    bob.awaitTold("You are now Noor.");
  },
);
