import { same } from "../expect";
import { describeScript, explore, parseScript, replay, shrink } from "./search";

for (const seed of $range(1, 8)) {
  it(`random campaign ${seed} keeps the four promises`, () => {
    same(explore(seed, 150).failure, undefined);
  });
}

it("a failing script shrinks to the steps that matter, and can be written out and read back", () => {
  const steps = shrink("abcdefghijk".split(""), (script) => script.includes("c") && script.includes("j"));
  const premise = { players: 3, bots: 2, respawn: "Permadeath", plain: false } as const;
  same(parseScript(describeScript(premise, steps)), [premise, ["c", "j"]]);
});

it("[SF-4] a dead bot that comes off the bench raises no alarm", () => {
  const [premise, steps] = parseScript(
    "2 2 Permadeath switching; kill B1x; despawn B1x; bench P1x B1x; bench P1x B1x; check; save",
  );
  same(replay(premise, steps).failure, undefined);
});
