import { contains, like, same } from "../../expect";
import { clientScenario } from "../../world/client-scenario";
import { MOUSE } from "../../world/real-client";
import { eventually } from "../../world/waiting";
import { BOTH } from "../sessions";

clientScenario(
  "[CL-2] a player's own row is framed and has a star, and the other player's names them",
  BOTH,
  ({ alice, bob }) => {
    like(alice.row("Alice"), { text: "Alice", caption: "you", badge: "star", framed: true });
    like(alice.row("Bob"), { text: "Bob", caption: "Bob", badge: "eye", framed: false });
    like(bob.row("Bob"), { text: "Bob", caption: "you", badge: "star", framed: true });
    like(alice.row("Mira"), { text: "Mira", caption: "", badge: "none", framed: false });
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
    like(bob.row("Mira"), { text: "Mira", caption: "Alice", badge: "eye" });
    like(bob.row("Alice"), { text: "Alice", caption: "locked", badge: "lock" });
    like(alice.row("Mira"), { text: "Mira", caption: "you", framed: true });
    like(alice.row("Alice"), { text: "Alice", caption: "home", badge: "star" });
    contains(bob.row("Mira").toolTip, "driven by Alice");
    contains(bob.row("Alice").toolTip, "Alice's character");
    contains(alice.row("Mira").toolTip, "Alt+Z / Home: go home. Alt+X / End: go back.");
    bob.take("Noor");
    alice.screenshot("in a bot");
    bob.pointAtRow("Alice");
    bob.screenshot("the other player is in a bot");
  },
);

clientScenario(
  "[CL-2] a row's tooltip follows the money that the body carries",
  BOTH,
  ({ play, alice, bob }) => {
    bob.take("Noor");
    for (const [from, to] of [
      ["Alice", "Noor"],
      ["Noor", "Alice"],
    ] as const) {
      play.moveMoney(from, to, 37);
      for (const label of [from, to])
        eventually(() => contains(alice.row(label).toolTip, `Wallet: ${play.body(label).money} mk`));
    }
    play.console("crewswap bank");
    eventually(() => contains(alice.row("Omar").toolTip, "Wallet: 0 mk"));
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

clientScenario(
  "[CL-4] a click during the cooldown is told to wait, but for one on the home",
  BOTH,
  ({ play, alice }) => {
    alice.take("Mira");
    play.console("crewswap cooldown 60");
    alice.clickRow("Noor");
    alice.awaitTold("s before you switch again.");
    same(play.driving("Alice"), "Mira");
    alice.take("Alice");
    play.console("crewswap cooldown 0");
  },
);

clientScenario(
  "[CL-1] dragging a row moves it and its button gives an order, and neither switches until the row is clicked",
  BOTH,
  ({ play, alice }) => {
    const { client } = alice;
    const before = alice.crewList();
    const [upper = "", lower = ""] = before.filter((label) => ["Mira", "Noor"].includes(label));
    const goal = alice.pointAtRow(upper);
    client.dragTo(alice.pointAtRow(lower), { x: goal.x, y: goal.y - 10 });
    client.drop();
    alice.settle();
    same(
      alice.crewList().filter((label) => ["Mira", "Noor"].includes(label)),
      [lower, upper],
    );
    same(play.driving("Alice"), "Alice");

    alice.orderByWheel("Mira");
    eventually(() => {
      alice.settle();
      contains(play.heard("Alice"), "(public) Mira");
    });
    same(play.driving("Alice"), "Alice");
    alice.take("Mira");
  },
);

clientScenario(
  "[CL-2] a row says that its body is down, and stops saying so, with no click",
  BOTH,
  ({ play, alice }) => {
    play.knockOut("Omar");
    eventually(() => like(alice.row("Omar"), { caption: "down", badge: "lock" }));
    alice.screenshot("a bot is down");
    play.act("setAsleep", play.mark("Omar"), false);
    eventually(() => like(alice.row("Omar"), { caption: "", badge: "none" }));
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
