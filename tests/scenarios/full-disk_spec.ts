import { contains, same } from "../expect";
import type { Play } from "../world/play";
import { readSave } from "../world/saves";
import { scenario, serverScenario } from "../world/scenario";
import { change, stateOf } from "../world/two-files";
import { CAMPAIGN } from "../world/world";

const RESCUE = `${CAMPAIGN} rescue 1`;

/** Returns what the admin is told. What the game prints, and how far it gets, hang on the sizes of its files. */
function saveWith(play: Play, freeKilobytes: number, save: "transition" | "saveAndQuit"): string {
  play.quiet = true;
  play.audited = false;
  play.heard("Alice");
  play.world.fillDisk(freeKilobytes);
  play[save]();
  play.world.fillDisk(false);
  play.takeErrors();
  return play.heard("Alice");
}

scenario("[SF-9] on a full disk a save leaves the one before it, and says so", {}, (play) => {
  const before = stateOf(play);
  change(play);
  contains(saveWith(play, 0, "saveAndQuit"), "could not be saved");
  play.load();
  same([stateOf(play), play.logged("cannot be used")], [before, []]);
});

scenario(
  "[SF-9] after a transition on a full disk the game goes on, and the next save is whole",
  {},
  (play) => {
    const changed = change(play);
    contains(saveWith(play, 0, "transition"), "could not be saved");
    same(stateOf(play), changed);
    play.nextRound("saveAndQuit");
    same([stateOf(play), play.logged("cannot be used")], [changed, []]);
  },
);

scenario("[SF-5] on a full disk a rescue claims nothing, and leaves no empty files", {}, (play) => {
  play.world.write("CrewSwap/force-integrity-fail", "");
  contains(saveWith(play, 0, "saveAndQuit"), "no rescue campaign could be written");
  same([play.logged("is saved as"), readSave(play.world, RESCUE) ?? "none"], [[], "none"]);
});

serverScenario(
  "[SF-9] wherever in a save it comes to a full disk, the admin is told which save stands",
  {},
  (play) => {
    const outcomes = new LuaSet<boolean>();
    for (const free of [16, 64, 160, 320, 640, 4096]) {
      const before = stateOf(play);
      const changed = change(play);
      const failed = saveWith(play, free, "saveAndQuit").includes("could not be saved");
      outcomes.add(failed);
      play.load();
      same([free, stateOf(play), play.logged("cannot be used")], [free, failed ? before : changed, []]);
    }
    same([outcomes.has(true), outcomes.has(false)], [true, true]);
  },
);
