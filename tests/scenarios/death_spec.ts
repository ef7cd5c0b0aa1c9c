import { contains, lacks, like, same } from "../expect";
import { deathsShownBy } from "../world/saves";
import { scenario } from "../world/scenario";

const TWO = ["Alice", "Boris"];
const PERMADEATH = { respawn: "Permadeath" } as const;

scenario(
  "[DE-1 DE-2] when a borrowed bot dies its driver is home at once, and the loss of skill is the bot's",
  {},
  (play) => {
    play.swap("Alice", "Mira");
    play.kill("Mira");
    same([play.driving("Alice"), play.body("Mira").state], ["Alice", "dead"]);
    contains(play.heard("Alice"), "The body you borrowed has died");
    play.transition();
    same([deathsShownBy(play.body("Alice").helm), deathsShownBy(play.body("Mira").helm)], [0, 1]);
  },
);

scenario("[DE-1] experience that a body retains is not its driver's", {}, (play) => {
  play.act("retainExperience", play.mark("Mira"), 5000);
  play.act("retainExperience", play.mark("Noor"), 7000);
  play.swap("Alice", "Noor");
  play.kill("Noor");
  play.swap("Alice", "Mira");
  play.transition();
  same([play.body("Alice").experience, play.body("Mira").experience], [0, 5000]);
});

scenario(
  "[DE-2] a borrower whose home is dead can pick again, or go home and respawn in one body",
  { players: TWO },
  (play) => {
    play.swap("Alice", "Mira");
    play.kill("Alice");
    play.act("respawn");
    same(
      play.bodies("Alice").map(({ state }) => state),
      ["dead"],
    );
    play.kill("Mira");
    play.swap("Alice", "Noor");
    contains(play.say("Alice", "!swap Alice"), "who is dead");
    play.act("respawn");
    same([play.driving("Alice"), play.bodies("Alice").map(({ state }) => state)], ["Alice", ["well"]]);
    play.transition();
  },
);

for (const how of ["transition", "saveAndQuit"] as const) {
  scenario(
    `[DE-3] a home that dies idle or borrowed is saved by a ${how} as one that its owner died in`,
    { players: ["Alice", "Boris", "Chen", "Dana"], config: "protect=off" },
    (play) => {
      play.swap("Boris", "Mira");
      play.swap("Chen", "Noor");
      play.swap("Alice", "Chen");
      for (const home of ["Boris", "Chen", "Dana"]) play.kill(home);
      play.completeMission();
      play.nextRound(how);
      const fate = (home: string): unknown => {
        const { money, items, experience, helm, store } = play.saved(home);
        return [money, items.length, experience, deathsShownBy(helm), store, play.body(home).kit];
      };
      same(
        fate("Dana"),
        how === "transition" ? [100, 0, 100, 1, "home", true] : [100, 1, 100, 1, "home", true],
      );
      same([fate("Boris"), fate("Chen")], [fate("Dana"), fate("Dana")]);
    },
  );
}

scenario(
  "[DE-3] a player who died starts the next round with a job kit when nobody has switched",
  { players: TWO },
  (play) => {
    play.kill("Boris");
    play.transition();
    like(play.body("Boris"), { kit: true, state: "well" });
  },
);

const FOUR = ["Mira", "Noor", "Otto", "Pia"];
scenario(
  "[DE-4 MO-4] after a transition dead bots return with what is on their corpse or in their bag, and nothing new but what they need",
  { bots: FOUR },
  (play) => {
    play.act("scratch", play.mark("Mira"));
    for (const bot of ["Mira", "Noor", "Otto"]) play.kill(bot);
    play.despawn("Noor");
    play.act("removeBody", play.mark("Otto"));
    play.ledger.allowDeparture(play.mark("Otto"));
    play.transition();
    for (const bot of ["Mira", "Noor", "Otto"]) {
      like(play.body(bot), {
        state: "well",
        kit: true,
        money: 100,
        scratched: false,
        extras: bot !== "Otto",
      });
      same(play.names(play.body(bot).items), bot === "Otto" ? [] : [bot]);
      same(deathsShownBy(play.body(bot).helm), 1);
    }
    same(play.sight.loose, []);
  },
);

