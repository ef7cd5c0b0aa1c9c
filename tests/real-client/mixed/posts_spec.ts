import { contains, same } from "../../expect";
import { clientScenario } from "../../world/client-scenario";
import { actReally, askReally } from "../../world/deeds";
import { eventually } from "../../world/waiting";
import { MECHANICS } from "./crew";

clientScenario(
  "[PO-1 PO-3] a home stays at the helm with no order in the crew list, and its owner comes back to the helm's panel",
  MECHANICS,
  ({ play, alice, bob }) => {
    const home = play.mark("Alice");
    const seesHelm = (): boolean => alice.texts().includes(string.upper(alice.text("SteeringManual")));
    const autopilot = (): boolean => askReally(play, "devices", home).startsWith("autopilot");
    play.act("standAt", home, "helm");
    eventually(() => same(seesHelm(), true));
    const before = autopilot();
    // The sonar's is the one above it.
    alice.client.click("the autopilot's switch", () =>
      alice.client
        .ask("controls")
        .filter(({ style }) => style === "switchvertical")
        .sort((a, b) => a.y - b.y)
        .pop(),
    );
    eventually(() => same(autopilot(), !before));
    const settings = askReally(play, "devices", home);
    contains(play.say("Alice", "!swap Mira"), "Mira");
    alice.awaitDriving("Mira");
    actReally(play, "carry", play.mark("Mira"), "helm");
    alice.canWalk(bob);
    play.wait(20);
    same([askReally(play, "using", home), askReally(play, "devices", home)], ["helm", settings]);
    for (const player of [alice, bob]) same(player.client.ask("traits", player.idOf("Alice")).orders, []);
    same(seesHelm(), false);
    alice.screenshot("a home at the helm");
    alice.take("Alice");
    eventually(() => same(seesHelm(), true));
    alice.screenshot("back at the helm");
    play.act("standAt", home, "nothing");
    eventually(() => same(seesHelm(), false));
  },
);
