import { like, same } from "../../expect";
import { clientScenario } from "../../world/client-scenario";
import { BOTH } from "../sessions";

clientScenario(
  "[SW-10] an idle home stays in both crew lists after a visit to the HR menu",
  BOTH,
  ({ play, alice, bob }) => {
    alice.take("Mira");
    play.act("rename", play.seat("Bob"), play.mark("Noor"), "Nora");
    same(play.body("Noor").name, "Nora");
    play.act("rename", play.seat("Bob"), play.mark("Noor"), "Noor");
    bob.closeMenus();
    for (const player of [alice, bob]) same(player.crewList().includes("Alice"), true);
  },
);

clientScenario(
  "[CL-3 CL-4 SA-1 DE-4] leaving the outpost in a bot: the pan ignores a switch, all start as they should, and a mouse button switches in both rounds",
  BOTH,
  ({ play, world, alice }) => {
    const switchByMouse = (): void => {
      alice.client.moveMouse({ x: 640, y: 200 });
      alice.pressMouse("fourth");
      alice.client.awaitView(
        "a switch",
        ({ controlled }) => controlled !== 0 && controlled !== alice.idOf("Alice"),
      );
      alice.settle();
      same(play.body("Alice").bot, true);
    };
    play.kill("Omar");
    alice.client.ask("bindNextCharacter", "MouseButton4");
    switchByMouse();
    let pressedInPan = false;
    world.duringPan = {
      guest: alice.client,
      run: () => {
        alice.client.press("x");
        pressedInPan = alice.view().panning;
      },
    };
    play.act("transition", "open water");
    same(pressedInPan, true);
    for (const name of ["Alice", "Bob"]) {
      same(play.driving(name), name);
      same(play.body(name).items, [play.mark(name)]);
    }
    like(play.body("Omar"), { state: "well", kit: true });
    switchByMouse();
    alice.client.ask("bindNextCharacter", "Z");
    alice.screenshot("in open water");
  },
);
