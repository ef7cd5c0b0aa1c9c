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

function keepsPromises(name: string, script: string): void {
  it(name, () => {
    const [premise, steps] = parseScript(script);
    same(replay(premise, steps).failure, undefined);
  });
}

keepsPromises(
  "[SF-4] a dead bot that comes off the bench raises no alarm",
  "2 2 Permadeath switching; kill B1x; despawn B1x; bench P1x B1x; bench P1x B1x; check; save",
);
keepsPromises(
  "[SA-1] a newcomer who is given a bot and reconnects is not its double after an unsaved end",
  "2 4 BetweenRounds switching; connect P2x; transition P1x; give P2x B2x; disconnect P2x; connect P2x; abandon",
);

for (const order of [
  "disconnect P2x; connect P2x; reload",
  "reload; disconnect P2x; connect P2x",
  "disconnect P2x; reload; connect P2x",
]) {
  keepsPromises(
    `[SA-1 SF-3] a newcomer who is given a bot is not its double after: ${order}`,
    `2 4 BetweenRounds switching; connect P2x; transition P1x; give P2x B2x; ${order}; abandon`,
  );
}
keepsPromises(
  "[SW-11] a borrower with no home keeps the new character they made when they are evicted",
  "4 2 Permadeath switching; give P1x B2x; kill P2x; setting protect=off; save; swap P1x P1x; step P2x next; replace P2x N4x; step P1x home; transition P1x; kill nobody",
);
keepsPromises(
  "[DE-3] a newcomer whose gift was undone still gets a job kit after dying",
  "4 5 MidRound switching; connect P3x; hire P2x N1x; disconnect P3x; disconnect P2x; replace P1x N2x; connect P3x; connect P2x; connect P4x; hire P1x N3x; disconnect P4x; connect P4x; save; give P4x B1x; autorestart; kill H14x; transition P2x",
);
keepsPromises(
  "[SA-1 DE-5] a newcomer who takes over a bot is not its double after an unsaved end",
  "8 3 Permadeath switching; connect P7x; hire P1x N1x; save; replace P7x N7x; save; kill N7x; takeover P7x N1x; autorestart",
);
keepsPromises(
  "[DE-4 SF-4] a check in mid-round costs a dead bot that was never saved nothing",
  "3 4 BetweenRounds switching; give P1x B3x; kill P1x; check; save",
);

keepsPromises(
  "[SA-1 SF-4] a newcomer who died in an unsaved round can be replaced by give in the next",
  "8 3 MidRound switching; connect P7x; save; kill P7x; autorestart; give P7x B1x; transition P4x",
);

keepsPromises(
  "[SA-1 DE-5] a newcomer who adopts a bot in an unsaved round has a character in the next",
  "2 2 Permadeath switching; connect P2x; disconnect P1x; unmodded; kill H5x; swap P2x B1x; autorestart; respawn; save",
);

keepsPromises(
  "[SW-11] a bot that was benched in this round cannot be taken over, or it would be a home on the bench",
  "4 2 Permadeath switching; kill P1x; bench P2x B1x; takeover P1x B1x; swap P1x B2x; wait 4; save",
);
