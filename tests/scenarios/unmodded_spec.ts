import { same } from "../expect";
import { scenario } from "../world/scenario";

// What the ledger excuses, and random campaigns steer clear of, played without the mod: each is the game's own.

const UNMODDED = { players: ["Alice", "Boris", "Chen"], boot: { withMod: false } };

scenario(
  "without the mod, a dead player's money, a husk's items and a fired bot's items are lost at a transition",
  UNMODDED,
  (play) => {
    play.kill("Boris");
    play.act("killAsHusk", play.mark("Chen"));
    play.dismiss("Noor", "fire");
    play.transition();
    const items = play.names([...play.save.cargo, ...play.save.crew.flatMap((each) => each.items)]);
    same([play.saved("Boris").money, play.save.bank, items], [0, 0, ["Alice", "Boris", "Mira"]]);
  },
);

scenario(
  "without the mod, a respawn brings back money that was taken from the corpse, and save and quit drops players' pay",
  UNMODDED,
  (play) => {
    play.kill("Boris");
    play.moveMoney("Boris", "bank", 100);
    play.act("respawn");
    same([play.body("Boris").money, play.sight.bank], [100, 100]);
    play.act("setSalary", play.mark("Alice"), 30);
    play.completeMission();
    play.saveAndQuit();
    same([play.saved("Alice").money, play.save.bank], [100, 800]);
  },
);

scenario(
  "without the mod, a restart from memory keeps the bank's side of a payment, and doubles what a parked player held",
  UNMODDED,
  (play) => {
    play.moveMoney("Alice", "bank", 40);
    play.moveItem("Alice", "Boris");
    play.disconnect("Boris");
    play.wait(32);
    play.despawn("Boris");
    play.act("endUnsaved");
    play.connect("Boris");
    play.act("startFromMemory");
    same([play.sight.bank, play.body("Alice").money], [40, 100]);
    same(
      [play.names(play.body("Alice").items), play.names(play.body("Boris").items)],
      [["Alice"], ["Alice", "Boris"]],
    );
  },
);

scenario(
  "without the mod, a player who asks for a new character and comes back into the old one is not saved in it",
  UNMODDED,
  (play) => {
    play.audited = false;
    play.createNewCharacter("Boris", "Bea");
    play.disconnect("Boris");
    play.join("Boris", "Bea");
    same(play.driving("Boris"), "Boris");
    play.saveAndQuit();
    same(play.savedAs("home"), ["Alice", "Chen"]);
  },
);
