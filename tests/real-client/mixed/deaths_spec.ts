import { contains, same } from "../../expect";
import { clientScenario, eachPlayerScenario } from "../../world/client-scenario";
import { outliveABot } from "../borrowed-death";
import { MIXED } from "../sessions";

eachPlayerScenario(
  "[DE-2 DE-8] when a borrowed bot dies, nothing tells its driver that they died",
  MIXED,
  (player, _, { play }) => {
    contains(outliveABot(play, player), "The body you borrowed has died.");
    player.screenshot("after the death of a borrowed bot");
  },
);

clientScenario(
  "[SW-11] a new character asked for after a borrowed bot's death does not replace the living home",
  MIXED,
  ({ play, bob }) => {
    bob.take("Quin");
    play.kill("Quin");
    play.returnToLobby("Bob");
    bob.clickButton("CreateNew");
    bob.clickButton("Yes");
    play.enter("Bob");
    bob.awaitTold("Your character was kept");
    same([play.home("Bob"), play.driving("Bob")], ["Bob", "Bob"]);
    same(play.body("Bob").items, [play.mark("Bob")]);
  },
);

eachPlayerScenario(
  "[DE-3 DE-9] going back to a dead home opens the death screen, and the player can respawn",
  MIXED,
  (player, _, { play }) => {
    player.take("Mira");
    play.kill(player.name);
    play.wait(2);
    same(player.view().deathPrompt, false);
    contains(play.say(player.name, "!swap home"), "who is dead");
    player.awaitDeathPrompt();
    player.screenshot("back in a dead home");
    player.clickButton("deathprompt.respawnnow");
    play.act("respawn");
    same(player.view().controlled, player.idOf(player.name));
    same(play.bodies(player.name).filter(({ state }) => state === "well").length, 1);
  },
);
