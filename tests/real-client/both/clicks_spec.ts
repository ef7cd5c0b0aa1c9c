import { contains, like, same } from "../../expect";
import { clientScenario } from "../../world/client-scenario";
import { MOUSE } from "../../world/real-client";
import { eventually } from "../../world/waiting";
import { BOTH } from "../sessions";

clientScenario(
  "[CL-2] a player's own row has a star, and the other player's is grey",
  BOTH,
  ({ alice, bob }) => {
    like(alice.row("Alice"), { text: "* Alice", shade: "plain" });
    like(alice.row("Bob"), { text: "Bob", shade: "grey" });
    like(bob.row("Bob"), { text: "* Bob", shade: "plain" });
    like(bob.row("Alice"), { text: "Alice", shade: "grey" });
    like(alice.row("Mira"), { text: "Mira", shade: "plain" });
  },
);

clientScenario(
  "[CL-1 CL-2 CL-5 SW-5] a click on a bot takes it, and both crew lists show that",
  BOTH,
  ({ play, alice, bob }) => {
    alice.clickRow("Mira");
    alice.awaitDriving("Mira");
    alice.awaitTold("You are now Mira.");
    same(play.body("Alice").bot, true);
    same(bob.row("Mira").shade, "grey");
    contains(bob.row("Mira").toolTip, "Mira: driven by Alice");
    contains(bob.row("Mira").text, "Alic");
    same(bob.row("Alice").shade, "dimmed");
    alice.screenshot("in a bot");
    bob.screenshot("the other player is in a bot");
  },
);

clientScenario(
  "[CL-2] a player in a bot can still be blamed as a traitor, by one button on their own row",
  BOTH,
  ({ alice, bob }) => {
    same(bob.rowsWithBlameButton(), ["Alice"]);
    alice.take("Mira");
    same(bob.rowsWithBlameButton(), ["Alice"]);
  },
);

clientScenario(
  "[CL-1 SW-7] a click on a driven bot or on another's home says why not",
  BOTH,
  ({ play, alice, bob }) => {
    alice.take("Mira");
    bob.clickRow("Mira");
    bob.awaitTold("Somebody else has Mira.");
    bob.clickRow("Alice");
    bob.awaitTold("Alice belongs to another player.");
    same(play.driving("Bob"), "Bob");
  },
);

clientScenario("[CL-4] a click during the cooldown is told to wait", BOTH, ({ play, alice }) => {
  alice.take("Mira");
  play.console("crewswap cooldown 60");
  alice.clickRow("Noor");
  alice.awaitTold("s before you switch again.");
  same(play.driving("Alice"), "Mira");
  play.console("crewswap cooldown 0");
});

clientScenario(
  "[CL-1] dragging a row moves it and its button gives an order, and neither switches",
  BOTH,
  ({ play, alice }) => {
    const { client } = alice;
    const before = alice.crewList();
    const [upper = "", lower = ""] = before.filter((label) => ["Mira", "Noor"].includes(label));
    const goal = alice.row(upper);
    client.dragTo(alice.pointAtRow(lower), { x: goal.x, y: goal.y - 10 });
    client.drop();
    alice.settle();
    same(
      alice.crewList().filter((label) => ["Mira", "Noor"].includes(label)),
      [lower, upper],
    );
    same(play.driving("Alice"), "Alice");

    client.click("Mira's order button", () =>
      client.control(({ style, about }) => style === "crewlistcommandbutton" && about === "Mira"),
    );
    same(alice.view().commandWheel, true);
    // The first choice of each ring, down to an order.
    for (const _ of $range(1, 4)) if (alice.view().commandWheel) client.press("1");
    eventually(() => {
      alice.settle();
      contains(play.heard("Alice"), "(public) Mira");
    });
    same(play.driving("Alice"), "Alice");
  },
);

clientScenario(
  "[SW-4] of two who click the same bot at once, one gets it and the other is told",
  BOTH,
  ({ play, alice, bob }) => {
    const players = [alice, bob];
    for (const player of players) player.pointAtRow("Noor");
    for (const { client } of players) client.setHeld(true, "mousedown", MOUSE.left);
    for (const { client } of players) client.xdotool("mouseup", MOUSE.left);
    const loser = eventually(() => {
      alice.settle();
      const left = players.filter(({ name }) => play.driving(name) !== "Noor");
      same(left.length, 1);
      return left[0] ?? alice;
    });
    same(play.driving(loser.name), loser.name);
    loser.awaitTold("Somebody else has Noor.");
  },
);
