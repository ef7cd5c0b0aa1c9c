import type { ClientEngine } from "../../fakes/client/client-engine";
import { Keys, MouseButton } from "../../fakes/client/enums";
import type { EnumMember } from "../../fakes/clr";
import { KINDS } from "../../src/protocol/messages";
import { contains, lacks, same } from "../expect";
import { clientScenario, looksOf } from "./network";

const BOTS = ["Mira", "Noor", "Otto", "Pia", "Quin"];
const REQUEST = KINDS.indexOf("request") + 1;

function framed(game: ClientEngine): string[] {
  return looksOf(game).filter((look) => look.endsWith("/frame"));
}

function pressWithAlt(game: ClientEngine, key: EnumMember): void {
  game.altHeld = true;
  game.press(key);
  game.altHeld = false;
}

clientScenario("[CL-8] each quick press shows at once, and they add up", { bots: BOTS }, (play, network) => {
  const alice = network.start("Alice");
  network.delay = 0.5;
  for (const name of BOTS.slice(0, 4)) {
    alice.press(Keys.Z);
    same([framed(alice), alice.shown.slice(-1)], [[`${name}/you.../frame`], [`Switching to ${name}...`]]);
  }
  same([play.driving("Alice"), looksOf(alice)[0] ?? ""], ["Alice", "Alice/home/star"]);
  network.settle();
  same(
    [[play.driving("Alice")], framed(alice), alice.messages.texts()],
    [["Pia"], ["Pia/you/frame"], ["You are now Pia."]],
  );
});

clientScenario("[CL-8] presses back and forth end where the last one points", {}, (play, network) => {
  const alice = network.start("Alice");
  network.delay = 0.5;
  play.heard("Alice");
  for (const key of [Keys.Z, Keys.X, Keys.Z, Keys.Z]) {
    alice.press(key);
    const shown = framed(alice)[0]?.split("/")[0];
    play.wait(0.3);
    same(framed(alice)[0]?.split("/")[0], shown);
  }
  network.settle();
  same([play.driving("Alice"), play.heard("Alice")], ["Noor", ""]);
});

for (const presses of [9, 12, 40])
  clientScenario(
    `[CL-8] the last of ${presses} presses in one frame is not lost to the flood limit`,
    { bots: BOTS },
    (play, network) => {
      const alice = network.start("Alice");
      network.sent = [];
      for (const _ of $range(1, presses)) alice.press(Keys.Z);
      play.wait(0.9);
      same(
        [play.driving("Alice"), `${network.sent.length <= 8}`],
        [["Alice", ...BOTS][presses % 6] ?? "", "true"],
      );
      lacks(play.heard("Alice"), "already");
    },
  );

clientScenario(
  "[CL-8] a request that is dropped is sent again, and one that is only late is done once",
  {},
  (play, network) => {
    const alice = network.start("Alice");
    network.drops = (kind) => kind === REQUEST;
    alice.release("Mira");
    network.drops = () => false;
    play.wait(3);
    same(play.driving("Alice"), "Mira");
    play.heard("Alice");
    network.delay = 1.5;
    network.click(alice, "Noor");
    network.settle();
    same([play.driving("Alice"), play.heard("Alice")], ["Noor", ""]);
  },
);

clientScenario(
  "[CL-8] a refusal rolls the mark back, and so does a server that never answers",
  {},
  (play, network) => {
    play.say("Alice", "!swap who admins");
    const boris = network.start("Boris");
    for (const silent of [false, true]) {
      network.drops = () => silent;
      boris.release("Mira");
      same(framed(boris), ["Mira/you.../frame"]);
      play.wait(silent ? 7 : 0.75);
      same([framed(boris), boris.messages.texts()], [["Boris/you/star/frame"], []]);
    }
    contains(play.heard("Boris"), "does not let you switch");
  },
);

clientScenario("[CL-3] the events that a held key repeats switch nobody", {}, (play, network) => {
  const alice = network.start("Alice");
  alice.press(Keys.Z);
  alice.held = Keys.Z;
  alice.press(Keys.Z);
  network.settle();
  same(play.driving("Alice"), "Mira");
});

clientScenario(
  "[CL-9] with Alt the keys go back and home, also before the server has answered",
  {},
  (play, network) => {
    const alice = network.start("Alice");
    for (const name of ["Mira", "Noor"]) play.swap("Alice", name);
    network.settle();
    for (const [key, name] of [
      [Keys.X, "Mira"],
      [Keys.X, "Noor"],
      [Keys.Z, "Alice"],
      [Keys.Z, "Alice"],
      [Keys.X, "Noor"],
    ] as const) {
      pressWithAlt(alice, key);
      network.settle();
      same(play.driving("Alice"), name);
    }
    alice.release("Mira");
    alice.release("Alice");
    pressWithAlt(alice, Keys.X);
    network.settle();
    same(play.driving("Alice"), "Mira");
  },
);

clientScenario(
  "[CL-9] Home goes home and End goes back, unless the game has a use for the key",
  {},
  (play, network) => {
    const alice = network.start("Alice");
    const after = (key: typeof Keys.Home): string => {
      alice.press(key);
      network.settle();
      return play.driving("Alice");
    };
    play.swap("Alice", "Noor");
    network.settle();
    same([after(Keys.Home), after(Keys.End)], ["Alice", "Noor"]);
    alice.rebind("previous", { key: Keys.Home, button: MouseButton.None });
    same(after(Keys.Home), "Mira");
  },
);

clientScenario("[CL-9] after a reload the server knows the way back", {}, (play, network) => {
  for (const name of ["Mira", "Noor"]) play.swap("Alice", name);
  pressWithAlt(network.start("Alice"), Keys.X);
  network.settle();
  same(play.driving("Alice"), "Mira");
});

clientScenario(
  "[CL-4 CL-9] the way home is open during the cooldown, and to a dead home",
  { config: "cooldown=30" },
  (play, network) => {
    const alice = network.start("Alice");
    for (const _ of $range(1, 2)) alice.press(Keys.Z);
    contains(alice.shown[1], "Wait 30 s");
    network.settle();
    same(play.driving("Alice"), "Mira");
    play.kill("Alice");
    pressWithAlt(alice, Keys.Z);
    play.wait(1);
    same([play.body("Mira").bot, alice.deathPrompt, framed(alice).length === 0], [true, true, true]);
    network.sent = [];
    play.wait(3);
    same(network.sent, []);
  },
);

clientScenario(
  "[CL-1] a player who has no character takes a bot with a click or a key",
  {},
  (play, network) => {
    play.configure({ respawn: "BetweenRounds" });
    for (const name of ["Chen", "Dara"]) play.join(name);
    same(play.driving("Chen"), "nobody");
    network.click(network.start("Chen"), "Noor");
    network.start("Dara").press(Keys.Z);
    network.settle();
    same([play.driving("Chen"), play.driving("Dara")], ["Noor", "Mira"]);
  },
);
