import { fateOf, revives } from "../../src/core/fate";
import { stepGrace } from "../../src/core/grace";
import type { Grace } from "../../src/core/grace";
import { grantClaims } from "../../src/core/placement";
import { RateLimit } from "../../src/core/rate-limit";
import { cycle, refuseAsker, refuseTarget } from "../../src/core/rules";
import type { Asker, Target } from "../../src/core/rules";
import { defaultSettings } from "../../src/core/settings";
import { like, same } from "../expect";

const BOT: Target = { valid: true, driven: false, fit: true, home: false, holder: "nobody" };

it("[SW-2] an asker with every fault is refused for each in turn, as they are mended", () => {
  const settings = { switching: "on", who: "admins", cooldown: 3 } as const;
  let asker: Asker = {
    active: false,
    running: false,
    joining: true,
    home: "replaced",
    admin: false,
    mayAdopt: false,
    spectating: true,
    talking: true,
    secondsSinceSwitch: 2.9,
  };
  const mends: Partial<Asker>[] = [
    { active: true },
    { running: true },
    { joining: false },
    { home: "spawned" },
    { admin: true },
    { spectating: false },
    { talking: false },
    { secondsSinceSwitch: 3 },
  ];
  const refusals = mends.map((mend) => {
    const refusal = refuseAsker(asker, settings) ?? "none";
    asker = { ...asker, ...mend };
    return refusal;
  });
  same(refusals.join(" "), "inactive round joining nohome forbidden spectating dialogue cooldown");
  same(refuseAsker(asker, settings), undefined);
  same(refuseAsker({ ...asker, home: "unspawned" }, settings), undefined);
  same(refuseAsker(asker, { ...settings, switching: "off" }), "off");
  same(refuseAsker({ ...asker, home: "lost" }, settings), "forbidden");
  same(refuseAsker({ ...asker, home: "lost", mayAdopt: true, spectating: true }, settings), undefined);
});

it("[SW-2] a body with every fault is refused for each in turn", () => {
  const settings = defaultSettings();
  const worst: Target = { valid: false, driven: true, fit: false, home: true, holder: "other" };
  const mended = [
    worst,
    { ...worst, valid: true },
    { ...worst, valid: true, driven: false },
    { ...BOT, home: true, holder: "other" as const },
    BOT,
  ];
  same(
    mended.map((target) => refuseTarget(target, settings) ?? "none"),
    ["invalid", "taken", "unavailable", "not-yours", "none"],
  );
});

it("[SW-7 SW-8] protect governs homes and pool governs bots, and an owner can always reclaim a home", () => {
  const theirs = (home: boolean, pool: "shared" | "own", protect: "on" | "off"): string =>
    refuseTarget({ ...BOT, home, holder: "other" }, { pool, protect }) ?? "free";
  same([theirs(true, "own", "off"), theirs(true, "shared", "on")], ["free", "not-yours"]);
  same([theirs(false, "own", "off"), theirs(false, "shared", "on")], ["not-yours", "free"]);
  same(refuseTarget({ ...BOT, home: true, holder: "asker", driven: true }, defaultSettings()), undefined);
  same(refuseTarget({ ...BOT, holder: "asker", driven: true }, defaultSettings()), "taken");
});

it("[CM-1] cycling skips what is not free, goes round, and starts at an end from nowhere", () => {
  const next = (from: string | undefined, step: 1 | -1): string =>
    cycle(["a", "b", "c", "d"], "abcd".indexOf(from ?? "?") + 1, step, (each) =>
      each === "b" ? undefined : each,
    ) ?? "none";
  same(
    [next("a", 1), next("d", 1), next("a", -1), next("c", -1), next(undefined, 1), next(undefined, -1)],
    ["c", "a", "d", "a", "a", "d"],
  );
  same(
    cycle(["a"], 1, 1, (each) => each),
    undefined,
  );
});

function granted(claims: string): string {
  const parsed = claims.split(" ").map((claim) => {
    const [player = "", wants, turn] = claim.split(":");
    return { player, home: player, wants: wants === "-" ? undefined : wants, turn: tonumber(turn) ?? 0 };
  });
  const players = (list: typeof parsed): string =>
    grantClaims(list)
      .map(({ player }) => player)
      .sort()
      .join("");
  same(players([...parsed].reverse()), players(parsed));
  return players(parsed);
}

it("[PR-3] the latest claim on a body wins in any order, and a tie goes to nobody", () => {
  same([granted("A:m:1 B:m:2 C:n:0"), granted("A:m:4 B:m:4")], ["BC", ""]);
});

it("[PR-3] a home is granted only if its owner is elsewhere, however long the chain", () => {
  same([granted("A:B:1 B:-:2"), granted("A:B:1 B:A:2"), granted("A:B:1 B:C:2 C:m:3")], ["", "AB", "ABC"]);
  same(granted("A:B:1 B:C:2 C:m:3 D:m:4"), "D");
});

it("[DE-4 DE-5] every way for a bot to reach a save has its fate", () => {
  const fates = (reviving: boolean): string[] =>
    [false, true].flatMap((died) => [false, true].map((removed) => fateOf({ died, removed }, reviving)));
  same(fates(true), ["stays", "leaves", "returns-with-items", "returns-with-kit"]);
  same(fates(false), ["stays", "leaves", "leaves", "leaves"]);
  same(
    [
      revives({ revive: "on" }, "respawn"),
      revives({ revive: "on" }, "permadeath"),
      revives({ revive: "off" }, "respawn"),
    ],
    [true, false, false],
  );
});

/** Plays the game's countdown against the grace timer, a second at a time. */
function countDown(seconds: number, delay: number): { ends: number; notices: string[] } {
  let grace: Grace | undefined;
  let timer = 0;
  const notices: string[] = [];
  for (const now of $range(1, 1000)) {
    timer += 1;
    const step = stepGrace(grace, now, seconds, timer, delay);
    timer = step?.timer ?? timer;
    grace = step;
    if (step?.notice !== undefined) notices.push(`${step.notice}@${step.secondsLeft}`);
    if (timer >= delay - 0.02) return { ends: now, notices };
  }
  return error("the round never ended");
}

it("[DE-6] the round lasts the grace period in all, or the game's own wait if that is longer", () => {
  same(countDown(120, 2), { ends: 120, notices: ["start@119", "warning@30", "end@0"] });
  same(countDown(300, 120), { ends: 300, notices: ["start@299", "warning@30", "end@0"] });
  same(countDown(20, 120), { ends: 120, notices: ["start@19", "end@0"] });
  like(countDown(1, 5), { ends: 5, notices: [] });
});

it("[SF-7] a rate limit allows a burst, and then its steady rate", () => {
  const limit = new RateLimit(2, 1);
  same(
    [100, 100, 100, 100.5, 101, 101].map((now) => limit.allows(now)),
    [true, true, false, false, true, false],
  );
});
