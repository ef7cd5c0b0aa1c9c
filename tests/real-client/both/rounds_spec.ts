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

// The game pans only into a round that is started from the lobby.
clientScenario(
  "[CL-4 SW-10] after a save and quit, a key during the opening pan switches nobody",
  BOTH,
  ({ play, world, alice, bob }) => {
    alice.take("Mira");
    play.saveAndQuit();
    let pressedInPan = false;
    world.duringPan = {
      guest: alice.client,
      run: () => {
        alice.client.press("z");
        pressedInPan = alice.view().panning;
      },
    };
    play.load();
    same(pressedInPan, true);
    for (const player of [alice, bob]) {
      same(play.driving(player.name), player.name);
      same(player.crewList().includes(player.name), true);
    }
  },
);

clientScenario(
  "[CL-3 SA-1 DE-4] after leaving the outpost in a bot, all start as they should, and a mouse button switches in both rounds",
  BOTH,
  ({ play, alice }) => {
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
    play.act("transition", "open water");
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
