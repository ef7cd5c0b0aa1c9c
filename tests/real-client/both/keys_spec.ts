import { contains, lacks, same } from "../../expect";
import { clientScenario } from "../../world/client-scenario";
import type { RealPlayer } from "../../world/real-player";
import { eventually } from "../../world/waiting";
import { BOTH } from "../sessions";

/** The rows that the next key goes through, beginning after the player's home and ending with it. */
function tourOf(player: RealPlayer): string[] {
  const rows = player
    .crewList()
    .filter((label) => label === player.name || player.row(label).shade === "plain");
  const after = rows.indexOf(player.name) + 1;
  return [...rows.slice(after), ...rows.slice(0, after)];
}

clientScenario("[CL-3] Z and X go through the free rows in the order shown", BOTH, ({ alice }) => {
  const tour = tourOf(alice);
  same(tour.includes("Bob"), false);
  for (const label of tour) {
    alice.press("z");
    alice.awaitDriving(label);
  }
  for (const label of tour.slice(-3, -1).reverse()) {
    alice.press("x");
    alice.awaitDriving(label);
  }
});

clientScenario("[CL-3] typing z and x in chat switches nobody", BOTH, ({ play, alice }) => {
  const switches = (): number => play.sight.bodies.filter(({ name, bot }) => name === "Alice" && bot).length;
  alice.client.press("t");
  for (const key of ["z", "x", "z"]) {
    alice.press(key);
    same(switches(), 0);
  }
  contains(alice.view().typing, "zx");
  alice.press("Return");
  contains(play.heard("Alice"), "(public) z");
  same(play.driving("Alice"), "Alice");
});

clientScenario("[CL-5] after a switch by key, the talent tab shows the new body", BOTH, ({ alice }) => {
  const [next = ""] = tourOf(alice);
  alice.openTab("talents");
  contains(alice.texts(), "ALICE");
  alice.press("z");
  alice.awaitDriving(next);
  eventually(() => contains(alice.texts(), string.upper(next)));
  lacks(alice.texts(), "ALICE");
  alice.screenshot("the talent tab after a switch");
});

clientScenario("[CL-5] a switch by key closes the command wheel", BOTH, ({ alice }) => {
  const [next = ""] = tourOf(alice);
  alice.client.moveMouse({ x: 640, y: 360 });
  alice.pressMouse("middle");
  same(alice.view().commandWheel, true);
  alice.press("z");
  alice.awaitDriving(next);
  eventually(() => same(alice.view().commandWheel, false));
});

clientScenario(
  "[CL-5] a switch by key ends the dragging of an item, which stays where it was",
  BOTH,
  ({ play, alice }) => {
    const { client } = alice;
    const [next = ""] = tourOf(alice);
    client.dragTo(
      client.pointAt("an item", () => client.ask("slot")),
      { x: 640, y: 500 },
    );
    same(alice.view().dragging, true);
    client.xdotool("keydown", "z");
    client.letFramesPass(5);
    client.xdotool("keyup", "z");
    alice.awaitDriving(next);
    eventually(() => same(alice.view().dragging, false));
    client.drop();
    alice.settle();
    same(play.body("Alice").items, [play.mark("Alice")]);
  },
);

clientScenario(
  "[CL-4] during a conversation, the key says to finish it first",
  BOTH,
  ({ play, alice, bob }) => {
    const { client } = alice;
    play.act("converse", true);
    client.awaitView("the conversation", ({ conversing }) => conversing);
    alice.press("z");
    alice.awaitTold("Finish the conversation first.");
    same(play.driving("Alice"), "Alice");
    for (const { client: each } of [alice, bob]) {
      each.click("the answer", () => each.control(({ text }) => text.includes("Yes.")));
      each.awaitView("the conversation to end", ({ conversing }) => !conversing);
    }
    alice.take("Mira");
  },
);
