import { inactivityOf } from "../../src/core/activity";
import type { Situation } from "../../src/core/activity";
import { messagesOf } from "../../src/core/chat";
import { afterHomeDeath, beforeDeath } from "../../src/core/death";
import type { DeadHome, Dying, Mortality } from "../../src/core/death";
import { conditionOf } from "../../src/core/homes";
import { mustBeWatched, needsPlacing, onLeaving, reportsForWork } from "../../src/core/presence";
import type { Leaver } from "../../src/core/presence";
import { holderOf, outcomeOf, outcomeOfReturn, refuseReturn } from "../../src/core/rules";
import type { Asker, Target } from "../../src/core/rules";
import { defaultSettings } from "../../src/core/settings";
import type { Settings } from "../../src/core/settings";
import { same } from "../expect";
import { rule } from "./table";

const SETTINGS = defaultSettings();

rule<Situation & Settings, string>(
  "[SW-9 SA-3 SF-1] switching is off for the first reason that applies",
  { ...SETTINGS, rival: false, switchingWorks: true, savingWorks: true, campaign: "ordinary" },
  (facts) => inactivityOf(facts, facts) ?? "on",
  [
    [{}, "on"],
    [{ rival: true, switchingWorks: false }, "rival"],
    [{ switchingWorks: false, campaign: "none" }, "fault"],
    [{ savingWorks: false, campaign: "newer" }, "fault"],
    [{ savingWorks: false, campaign: "none" }, "on"],
    [{ campaign: "newer" }, "newer"],
    [{ campaign: "ironman" }, "ironman"],
    [{ campaign: "ironman", ironman: "on" }, "on"],
  ],
);

rule<Target & Settings & { own: Asker["home"]; current: boolean; adopting: boolean }, string>(
  "[SW-8 DE-5] asking for a body borrows, claims or adopts it",
  {
    ...SETTINGS,
    valid: true,
    driven: false,
    fit: true,
    home: false,
    holder: "nobody",
    own: "spawned",
    current: false,
    adopting: false,
  },
  (facts) => outcomeOf(facts.own, facts, facts, facts),
  [
    [{}, "borrow"],
    [{ pool: "own" }, "claim"],
    [{ pool: "own", holder: "asker" }, "borrow"],
    [{ pool: "own", holder: "other" }, "not-yours"],
    [{ own: "lost" }, "borrow"],
    [{ own: "lost", adopting: true }, "borrow"],
    [{ own: "unspawned" }, "borrow"],
    [{ arriving: true, fit: false }, "arriving"],
    [{ own: "lost", home: true, holder: "other", protect: "off" }, "borrow"],
    [{ driven: true }, "taken"],
    [{ driven: true, current: true }, "already"],
    [{ driven: true, current: true, own: "lost" }, "offer"],
    [{ driven: true, current: true, own: "lost", adopting: true }, "adopt"],
    [{ driven: true, current: true, adopting: true }, "already"],
    [{ driven: true, current: true, fit: false }, "unavailable"],
  ],
);

const ASKER: Asker = {
  active: true,
  running: true,
  joining: false,
  home: "spawned",
  admin: false,
  mayAdopt: false,
  spectating: false,
  talking: false,
  secondsSinceSwitch: 99,
};

rule(
  "[SW-2] a borrower can go home whatever has been turned off since",
  { ...SETTINGS, ...ASKER, borrowing: true },
  (facts): string => refuseReturn(facts, facts.borrowing, facts) ?? "may",
  [
    [{ active: false, who: "admins" }, "may"],
    [{ active: false, borrowing: false }, "inactive"],
    [{ who: "admins", borrowing: false }, "forbidden"],
    [{ switching: "off" }, "may"],
    [{ cooldown: 9, secondsSinceSwitch: 0, borrowing: false }, "may"],
    [{ running: false }, "round"],
  ],
);

it("[SW-2 DE-2] going home works on a dead home, and on a lost one only for a borrower", () => {
  same(
    [
      outcomeOfReturn("alive", "borrowed"),
      outcomeOfReturn("dead", "nothing"),
      outcomeOfReturn("dead", "home"),
      outcomeOfReturn("lost", "home"),
      outcomeOfReturn("lost", "borrowed"),
      outcomeOfReturn("unspawned", "borrowed"),
    ],
    ["done", "dead", "already", "unavailable", "dead", "homeless"],
  );
  same([holderOf(1, 1), holderOf(2, 1), holderOf(undefined, 1)], ["asker", "other", "nobody"]);
});

