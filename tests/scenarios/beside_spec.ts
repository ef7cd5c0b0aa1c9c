import { contains, like, same } from "../expect";
import { actReally, ask } from "../world/deeds";
import type { Play } from "../world/play";
import { serverScenario } from "../world/scenario";
import type { Staging } from "../world/staging";

const TWO = ["Alice", "Boris"];

/** Played only if `test:server` was given a folder with `mod` in its name. It begins in the lobby. */
function besideScenario(mod: string, name: string, staging: Staging, script: (play: Play) => void): void {
  const folders = os.getenv("CREWSWAP_BESIDE");
  if (folders === undefined || !string.lower(folders).includes(mod)) return;
  serverScenario(name, { ...staging, mode: "lobby" }, (play) => {
    // Traitormod hands out experience.
    play.audited = !string.lower(folders).includes("traitormod");
    script(play);
  });
}

function waitFor(play: Play, seconds: number, holds: () => boolean): void {
  for (const _ of $range(1, seconds, 5)) if (!holds()) play.wait(5);
}

besideScenario(
  "",
  "[SA-1 DE-4] next to other mods, switches, deaths and saves lose nothing",
  { players: TWO },
  (play) => {
    play.newGame(["Mira", "Noor"]);
    play.swap("Alice", "Mira");
    play.swap("Boris", "Noor");
    play.act("attack", play.mark("Mira"), play.mark("Boris"));
    play.wait(5);
    play.kill("Noor");
    play.completeMission();
    play.transition();
    play.swap("Boris", "Mira");
    play.disconnect("Boris");
    play.saveAndQuit();
    same([play.savedAs("home"), play.savedAs("bot"), play.logged("integrity")], [TWO, ["Mira", "Noor"], []]);
  },
);

besideScenario(
  "neurotrauma",
  "[SW-2 DE-7] next to Neurotrauma, a body in cardiac arrest is down",
  { players: TWO },
  (play) => {
    play.newGame(["Mira", "Noor"]);
    play.swap("Boris", "Mira");
    for (const label of ["Boris", "Noor"]) play.act("afflict", play.mark(label), "cardiacarrest" as "stun");
    waitFor(play, 90, () => play.say("Alice", "!swap list").split("down").length === 3);
    play.wait(1.5);
    contains(play.heard("Boris"), "Your character Boris is down");
    contains(play.say("Alice", "!swap Noor"), "dead, down or away");
    // The game itself does not take it to be unconscious.
    like(play.body("Noor"), { state: "well" });
  },
);

besideScenario(
  "neurotrauma",
  "[OM-3] next to Neurotrauma, a transplanted brain stays in its new body",
  { players: TWO },
  (play) => {
    play.newGame(["Mira", "Noor"]);
    play.act("transplantBrain" as "moveMoney", play.mark("Alice"), play.mark("Boris"), play.mark("Mira"));
    same([play.driving("Boris"), play.home("Boris")], ["Mira", "Mira"]);
    play.transition();
    same([play.driving("Boris"), play.savedAs("bot")], ["Mira", ["Boris", "Noor"]]);
  },
);

besideScenario(
  "traitormod",
  "[FO-3] next to Traitormod, its traitor switches like anyone else",
  { jobs: { Alice: "mechanic" } },
  (play) => {
    actReally(play, "setTraitorChance", 1);
    play.act("newGame", "mission", [play.person("Mira")]);
    actReally(play, "setTraitorChance", 0);
    waitFor(play, 200, () => ask(play, "role", "Alice") === "traitor!");
    same(ask(play, "role", "Alice"), "traitor!");
    play.swap("Alice", "Mira");
    play.wait(5);
    same([ask(play, "role", "Alice"), ask(play, "role", "Mira")], ["", "traitor!"]);
    play.swap("Alice", "Alice");
    play.act("endUnsaved");
  },
);
