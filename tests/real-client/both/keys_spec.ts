import { contains, lacks, same } from "../../expect";
import { clientScenario } from "../../world/client-scenario";
import { eventually, pause } from "../../world/waiting";
import { BOTH } from "../sessions";

clientScenario("[CL-3] Z and X go through the free rows in the order shown", BOTH, ({ alice }) => {
  const tour = alice.tour();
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

clientScenario("[CL-8] quick presses add up, also more than the flood limit allows", BOTH, ({ alice }) => {
  for (const presses of [3, 14]) {
    const tour = alice.tour();
    alice.client.ask("startMeter");
    alice.client.tap("z", presses);
    const heard = alice.client.ask("stopMeter").laps.filter(({ what }) => what === "key");
    same(heard.length, presses);
    alice.awaitDriving(tour[(presses - 1) % tour.length] ?? "");
    alice.take("Alice");
  }
});

clientScenario("[CL-3] a key that is held switches once", BOTH, ({ play, alice }) => {
  const [next = ""] = alice.tour();
  alice.client.ask("startMeter");
  alice.client.setHeld(true, "keydown", "z");
  pause(1.5);
  alice.client.setHeld(false, "keyup", "z");
  alice.settle();
  const { laps } = alice.client.ask("stopMeter");
  same(laps.filter(({ what }) => what === "key").length > 1, true);
  same([play.driving("Alice"), laps.filter(({ what }) => what === "framed").length], [next, 1]);
});

clientScenario("[CL-9] with Alt, X goes back and Z goes home", BOTH, ({ alice }) => {
  for (const label of ["Mira", "Noor"]) alice.take(label);
  for (const [key, label] of [
    ["x", "Mira"],
    ["x", "Noor"],
    ["z", "Alice"],
    ["x", "Noor"],
  ] as const) {
    alice.client.pressWithAlt(key);
    alice.awaitDriving(label);
  }
});

clientScenario("[CL-9] Home goes home, and End goes back", BOTH, ({ alice }) => {
  alice.take("Noor");
  alice.client.press("Home");
  alice.awaitDriving("Alice");
  alice.client.press("End");
  alice.awaitDriving("Noor");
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
  const [next = ""] = alice.tour();
  alice.openTab("talents");
  contains(alice.texts(), "ALICE");
  alice.press("z");
  alice.awaitDriving(next);
  eventually(() => contains(alice.texts(), string.upper(next)));
  lacks(alice.texts(), "ALICE");
  alice.screenshot("the talent tab after a switch");
});

clientScenario("[CL-5] a switch by key closes the command wheel", BOTH, ({ alice }) => {
  const [next = ""] = alice.tour();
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
    const [next = ""] = alice.tour();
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
