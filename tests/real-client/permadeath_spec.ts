import { contains, lacks, like, same } from "../expect";
import { eachPlayerScenario } from "../world/client-scenario";
import type { ClientStaging } from "../world/client-scenario";

const PERMADEATH: ClientStaging = {
  rules: { respawn: "Permadeath" },
  bots: ["Mira", "Noor", "Omar", "Pia", "Quin"],
};

eachPlayerScenario(
  "[DE-5 DE-8] in Permadeath, a borrowed bot's death is not its driver's",
  PERMADEATH,
  (player, _, { play }) => {
    const bot = player.name === "Alice" ? "Omar" : "Pia";
    player.take(bot);
    play.kill(bot);
    play.wait(2);
    same(play.driving(player.name), player.name);
    like(player.view(), { deathPrompt: false, deadForGood: false });
    lacks(player.read("chat"), player.text("DeathChatNotification"));
  },
);

eachPlayerScenario(
  "[DE-5 DE-9] in Permadeath, going back to a dead home opens the screen that takes over a bot",
  PERMADEATH,
  (player, _, { play }) => {
    const heir = player.name === "Alice" ? "Noor" : "Quin";
    player.take("Mira");
    play.kill(player.name);
    contains(play.say(player.name, "!swap home"), "who is dead");
    player.awaitDeathPrompt();
    same(player.view().deadForGood, true);
    player.screenshot("back in a home that is dead for good");
    play.act("takeOverBot", play.seat(player.name), play.mark(heir));
    player.awaitDriving(heir);
    same(play.home(player.name), heir);
    like(player.view(), { deathPrompt: false, deadForGood: false });
  },
);