scenario(
  "[DE-4] after a save-and-quit a dead bot has what its corpse or its bag held",
  { bots: FOUR },
  (play) => {
    for (const bot of ["Mira", "Noor", "Pia"]) play.kill(bot);
    play.despawn("Noor");
    play.act("toggleBench", play.seat("Alice"), play.mark("Pia"));
    play.nextRound("saveAndQuit");
    like(play.body("Mira"), { state: "well", kit: true, items: [play.mark("Mira")] });
    like(play.body("Noor"), { state: "well", kit: true, items: [play.mark("Noor")] });
    same(
      [play.savedAs("bench"), deathsShownBy(play.saved("Pia").helm), play.names(play.sight.loose)],
      [["Pia"], 1, []],
    );
  },
);

scenario("[DE-4] a bot whose corpse was looted returns without what was taken", {}, (play) => {
  play.kill("Mira");
  play.moveItem("Mira", "Alice");
  play.moveMoney("Mira", "bank", 60);
  play.nextRound("saveAndQuit");
  same(
    [play.names(play.body("Alice").items), play.body("Mira").items, play.body("Mira").money],
    [["Alice", "Mira"], [], 40],
  );
});

scenario(
  "[DE-4 MO-4] a bot that banks its money, dies and despawns does not return with the money again",
  {},
  (play) => {
    play.transition();
    play.swap("Alice", "Mira");
    play.moveMoney("Mira", "bank", 100);
    play.kill("Mira");
    play.despawn("Mira");
    play.transition();
    same([play.body("Mira").money, play.sight.bank], [0, 100]);
  },
);

scenario("[DE-4 SW-2] becoming a husk is a death, and the husk cannot be taken", {}, (play) => {
  play.swap("Alice", "Mira");
  play.act("killAsHusk", play.mark("Mira"));
  same([play.driving("Alice"), play.bodies("Mira").map(({ state }) => state)], ["Alice", ["husk"]]);
  contains(play.say("Alice", "!swap Mira"), "dead, down or away");
  play.nextRound("saveAndQuit");
  like(play.body("Mira"), { state: "well", kit: true, money: 100 });
});

for (const restart of ["load", "startFromMemory"] as const) {
  scenario(
    `[DE-4 MO-1 SA-3] after an unsaved end and ${restart} everything is as last saved`,
    { config: "pool=own" },
    (play) => {
      play.transition();
      play.swap("Alice", "Mira");
      play.moveMoney("Mira", "bank", 80);
      play.moveItem("Mira", "Alice");
      play.kill("Mira");
      play.act("endUnsaved");
      play.act("reloadLua");
      if (restart === "load") play.load();
      else play.act(restart);
      like(play.body("Mira"), { state: "well", helm: 100, money: 100, items: [play.mark("Mira")] });
      play.saveAndQuit();
      same([play.save.bank, play.saved("Mira").owner === undefined], [0, true]);
    },
  );
}

scenario("[DE-4] a hire is in the campaign that is reloaded after the whole crew is lost", {}, (play) => {
  play.hire("Alice", "Otto");
  play.act("transition", "open water");
  for (const victim of ["Mira", "Noor", "Otto", "Alice"]) play.kill(victim);
  play.wait(121);
  same(play.sight.running, false);
  play.load();
  like(play.body("Otto"), { state: "well", kit: true });
});

scenario(
  "[MO-4] with revive=off a dead bot stays dead, and the bank gets its money once",
  { config: "revive=off" },
  (play) => {
    play.kill("Mira");
    play.despawn("Mira");
    play.transition();
    play.nextRound("saveAndQuit");
    same([play.savedAs("bot"), play.sight.bank], [["Noor"], 100]);
  },
);

scenario(
  "[DE-5 MO-4] in Permadeath a dead player who is no admin can adopt a bot",
  { players: TWO, rules: PERMADEATH },
  (play) => {
    play.kill("Boris");
    same(play.sight.bank, 100);
    play.swap("Boris", "Mira");
    same(play.say("Boris", "!swap adopt Mira"), "Mira is now your own character.");
    play.ledger.allowDeparture(play.mark("Boris"));
    play.swap("Boris", "Noor");
    play.kill("Noor");
    play.transition();
    same([play.driving("Boris"), play.savedAs("home"), play.savedAs("bot")], ["Mira", ["Alice", "Mira"], []]);
    same([play.sight.bank, play.body("Mira").money], [200, 100]);
  },
);

