import { like, same } from "../expect";
import type { Play } from "../world/play";
import { deathsShownBy } from "../world/saves";
import { fakeScenario, scenario } from "../world/scenario";

const HOMES = ["alive", "dead", "despawned", "borrowed"] as const;
const DRIVERS = ["present", "disconnected", "in the lobby"] as const;
const MODES = ["MidRound", "BetweenRounds", "Permadeath"] as const;
const ENDS = ["transition", "saveAndQuit", "endUnsaved"] as const;

type Case = readonly [
  (typeof HOMES)[number],
  (typeof DRIVERS)[number],
  (typeof MODES)[number],
  (typeof ENDS)[number],
];

function cross(play: Play, [home, driver, mode, end]: Case): void {
  const died = home === "dead" || home === "despawned";
  play.swap("Boris", "Mira");
  play.moveItem("Noor", "Mira");
  play.moveMoney("Boris", "Mira", 30);
  if (died) play.kill("Boris");
  if (home === "despawned") play.despawn("Boris");
  if (home === "borrowed") play.swap("Alice", "Boris");
  if (driver === "disconnected") play.disconnect("Boris");
  if (driver === "in the lobby") play.returnToLobby("Boris");
  play.say("Alice", "!swap protect on");
  play.nextRound(end);

  same(
    [play.driving("Alice"), play.savedAs("bot"), play.saved("Boris").seat],
    ["Alice", ["Mira", "Noor"], 2],
  );
  if (end === "endUnsaved") {
    like(play.body("Mira"), { money: 100, items: [play.mark("Mira")] });
    like(play.saved("Boris"), { store: "home", money: 100, items: [play.mark("Boris")], helm: 100 });
    return;
  }
  same([play.body("Mira").money, play.names(play.body("Mira").items)], [130, ["Mira", "Noor"]]);
  if (!died) like(play.saved("Boris"), { store: "home", money: 70, items: [play.mark("Boris")], helm: 100 });
  else if (mode === "Permadeath") same([play.saved("Boris").store, play.save.bank], ["grave", 70]);
  else same([play.saved("Boris").store, deathsShownBy(play.saved("Boris").helm)], ["home", 1]);
}

const onBoth: Case[] = [];
HOMES.forEach((home, h) => {
  DRIVERS.forEach((driver, d) => {
    MODES.forEach((mode, m) => {
      ENDS.forEach((end, e) => {
        const name = `[SA-1 DE-3 PR-1] home ${home}, driver ${driver}, ${mode}, ${end}`;
        const staging = { players: ["Alice", "Boris"], config: "protect=off", rules: { respawn: mode } };
        const script = (play: Play): void => cross(play, [home, driver, mode, end]);
        // Two orthogonal Latin squares.
        if (m !== (h + d) % 3 || e !== (h + 2 * d) % 3) {
          fakeScenario("FD-1", name, staging, script);
          return;
        }
        onBoth.push([home, driver, mode, end]);
        scenario(name, staging, script);
      });
    });
  });
});

it("the crossings that also run on a real server hold every pair of values", () => {
  const pairs: Record<string, true> = {};
  for (const values of onBoth)
    values.forEach((a, at) => values.slice(at + 1).forEach((b) => (pairs[`${a} ${b}`] = true)));
  same(Object.keys(pairs).length, 3 * (4 * 3) + 3 * (3 * 3));
});