rule<Dying, string>(
  "[DE-2 PR-1] a borrower is out of a body before it dies or is parked",
  { parking: false, driver: "nobody" },
  beforeDeath,
  [
    [{}, "die"],
    [{ driver: "owner" }, "die"],
    [{ driver: "borrower" }, "evict"],
    [{ parking: true }, "nothing"],
    [{ parking: true, driver: "borrower" }, "driver-leaves"],
  ],
);

rule<DeadHome & Settings & { mortality: Mortality; active: boolean }, string>(
  "[DE-3 DE-5 DE-7 SW-9] a home's death is final, and its owner told or moved, as the server's rules say",
  { ...SETTINGS, idle: true, final: false, owner: "borrowing", mortality: "respawn", active: true },
  (facts) => {
    const aftermath = afterHomeDeath(facts, facts.mortality, facts.active, facts);
    const steps = (["makeFinal", "writeNow", "bury", "alert"] as const).filter((step) => aftermath[step]);
    return [...steps, aftermath.borrower].join(" ");
  },
  [
    [{}, "alert stays"],
    [{ alerts: "off" }, "stays"],
    [{ idle: false, owner: "present" }, "stays"],
    [{ mortality: "permadeath", final: true }, "bury alert is-evicted"],
    [{ mortality: "permadeath-with-takeover", final: true }, "bury alert may-adopt"],
    [{ mortality: "permadeath", owner: "absent" }, "makeFinal bury stays"],
    [{ mortality: "permadeath", owner: "absent", idle: false }, "stays"],
    [{ mortality: "ironman", owner: "absent", idle: false }, "makeFinal writeNow bury stays"],
    [{ mortality: "ironman", owner: "absent", active: false }, "stays"],
  ],
);

rule<Leaver & Settings & { active: boolean }, string>(
  "[PR-1 PR-2 PR-3] a leaver's home is parked or works, and they are watched and placed only where the game will not do",
  { ...SETTINGS, driving: "home", home: "kept", active: true },
  (facts) =>
    `${onLeaving(facts, facts.active, facts)} ${mustBeWatched(facts.driving, facts)} ${needsPlacing(facts.home, facts)}`,
  [
    [{}, "nothing false false"],
    [{ protect: "off" }, "nothing false true"],
    [{ driving: "borrowed", home: "idle" }, "park true true"],
    [{ driving: "borrowed", home: "gone", absent: "work" }, "park true false"],
    [{ driving: "nothing", home: "idle" }, "park false true"],
    [{ absent: "work" }, "work true false"],
    [{ absent: "work", active: false }, "nothing true false"],
  ],
);

rule<Settings & Record<"spawned" | "lost" | "orphan" | "active", boolean>, boolean>(
  "[PR-2] only a real player's living home reports for work",
  { ...SETTINGS, absent: "work", spawned: false, lost: false, orphan: false, active: true },
  (facts) => reportsForWork(facts, facts.active, facts),
  [
    [{}, true],
    [{ absent: "park" }, false],
    [{ spawned: true }, false],
    [{ lost: true }, false],
    [{ orphan: true }, false],
    [{ active: false }, false],
  ],
);

rule(
  "[CM-1] the list gives each member's condition",
  { benched: false, bot: false, spawned: true, parked: false, lives: true, down: false },
  conditionOf,
  [
    [{}, "well"],
    [{ down: true }, "down"],
    [{ down: true, lives: false }, "dead"],
    [{ parked: true, lives: false }, "away"],
    [{ spawned: false, lives: false }, "away"],
    [{ spawned: false, lives: false, bot: true }, "arriving"],
    [{ benched: true, spawned: false }, "benched"],
  ],
);

it("[CM-6] no message is over 200 characters, and no word is lost", () => {
  const [a, b] = [string.rep("a", 120), string.rep("b", 79)];
  same(messagesOf([a, b]), [`${a}\n${b}`]);
  same(messagesOf([a, `${b}b`]), [a, `${b}b`]);
  same(messagesOf([`${a} ${b} ${a}`, "c"]), [`${a} ${b}`, `${a}\nc`]);
  same(messagesOf([a + a]), [string.rep("a", 200), string.rep("a", 40)]);
});
