import { like, same } from "../expect";
import { eachPlayerScenario } from "../world/client-scenario";
import type { ClientStaging } from "../world/client-scenario";

/** Carol, who is simulated, keeps the round going. */
const LATE: ClientStaging = { players: ["Carol"], bots: ["Mira", "Noor", "Omar"] };

eachPlayerScenario(
  "[SW-1] nobody sits out: one who joins in mid-round takes a bot, and later gets their own character",
  LATE,
  (player, _, { play }) => {
    play.join(player.name);
    same(play.driving(player.name), "nobody");
    player.take("Mira");
    same(player.canWalk(player), true);
    player.screenshot("a joiner in a bot");
    play.act("respawn");
    same(play.home(player.name), player.name);
    player.take(player.name);
    like(play.body("Mira"), { state: "well", bot: true });
  },
);

eachPlayerScenario(
  "[DE-3] nobody sits out: a dead player drives a bot while they wait, and then respawns",
  LATE,
  (player, _, { play }) => {
    if (player.client.place === "away") {
      play.join(player.name);
      play.act("respawn");
    }
    play.kill(player.name);
    player.awaitDeathPrompt();
    player.clickButton("deathprompt.respawnnow");
    player.take("Noor");
    same(player.canWalk(player), true);
    player.screenshot("in a bot while waiting to respawn");
    play.act("respawn");
    player.take(player.name);
    same(player.view().controlled, player.idOf(player.name));
    same(play.bodies(player.name).filter(({ state }) => state === "well").length, 1);
    like(play.body("Noor"), { state: "well", bot: true });
  },
);
