import { contains, lacks, like, same } from "../../expect";
import { clientScenario, eachPlayerScenario } from "../../world/client-scenario";
import type { RealPlayer } from "../../world/real-player";
import { eventually } from "../../world/waiting";
import { MIXED } from "../sessions";

/** The name on each row of the Tab menu's crew, with "(bot)" after it if the row says so. */
function tabMenuOf(player: RealPlayer): string[] {
  player.closeMenus();
  player.openTab("crew");
  const bot = string.upper(player.text("tabmenu.bot"));
  const names = ["Alice", "Bob", "Mira", "Noor"];
  return player
    .list("tab")
    .flatMap(({ texts }) =>
      texts
        .filter((text) => names.includes(text))
        .map((name) => (texts.includes(bot) ? `${name} (bot)` : name)),
    )
    .sort();
}

eachPlayerScenario(
  "[PR-1 SW-13] a borrower goes to the lobby and back, and sees who has gone back and forth meanwhile",
  MIXED,
  (player, other, { play }) => {
    player.take("Noor");
    play.returnToLobby(player.name);
    like(play.body("Noor"), { state: "well", bot: true });
    for (const label of ["Mira", "Noor", "Mira"]) other.take(label);
    play.enter(player.name);
    same(play.driving(player.name), player.name);
    const isPlayer = (label: string): boolean =>
      player.view().bodies.find(({ id }) => id === player.idOf(label))?.remote ??
      error(`no body of ${label}`);
    same([isPlayer("Mira"), isPlayer("Noor"), isPlayer(other.name)], [true, false, false]);
    same(player.rowsWithBlameButton(), ["Mira"]);
  },
);

eachPlayerScenario(
  "[PR-4] the Tab menu shows a player who has left once, and not as a bot",
  MIXED,
  (player, other, { play }) => {
    const expected = [other.name, player.name, "Mira (bot)", "Noor (bot)"].sort();
    other.take("Mira");
    play.disconnect(other.name);
    eventually(() => same(tabMenuOf(player), expected), 5);
    player.screenshot("the Tab menu with a parked player");
    play.connect(other.name);
    eventually(() => same(tabMenuOf(player), expected), 5);
    play.enter(other.name);
    same(tabMenuOf(player), expected);
  },
);

eachPlayerScenario(
  "[SW-10] a roster that arrives during free camera leaves the player in their own crew list",
  MIXED,
  (player, other, { play }) => {
    play.act("toggleFreeCamera", play.seat(player.name));
    same(player.view().controlled, 0);
    play.hire(other.name, `${other.name}sHire`);
    play.act("toggleFreeCamera", play.seat(player.name));
    same(play.driving(player.name), player.name);
    same(player.crewList().includes(player.name), true);
  },
);

clientScenario(
  "[ST-4] in the lobby during a round, the selftest skips the crew list, and checks it once there is one",
  MIXED,
  ({ play, alice }) => {
    const check = "the crew list holds the server's crew";
    play.returnToLobby("Alice");
    alice.client.setSelftestMarker(true);
    alice.read("console");
    alice.client.ask("reloadLua");
    const lines = alice.awaitInConsole("SELFTEST done");
    alice.client.setSelftestMarker(false);
    lacks(lines, "SELFTEST FAIL");
    contains(lines, `SELFTEST SKIP ${check}`);
    play.enter("Alice");
    alice.awaitInConsole(`SELFTEST PASS ${check}`);
  },
);
