import { same } from "../expect";
import { describeScript, explore, parseScript, shrink } from "./search";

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
