import type { ClientEngine } from "../../fakes/client/client-engine";
import { Keys, MouseButton } from "../../fakes/client/enums";
import type { EnumMember } from "../../fakes/clr";
import { contains, same } from "../expect";
import type { Play } from "../world/play";
import { clientScenario } from "./network";

function press(play: Play, game: ClientEngine, input: EnumMember): string {
  game.press(input);
  play.wait(0.75);
  return play.driving("Alice");
}

function callsWhileIdle(play: Play, game: ClientEngine): number {
  play.wait(4);
  const before = game.lua.calls;
  play.wait(10);
  return game.lua.calls - before;
}

clientScenario(
  "[CL-3] the next and previous keys cycle through the free rows in this player's order, except while typing",
  { bots: ["Mira", "Noor", "Otto"] },
  (play, network) => {
    const alice = network.start("Alice");
    play.swap("Boris", "Noor");
    alice.release("Otto", 1);
    same(
      [Keys.Z, Keys.Z, Keys.Z, Keys.X, Keys.F].map((key) => press(play, alice, key)),
      ["Otto", "Mira", "Alice", "Mira", "Mira"],
    );
    alice.typing = true;
    same(press(play, alice, Keys.Z), "Mira");
    alice.typing = false;
    alice.talentsOpen = true;
    same(
      [Keys.Z, Keys.X].map((key) => press(play, alice, key)),
      ["Alice", "Mira"],
    );
    alice.talentsOpen = false;
    alice.menuOpen = true;
    same([press(play, alice, Keys.Z), callsWhileIdle(play, alice)], ["Mira", 0]);
  },
);

clientScenario(
  "[CL-3] a key that is bound anew works at once, and only a mouse button costs a look each frame",
  {},
  (play, network) => {
    const alice = network.start("Alice");
    alice.rebind("next", { key: Keys.F, button: MouseButton.None });
    same([press(play, alice, Keys.Z), press(play, alice, Keys.F)], ["Alice", "Mira"]);
    alice.rebind("previous", { key: Keys.None, button: MouseButton.MouseButton4 });
    same([press(play, alice, MouseButton.MouseButton4), callsWhileIdle(play, alice) > 0], ["Alice", true]);
    alice.rebind("previous", { key: Keys.X, button: MouseButton.None });
    same(callsWhileIdle(play, alice), 0);
  },
);

clientScenario("[CL-3] with nobody free a key says so", { bots: [] }, (play, network) => {
  const alice = network.start("Alice");
  press(play, alice, Keys.Z);
  contains(alice.shown[0], "Nobody else is free");
});

clientScenario(
  "[SF-1 CL-3] without the key event the keys are looked for, and without key bindings clicks still work",
  { expectsFault: true },
  (play, network) => {
    const alice = network.start("Alice", { lacking: ["EventInput.KeyboardDispatcher.EventInput_KeyDown"] });
    same(press(play, alice, Keys.Z), "Mira");
    const boris = network.start("Boris", {
      lacking: [
        "Barotrauma.GameSettings+Config.KeyMap",
        "Barotrauma.GUITextBlock.Font",
        "Barotrauma.HintManager.OnChangeCharacter",
      ],
    });
    network.click(boris, "Noor");
    same([play.driving("Boris"), boris.messages.texts()], ["Noor", ["You are now Noor."]]);
    same(boris.console.filter((line) => line.includes("OFF")).length, 3);
  },
);