scenario(
  "[DE-5 DE-3] in Permadeath an idle home's death is final, and its owner can adopt a round later",
  { players: TWO, rules: PERMADEATH },
  (play) => {
    play.swap("Boris", "Mira");
    play.kill("Boris");
    play.wait(15);
    same([play.driving("Boris"), play.body("Mira").state], ["Mira", "well"]);
    play.transition();
    same(
      [play.savedAs("grave"), play.savedAs("bot"), play.driving("Boris")],
      [["Boris"], ["Mira", "Noor"], "nobody"],
    );
    play.swap("Boris", "Noor");
    play.say("Boris", "!swap adopt Noor");
    play.nextRound("saveAndQuit");
    same([play.home("Boris"), play.sight.bank], ["Noor", 100]);
  },
);

scenario(
  "[DE-5 SW-2] where takeovers are banned, a player whose home is dead for good takes nobody",
  { players: TWO, rules: { ...PERMADEATH, takeover: false } },
  (play) => {
    play.swap("Boris", "Mira");
    play.kill("Boris");
    like(play.body("Mira"), { bot: true });
    contains(play.say("Boris", "!swap Mira"), "does not let you");
  },
);

scenario(
  "[DE-6] with one player dead and one knocked out there is time to switch, and then the round ends",
  { players: TWO, config: "grace=150" },
  (play) => {
    play.kill("Alice");
    play.knockOut("Boris");
    play.wait(3);
    contains(play.heard("Alice"), "Every player is down");
    play.wait(119);
    contains(play.heard("Alice"), "30 s left");
    play.wait(25);
    same(play.sight.running, true);
    play.wait(6);
    same(play.sight.running, false);
  },
);

scenario(
  "[DE-6] the grace period outlasts the game's five seconds, says when it is over, and a switch cancels it",
  { config: "grace=10", rules: { autoRestart: true } },
  (play) => {
    play.kill("Alice");
    play.wait(8);
    play.swap("Alice", "Mira");
    play.wait(15);
    same(play.heard("Alice"), "");
    play.kill("Mira");
    play.wait(8);
    same(play.sight.running, true);
    play.wait(4);
    same(play.sight.running, false);
    contains(play.heard("Alice"), "extra time to switch is over");
  },
);

scenario(
  "[DE-6] a lone player who is only knocked out gets the whole grace period",
  { config: "grace=140" },
  (play) => {
    play.knockOut("Alice");
    play.wait(135);
    same(play.sight.running, true);
    play.wait(8);
    same(play.sight.running, false);
  },
);

scenario(
  "[DE-6] the grace period ends once the last free body has died",
  { bots: ["Mira"], rules: { autoRestart: true } },
  (play) => {
    play.kill("Alice");
    play.wait(10);
    same(play.sight.running, true);
    play.kill("Mira");
    play.wait(9);
    same(play.sight.running, false);
  },
);

scenario(
  "[DE-6] with no body free the round ends as the game decides",
  { bots: ["Mira"], rules: { autoRestart: true } },
  (play) => {
    play.kill("Mira");
    play.kill("Alice");
    play.wait(6);
    same(play.sight.running, false);
    lacks(play.heard("Alice"), "Every player is down");
  },
);

scenario(
  "[DE-7] an owner is told once, and privately, that their idle home is down and then dead",
  { players: TWO },
  (play) => {
    play.swap("Boris", "Mira");
    play.heard("Alice");
    play.knockOut("Boris");
    play.wait(4);
    play.kill("Boris");
    same(
      [play.heard("Boris").split("\n").slice(0, 2), play.heard("Alice")],
      [["Your character Boris is down and cannot act.", "Your character Boris has died."], ""],
    );
    play.say("Alice", "!swap alerts off");
    play.swap("Alice", "Noor");
    play.knockOut("Alice");
    play.wait(2);
    play.kill("Alice");
    same(play.heard("Alice"), "");
  },
);
