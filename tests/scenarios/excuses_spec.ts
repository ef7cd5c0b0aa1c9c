import { contains, same } from "../expect";
import { isRefusal } from "../random/refusals";
import type { Excuse } from "../world/excuses";
import { kindOf } from "../world/gear";
import type { Play } from "../world/play";
import { deathsShownBy } from "../world/saves";
import { scenario } from "../world/scenario";

const UNMODDED = { players: ["Alice", "Boris"], boot: { withMod: false } };
/** The ledger does not let these pass. Random campaigns steer clear of them. */
const AVOIDED: Excuse[] = ["return to the discarded", "wait in the lobby", "benched corpse", "refusal"];

function savedItems(play: Play): string[] {
  return play.names([...play.save.cargo, ...play.save.crew.flatMap(({ items }) => items)]);
}

function reconnect(play: Play, player: string, home = player): void {
  play.disconnect(player);
  play.join(player, home);
}

/** The type demands one for each excuse. */
const PROOFS: Record<Excuse, readonly [string, (play: Play) => void]> = {
  "items of a husk": [
    "what someone carries as they turn into a husk is not saved",
    (play) => {
      play.act("killAsHusk", play.mark("Boris"));
      play.transition();
      same(savedItems(play), ["Alice", "Mira", "Noor"]);
    },
  ],
  "items of a leaver": [
    "a fired bot and a discarded character take their items with them",
    (play) => {
      play.dismiss("Noor", "fire");
      play.createNewCharacter("Boris", "Bea");
      play.saveAndQuit();
      same(savedItems(play), ["Alice", "Mira"]);
    },
  ],
  "items of a corpse": [
    "save and quit loses what is on a dead bot, or on a dead player who has left",
    (play) => {
      play.kill("Noor");
      play.kill("Boris");
      play.disconnect("Boris");
      play.saveAndQuit();
      same(savedItems(play), ["Alice", "Mira"]);
    },
  ],
  "card in a bag": [
    "a transition puts a corpse's items in a bag, and destroys the ID card",
    (play) => {
      const held = play.body("Boris").gear;
      play.kill("Boris");
      play.transition();
      same(
        held.filter((name) => !play.save.cargoGear.includes(name)).map((name) => kindOf(name) ?? ""),
        ["card"],
      );
    },
  ],
  "wallet of a bot": [
    "a bot's money is not saved",
    (play) => {
      play.transition();
      same([play.body("Mira").money, play.sight.bank], [0, 0]);
    },
  ],
  "wallet of the dead": [
    "a dead player's money is lost at a transition",
    (play) => {
      play.kill("Boris");
      play.transition();
      same([play.saved("Boris").money, play.save.bank], [0, 0]);
    },
  ],
  "wallet at a respawn": [
    "a respawn brings back money that was taken from the corpse",
    (play) => {
      play.kill("Boris");
      play.moveMoney("Boris", "bank", 100);
      play.act("respawn");
      same([play.body("Boris").money, play.sight.bank], [100, 100]);
    },
  ],
  "wallet of the discarded": [
    "the bank does not get the money of a discarded character who was last saved dead",
    (play) => {
      play.kill("Boris");
      play.transition();
      play.moveMoney("Alice", "Boris", 40);
      play.createNewCharacter("Boris", "Bea");
      play.saveAndQuit();
      same([play.saved("Alice").money, play.save.bank], [60, 0]);
    },
  ],
  "pay at save and quit": [
    "save and quit drops players' pay",
    (play) => {
      play.act("setSalary", play.mark("Alice"), 30);
      play.completeMission();
      play.saveAndQuit();
      same([play.saved("Alice").money, play.save.bank], [100, 700]);
    },
  ],
  "experience off duty": [
    "a benched bot and a player who has left get no experience for a mission",
    (play) => {
      play.act("toggleBench", play.seat("Alice"), play.mark("Noor"));
      play.disconnect("Boris");
      play.completeMission();
      play.transition();
      same(
        ["Alice", "Boris", "Mira", "Noor"].map((each) => play.saved(each).experience),
        [100, 0, 100, 0],
      );
    },
  ],
  "old corpse": [
    "a dead player who reconnects respawns beside their corpse, and if they leave again is saved as dead",
    (play) => {
      play.kill("Boris");
      reconnect(play, "Boris");
      play.act("respawn");
      same(
        play.bodies("Boris").map(({ state }) => state),
        ["dead", "well"],
      );
      play.disconnect("Boris");
      play.saveAndQuit();
      const { unequipped, money, helm } = play.saved("Boris");
      same([unequipped, money, deathsShownBy(helm)], [true, 0, 2]);
    },
  ],
  "start from memory": [
    "a start from memory keeps the bank's side of a payment, and doubles what a parked player held",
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
  ],
  "discard from memory": [
    "a start from memory banks the money of a character who came and was discarded in the unsaved round",
    (play) => {
      play.connect("Carla");
      play.nextRound("saveAndQuit");
      play.createNewCharacter("Carla", "Cleo");
      play.act("endUnsaved");
      play.act("startFromMemory");
      play.saveAndQuit();
      same([play.save.bank, play.saved("Cleo").money], [100, 100]);
    },
  ],
  "return to the discarded": [
    "a player who asks for a new character and comes back into the old one is not saved in it",
    (play) => {
      play.createNewCharacter("Boris", "Bea");
      reconnect(play, "Boris", "Bea");
      same(play.driving("Boris"), "Boris");
      play.saveAndQuit();
      same(play.savedAs("home"), ["Alice"]);
    },
  ],
  "wait in the lobby": [
    "a player who reconnects and waits in the lobby is saved as they began the round",
    (play) => {
      play.moveItem("Alice", "Boris");
      play.disconnect("Boris");
      play.connect("Boris");
      play.saveAndQuit();
      same(savedItems(play), ["Boris", "Mira", "Noor"]);
    },
  ],
  "benched corpse": [
    "a dead bot that is benched once its corpse is gone is saved alive, with copies of the items in its bag",
    (play) => {
      play.kill("Noor");
      play.despawn("Noor");
      play.act("toggleBench", play.seat("Alice"), play.mark("Noor"));
      play.saveAndQuit();
      same([play.savedAs("bench"), savedItems(play)], [["Noor"], ["Alice", "Boris", "Mira", "Noor", "Noor"]]);
    },
  ],
  refusal: [
    "the console shows an error when the game refuses to fire a player, or to let a living one take over a bot",
    (play) => {
      play.act("fire", play.seat("Alice"), play.mark("Boris"));
      play.act("takeOverBot", play.seat("Alice"), play.mark("Boris"));
      play.act("takeOverBot", play.seat("Alice"), play.mark("Mira"));
      same(
        play.errors.map((line, index) => isRefusal(index === 0 ? "fire" : "takeover", line)),
        [true, true, true],
      );
      contains(play.takeErrors(), "Tried to fire");
      same([play.driving("Alice"), play.driving("Boris")], ["Alice", "Boris"]);
    },
  ],
};

for (const excuse of (Object.keys(PROOFS) as Excuse[]).sort()) {
  const [sentence, script] = PROOFS[excuse];
  scenario(`without the mod, ${sentence}`, UNMODDED, (play) => {
    play.audited = !AVOIDED.includes(excuse);
    script(play);
    same([excuse, play.ledger.excuses.has(excuse)], [excuse, play.audited]);
  });
}
