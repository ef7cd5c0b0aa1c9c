import type { ClientEngine } from "../../fakes/client/client-engine";
import { NumberInput, TickBox } from "../../fakes/client/widgets";
import type { Widget } from "../../fakes/client/widgets";
import { SETTINGS } from "../../src/core/settings";
import { contains, same } from "../expect";
import type { Play } from "../world/play";
import { clientScenario } from "./network";

const PERMADEATH = { rules: { respawn: "Permadeath" } } as const;

function answer(game: ClientEngine, word: string): void {
  (
    game.openBox()?.Buttons.find((button) => button.text() === word) ?? error(`no button says ${word}`)
  ).click();
}

function panelButton(game: ClientEngine): Widget | undefined {
  game.togglePauseMenu();
  return game.pauseMenu?.descendants().find((widget) => widget.text() === "CrewSwap");
}

function partsOf(game: ClientEngine, key: string): Widget[] {
  return game.openBox()?.FindChild(`crewswap.${key}`, true)?.descendants() ?? error(`no row for ${key}`);
}

function ticksOf(game: ClientEngine, key: string): TickBox[] {
  return partsOf(game, key).filter((part) => part instanceof TickBox);
}

function numberOf(game: ClientEngine, key: string): NumberInput {
  return partsOf(game, key).find((part) => part instanceof NumberInput) ?? error(`${key} is no number`);
}

/** As `status` would give it. */
function shownIn(game: ClientEngine, key: string): string {
  const ticks = ticksOf(game, key);
  if (ticks.length === 0) return `${key}=${numberOf(game, key).IntValue}`;
  const ticked = ticks
    .filter(({ Selected }) => Selected)
    .map((box) => (ticks.length === 1 ? "on" : box.text()));
  return `${key}=${ticked.length === 0 ? "off" : ticked.join("+")}`;
}

function status(play: Play): string {
  return play.console("crewswap status");
}

clientScenario(
  "[CL-10] a second click on a borrowed bot asks by name, and only yes adopts it",
  PERMADEATH,
  (play, network) => {
    const alice = network.start("Alice");
    play.kill("Alice");
    network.click(alice, "Mira");
    same(alice.boxes.length, 0);
    for (const word of ["No", "Yes"]) {
      same(!play.body("Mira").bot && play.home("Alice") !== "Mira", true);
      network.click(alice, "Mira");
      contains(alice.openBox()?.text(), "Make Mira your own character for good?");
      answer(alice, word);
      network.settle();
      same(alice.openBox() !== undefined, false);
    }
    same(play.home("Alice"), "Mira");
  },
);

clientScenario(
  "[CL-10] the question goes when the player leaves the bot, or the round ends",
  PERMADEATH,
  (play, network) => {
    const alice = network.start("Alice");
    play.kill("Alice");
    for (const [bot, leave] of [
      ["Mira", () => play.swap("Alice", "Noor")],
      ["Noor", () => play.transition()],
    ] as const) {
      for (const _ of $range(1, 2)) network.click(alice, bot);
      contains(alice.openBox()?.text(), bot);
      leave();
      network.settle();
      same(alice.openBox() !== undefined, false);
    }
  },
);

clientScenario(
  "[CL-11] the panel names, describes and changes every setting, however quickly",
  {},
  (play, network) => {
    const alice = network.start("Alice");
    panelButton(alice)?.click();
    const before = SETTINGS.map(({ key }) => shownIn(alice, key));
    for (const line of before) contains(status(play), line);
    for (const { key, allows } of SETTINGS) {
      same(
        partsOf(alice, key)
          .slice(0, 2)
          .map((part) => part.text().length > 3),
        [true, true],
      );
      const ticks = ticksOf(alice, key);
      if (typeof allows === "number") numberOf(alice, key).IntValue = 7;
      else (ticks.find(({ Selected }) => !Selected) ?? ticks[0])?.click();
    }
    play.wait(5);
    SETTINGS.forEach(({ key }, index) => {
      same([key, `${shownIn(alice, key) === before[index]}`], [key, "false"]);
      contains(status(play), shownIn(alice, key));
    });
  },
);

clientScenario(
  "[CL-11] a typed number is sent when it is entered, and the server's news does not interrupt the typing",
  {},
  (play, network) => {
    const alice = network.start("Alice");
    panelButton(alice)?.click();
    numberOf(alice, "grace").type("45");
    play.console("crewswap pool own");
    network.settle();
    same([shownIn(alice, "grace"), shownIn(alice, "pool")], ["grace=45", "pool=own"]);
    contains(status(play), "grace=120");
    numberOf(alice, "grace").pressEnter();
    network.settle();
    contains(status(play), "grace=45");
  },
);

clientScenario(
  "[CL-11] only an admin has the panel, opening it sends nothing, and a refused change is taken back",
  {},
  (play, network) => {
    const [alice, boris] = [network.start("Alice"), network.start("Boris")];
    same(panelButton(boris) !== undefined, false);
    network.sent = [];
    panelButton(alice)?.click();
    network.settle();
    same([network.sent.length, alice.pauseMenu === undefined ? 0 : 1], [0, 0]);
    alice.client.admin = false;
    ticksOf(alice, "protect")[0]?.click();
    play.wait(3);
    same(shownIn(alice, "protect"), "protect=on");
    contains(play.heard("Alice"), "Manage Settings");
    answer(alice, "Close");
    same(alice.openBox() !== undefined, false);
  },
);

clientScenario("[CL-11] the panel works in the lobby", { mode: "lobby" }, (play, network) => {
  const alice = network.start("Alice");
  panelButton(alice)?.click();
  ticksOf(alice, "who")[1]?.click();
  network.settle();
  contains(status(play), "who=admins");
});
