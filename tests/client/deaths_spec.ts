import type { ClientEngine } from "../../fakes/client/client-engine";
import { same } from "../expect";
import { BOTH_KINDS, clientScenario } from "./network";

function signsOfDeath({ deaths, deathPrompt, deadForGood }: ClientEngine): unknown[] {
  return [deaths, deathPrompt, deadForGood];
}

for (const { kind, setup } of BOTH_KINDS) {
  for (const respawn of ["MidRound", "Permadeath"] as const) {
    clientScenario(
      `[DE-8] ${kind}, nothing tells a borrower that they died with the body in ${respawn}`,
      { rules: { respawn } },
      (play, network) => {
        const alice = network.start("Alice", setup);
        play.swap("Alice", "Mira");
        play.kill("Mira");
        play.wait(15);
        same(signsOfDeath(alice), [0, false, false]);
        same([alice.seen().controlled?.Name ?? "", `${alice.seen().body("Mira").IsDead}`], ["Alice", "true"]);
      },
    );

    clientScenario(
      `[DE-9] ${kind}, going back to a home that died idle opens the death prompt in ${respawn}`,
      { rules: { respawn } },
      (play, network) => {
        const alice = network.start("Alice", setup);
        play.swap("Alice", "Mira");
        play.kill("Alice");
        play.wait(5);
        same(alice.deathPrompt, false);
        play.say("Alice", "!swap home");
        network.settle();
        same(signsOfDeath(alice), [0, true, respawn === "Permadeath"]);
      },
    );
  }

  clientScenario(
    `[DE-9] ${kind}, the death of a borrowed body opens the death prompt if the home is dead for good`,
    { rules: { respawn: "Permadeath" } },
    (play, network) => {
      const alice = network.start("Alice", setup);
      play.swap("Alice", "Mira");
      play.kill("Alice");
      play.wait(5);
      play.kill("Mira");
      network.settle();
      same(signsOfDeath(alice), [0, true, true]);
    },
  );

  clientScenario(
    `[DE-8] ${kind}, a player who has just left a body is not told that they died, though events are late and the corpse is hit`,
    {},
    (play, network) => {
      const alice = network.start("Alice", setup);
      play.swap("Alice", "Mira");
      alice.eventsLag = true;
      play.swap("Alice", "Noor");
      play.kill("Mira");
      play.act("attack", play.mark("Boris"), play.mark("Mira"));
      play.wait(5);
      alice.eventsLag = false;
      network.settle();
      same(signsOfDeath(alice), [0, false, false]);
      play.wait(20);
      same(alice.seen().body("Mira").onServer.healthUpdateTimer, 0);
    },
  );

  clientScenario(
    `[DE-9] ${kind}, the prompt opens also if the home's corpse is gone`,
    {},
    (play, network) => {
      const alice = network.start("Alice", setup);
      play.swap("Alice", "Mira");
      play.kill("Alice");
      play.despawn("Alice");
      play.say("Alice", "!swap home");
      same(alice.deathPrompt, true);
    },
  );

  clientScenario(`[DE-8] ${kind}, a death at home is shown as ever`, {}, (play, network) => {
    const alice = network.start("Alice", setup);
    play.swap("Alice", "Mira");
    play.say("Alice", "!swap home");
    play.kill("Alice");
    same(signsOfDeath(alice), [1, true, false]);
  });
}

clientScenario(
  "[DE-9] with the client half the prompt opens also where nobody respawns in mid-round",
  { rules: { respawn: "BetweenRounds" } },
  (play, network) => {
    const alice = network.start("Alice");
    play.swap("Alice", "Mira");
    play.kill("Alice");
    play.say("Alice", "!swap home");
    network.settle();
    same([alice.deathPrompt, alice.messages.texts()], [true, []]);
  },
);
