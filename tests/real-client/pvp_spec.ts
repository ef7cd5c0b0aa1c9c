import { contains, lacks, same } from "../expect";
import { eachPlayerScenario } from "../world/client-scenario";
import type { ClientStaging } from "../world/client-scenario";

const PVP: ClientStaging = { mode: "pvp", bots: ["Mira", "Noor"], secondTeam: ["Noor"] };

eachPlayerScenario(
  "[SW-1 CL-6] in PvP a player sees and takes their own team only",
  PVP,
  (player, other, { play }) => {
    // The game deals real clients out to the teams.
    const [own, enemy] = player.crewList().includes("Mira") ? ["Mira", "Noor"] : ["Noor", "Mira"];
    same(player.crewList().sort(), [player.name, own]);
    lacks(play.say(player.name, "!swap"), enemy);
    contains(play.say(player.name, `!swap ${enemy}`), "Nobody matches");
    player.take(own);
    player.screenshot("in PvP");
    contains(play.console("crewswap list"), enemy);
    play.wait(0.5);
    const lines = player.read("console");
    lacks(lines, enemy);
    lacks(lines, `driven by ${other.name}`);
  },
);
