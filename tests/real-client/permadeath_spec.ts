import { contains, lacks, like, same } from "../expect";
import { clientScenario, eachPlayerScenario } from "../world/client-scenario";
import type { ClientStaging } from "../world/client-scenario";
import { eventually } from "../world/waiting";
import { outliveABot } from "./borrowed-death";

const PERMADEATH: ClientStaging = {
  rules: { respawn: "Permadeath" },
  bots: ["Mira", "Noor", "Omar", "Pia", "Quin", "Rosa", "Sami"],
};

eachPlayerScenario(
  "[DE-5 DE-8] in Permadeath, a borrowed bot's death is not its driver's",
  PERMADEATH,
  (player, _, { play }) => {
    outliveABot(play, player);
  },
);

eachPlayerScenario(
  "[DE-5 DE-9] in Permadeath, going back to a dead home opens the screen that takes over a bot",
  PERMADEATH,
  (player, _, { play }) => {
    const heir = player.name === "Alice" ? "Noor" : "Quin";
    const home = play.home(player.name);
    player.take("Mira");
    play.kill(home);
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

clientScenario(
  "[CL-10 DE-5] in Permadeath a bot is only borrowed, until its driver clicks it again and answers yes to its name",
  PERMADEATH,
  ({ play, alice }) => {
    const question = "Make Rosa your own character for good?";
    play.kill(play.home("Alice"));
    alice.awaitDeathPrompt();
    alice.clickButton("respawnquestionpromptwait");
    alice.take("Rosa");
    for (const answer of ["No", "Yes"]) {
      lacks(play.home("Alice"), "Rosa");
      alice.clickRow("Rosa");
      eventually(() => contains(alice.texts(), question));
      alice.screenshot("the question before an adoption");
      alice.clickButton(answer);
      play.wait(1);
      lacks(alice.texts(), question);
    }
    same(play.home("Alice"), "Rosa");
    like(alice.row("Rosa"), { caption: "you", badge: "star" });
    like(alice.view(), { deathPrompt: false, deadForGood: false });
  },
);

clientScenario(
  "[DE-5] in Permadeath, without the client half, a bot is only borrowed until it is adopted by name",
  PERMADEATH,
  ({ play, bob }) => {
    play.kill(play.home("Bob"));
    bob.awaitDeathPrompt();
    bob.clickButton("respawnquestionpromptwait");
    bob.take("Sami");
    lacks(play.home("Bob"), "Sami");
    bob.screenshot("borrowing after a death for good");
    contains(play.say("Bob", "!swap adopt Sami"), "Sami is now your own character");
    same([play.home("Bob"), play.driving("Bob")], ["Sami", "Sami"]);
    eventually(() => like(bob.view(), { deathPrompt: false, deadForGood: false }));
  },
);
