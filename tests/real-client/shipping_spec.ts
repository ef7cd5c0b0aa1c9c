import { contains, same } from "../expect";
import { clientScenario } from "../world/client-scenario";
import { eventually } from "../world/waiting";

// Last of all, because Bob's game has to be started anew for it.
clientScenario(
  "[CL-1 CL-6] a player who lacks the mod downloads it, switches by chat, and can click a row after a Lua reload",
  { installs: { Bob: "nothing" } },
  ({ bob }) => {
    contains(bob.read("console"), 'Enabling "CrewSwap" (TempMods');
    bob.take("Mira");
    // LuaCs does not always start a package that has just been downloaded.
    bob.client.ask("reloadLua");
    eventually(() => same(bob.row("Bob").text, "* Bob"));
    bob.client.hasClientHalf = true;
    bob.take("Noor");
    bob.awaitTold("You are now Noor.");
  },
);
