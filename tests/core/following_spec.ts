import { blamesLastDriver, followsPlayer, isGuarded, judgeTalents } from "../../src/core/following";
import type { Handling, LateHarm, Tagging } from "../../src/core/following";
import { rule } from "./table";

rule<Tagging, boolean>(
  "[FO-2 FO-3] a tag follows the player who earned it, unless it marks another traitor's victim",
  { found: false, plot: "none" },
  (facts) => followsPlayer(facts),
  [
    [{}, true],
    [{ plot: "theirs" }, true],
    [{ plot: "another's" }, false],
    [{ found: true }, false],
    [{ found: true, plot: "theirs" }, false],
  ],
);

rule<Handling & { protect: "on" | "off" }, boolean>(
  "[FO-4] only another player's idle home is guarded, and only with protect=on",
  { kind: "home", own: false, driven: false, protect: "on" },
  (facts) => isGuarded(facts, facts),
  [
    [{}, true],
    [{ kind: "bot" }, false],
    [{ own: true }, false],
    [{ driven: true }, false],
    [{ protect: "off" }, false],
  ],
);

rule(
  "[FO-4 FO-5] no permission opens a guarded home's talents, and borrowing is no permission",
  { guarded: false, borrowed: false, managesBots: false },
  (facts) => judgeTalents(facts),
  [
    [{}, "allow"],
    [{ guarded: true, managesBots: true }, "home"],
    [{ borrowed: true }, "bot"],
    [{ borrowed: true, managesBots: true }, "allow"],
  ],
);

rule<LateHarm, boolean>(
  "[FO-8] harm is the last driver's for ten seconds, or until the next could have lit a fuse",
  { secondsSinceLeft: 4, secondsDriven: undefined },
  (facts) => blamesLastDriver(facts),
  [
    [{}, true],
    [{ secondsSinceLeft: 10 }, true],
    [{ secondsSinceLeft: 10.1 }, false],
    [{ secondsDriven: 2.9 }, true],
    [{ secondsDriven: 3 }, false],
  ],
);
