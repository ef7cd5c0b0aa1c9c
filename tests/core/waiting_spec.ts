import { afterLook } from "../../src/core/alerts";
import type { Known, Vitals } from "../../src/core/alerts";
import { isTransplant } from "../../src/core/giving";
import type { ForeignMove } from "../../src/core/giving";
import { textFileOf } from "../../src/core/languages";
import { stepRespawn, wayBack } from "../../src/core/respawn";
import type { Bodiless, Countdown, Queue } from "../../src/core/respawn";
import { signatureOf } from "../../src/core/signing";
import type { Speaker } from "../../src/core/signing";
import { same } from "../expect";
import { rule } from "./table";

rule<Bodiless, string>(
  "[DE-11] the way back to a character is the game's own",
  { home: "dead", mortality: "respawn", respawns: true, campaign: true, asked: false },
  wayBack,
  [
    [{}, "ask"],
    [{ asked: true }, "waiting"],
    [{ campaign: false }, "waiting"],
    [{ home: "unspawned" }, "waiting"],
    [{ home: "unspawned", mortality: "ironman" }, "waiting"],
    [{ respawns: false, asked: true }, "next-round"],
    [{ home: "lost", mortality: "permadeath-with-takeover" }, "adopt"],
    [{ home: "lost", mortality: "permadeath" }, "new-character"],
    [{ home: "lost", mortality: "ironman" }, "none"],
  ],
);

rule<Queue & { last?: Countdown; waiting: number }, string>(
  "[DE-10] the countdown runs for players in bots as it would if they were in none",
  { shuttle: "ready", counting: false, pending: 0, required: 1, interval: 50, roundAge: 60, waiting: 1 },
  (facts) => {
    const { action, countdown } = stepRespawn(facts.last, 100, facts, facts.waiting);
    return `${action ?? "wait"} ${countdown?.due ?? "-"}`;
  },
  [
    [{}, "tell 150"],
    [{ roundAge: 59 }, "wait -"],
    [{ required: 2 }, "wait -"],
    [{ required: 2, pending: 1 }, "tell 150"],
    [{ waiting: 0, counting: true }, "wait 150"],
    [{ waiting: 0, last: { due: 120 } }, "wait -"],
    [{ last: { due: 120 }, required: 2 }, "tell 120"],
    [{ last: { due: 120, told: 50 } }, "wait 120"],
    [{ last: { due: 110, told: 50 } }, "tell 110"],
    [{ last: { due: 105, told: 10 } }, "wait 105"],
    [{ last: { due: 100, told: 10 } }, "dispatch -"],
    [{ last: { due: 100 }, waiting: 0, counting: true }, "wait 100"],
    [{ shuttle: "out" }, "recall-shuttle -"],
    [{ shuttle: "out", required: 2 }, "wait -"],
    [{ shuttle: "leaving" }, "wait -"],
  ],
);

/** What an owner is told, of one look a second. */
function told(looks: readonly Partial<Vitals>[]): string {
  let known: Known = { down: false, vitality: 100 };
  return looks
    .flatMap((look, index) => {
      known = afterLook(
        known,
        { down: false, vitality: 100, oxygen: 100, crushed: false, ...look },
        index + 1,
      );
      return known.warnedAt === index + 1 ? [`${index + 1}:${known.warned}`] : [];
    })
    .join(" ");
}

it("[DE-7] an owner is warned early, and again only of something worse, a new fall, or after half a minute", () => {
  same(told([{ vitality: 98 }, { vitality: 96 }, { vitality: 95 }, { vitality: 60 }]), "3:hurt");
  same(
    told([{ vitality: 90 }, { oxygen: 85 }, { oxygen: 80 }, { crushed: true }, { down: true }]),
    "1:hurt 2:air 4:pressure 5:down",
  );
  same(told([{ down: true }, { down: true, oxygen: 0 }, {}, { down: true }]), "1:down 4:down");
  const minute = string.rep("x", 61).split("");
  same(told(minute.map((_, second) => ({ vitality: 90 - second }))), "1:hurt 31:hurt 61:hurt");
  same(told(minute.map(() => ({ vitality: 90 }))), "1:hurt");
});

rule<Speaker, string>(
  "[SW-16] a line is signed if the body's name would mislead",
  { kind: "bot", driver: "nobody", scripted: false },
  signatureOf,
  [
    [{}, "nothing"],
    [{ driver: "borrower" }, "player"],
    [{ kind: "home" }, "ai"],
    [{ kind: "home", driver: "owner" }, "nothing"],
    [{ kind: "home", driver: "borrower" }, "player"],
    [{ driver: "borrower", scripted: true }, "nothing"],
    [{ kind: "home", driver: "borrower", scripted: true }, "ai"],
    [{ kind: "home", driver: "owner", scripted: true }, "nothing"],
  ],
);

rule<ForeignMove, boolean>(
  "[OM-3] only a move out of a brainless home is for good",
  { into: "crew", brainless: true },
  isTransplant,
  [
    [{}, true],
    [{ brainless: false }, false],
    [{ into: "own-home" }, false],
    [{ into: "stranger" }, false],
  ],
);

it("[CM-6 SF-7] a language that the game lacks reads English, whatever it is called", () => {
  same(
    ["Brazilian Portuguese", "Klingon", "../../config"].map((language) => textFileOf(language)),
    ["BrazilianPortuguese.xml", "English.xml", "English.xml"],
  );
});
