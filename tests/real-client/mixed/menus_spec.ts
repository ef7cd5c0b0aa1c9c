import { contains, lacks, same } from "../../expect";
import { clientScenario, eachPlayerScenario } from "../../world/client-scenario";
import { eventually } from "../../world/waiting";
import { MIXED } from "../sessions";

eachPlayerScenario(
  "[SW-11] the HR menu says why it cannot fire, bench or rename an idle home, and stays true",
  MIXED,
  (player, other, { play }) => {
    const [seat, home] = [play.seat(player.name), play.mark(other.name)];
    other.take("Mira");
    player.client.ask("openCounter", "Crew");
    const before = player.namesIn("hr");
    same(before.includes(other.name), true);
    player.screenshot("the HR menu");
    for (const attempt of [
      () => play.act("fire", seat, home),
      () => play.act("toggleBench", seat, home),
      () => play.act("rename", seat, home, "Nick"),
    ]) {
      attempt();
      player.awaitTold(`${other.name} is a player's own character and cannot be`);
      eventually(() => same(player.namesIn("hr"), before));
      same(player.crewList().includes(other.name), true);
    }
  },
);

clientScenario(
  "[CL-7] with the client half, the HR menu lists a bot that someone drives",
  MIXED,
  ({ alice, bob }) => {
    alice.take("Mira");
    bob.take("Noor");
    alice.client.ask("openCounter", "Crew");
    eventually(
      () =>
        same(
          alice.namesIn("hr").filter((name) => name === "Mira" || name === "Noor"),
          ["Mira", "Noor"],
        ),
      5,
    );
  },
);

clientScenario(
  "[CL-5] after quick switches, only the current body is named on the screen",
  MIXED,
  ({ alice }) => {
    for (const label of ["Mira", "Alice", "Noor"]) alice.take(label);
    alice.awaitTold("You are now Noor.");
    same(
      alice.view().messages.filter((text) => text.includes("You are now")),
      ["You are now Noor."],
    );
  },
);

eachPlayerScenario(
  "[SW-5] a body answers the movement keys at once, also after quick switches",
  MIXED,
  (player, other, { play }) => {
    player.take("Mira");
    play.wait(5);
    play.say(player.name, "!swap next");
    same(play.body("Mira").bot, true);
    same(player.canWalk(other), true);
  },
);

eachPlayerScenario("[SW-1] the talent tab is that of the body being driven", MIXED, (player) => {
  player.take("Noor");
  player.openTab("talents");
  contains(player.texts(), "NOOR");
  lacks(player.texts(), string.upper(player.name));
  player.screenshot("the talent tab of a borrowed bot");
});

eachPlayerScenario(
  "[SF-8] what the server's console prints does not reach a client's",
  MIXED,
  (player, _, { play }) => {
    contains(play.console("crewswap list"), "Mira");
    play.act("saveInMidRound");
    play.wait(0.5);
    const fromServer = player
      .read("console")
      .split("\n")
      .filter((line) => !line.includes("[CL]"));
    lacks(fromServer.join("\n"), "[CrewSwap]");
  },
);
