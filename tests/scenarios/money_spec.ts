import { like, same } from "../expect";
import type { Play } from "../world/play";
import { scenario } from "../world/scenario";

const TWO = ["Alice", "Boris"];

scenario(
  "[MO-1 SA-2] a bot keeps its id, wallet and salary through a rename, the bench, a reload and a restart",
  {},
  (play) => {
    play.moveMoney("Noor", "Mira", 45);
    play.act("setSalary", play.mark("Mira"), 25);
    play.transition();
    const { id } = play.saved("Mira");
    play.act("rename", play.seat("Alice"), play.mark("Mira"), "Miriam");
    play.swap("Alice", "Noor");
    play.act("toggleBench", play.seat("Alice"), play.mark("Noor"));
    play.act("toggleBench", play.seat("Alice"), play.mark("Mira"));
    same(play.driving("Alice"), "Alice");
    play.act("reloadLua");
    play.act("respawn");
    play.saveAndQuit();
    play.restart(["Alice"]);
    play.load();
    same([play.savedAs("bench"), play.bodies("Mira").length], [["Mira", "Noor"], 0]);
    play.act("toggleBench", play.seat("Alice"), play.mark("Mira"));
    play.transition();
    like(play.body("Mira"), { name: "Miriam", money: 145, salary: 25 });
    like(play.saved("Mira"), { id });
    same(
      play
        .logged("identity: save")
        .slice(2)
        .filter((line) => !line.includes("minted 0 new ids for 3 crew")),
      [],
    );
  },
);

for (const how of ["transition", "saveAndQuit"] as const) {
  scenario(
    `[MO-2 MO-3] after many switches a ${how} pays each player at home, and rewards each character once`,
    { players: TWO },
    (play) => {
      for (const [who, percent] of [
        ["Alice", 10],
        ["Boris", 20],
        ["Mira", 30],
        ["Noor", 40],
      ] as const)
        play.act("setSalary", play.mark(who), percent);
      for (const who of ["Noor", "Mira", "Alice", "Noor", "Mira"]) play.swap("Alice", who);
      play.completeMission();
      play.nextRound(how);
      const crew = ["Alice", "Boris", "Mira", "Noor"];
      same(
        crew.map((who) => play.saved(who).money),
        [200, 300, 100, 100],
      );
      same(
        crew.map((who) => play.saved(who).experience),
        [100, 100, 100, 100],
      );
      same(play.save.bank, 700);
    },
  );
}

scenario(
  "[MO-4 SF-4] a fired bot's money goes to the bank once, from duty or from the bench",
  { bots: ["Mira", "Noor", "Otto"] },
  (play) => {
    play.act("toggleBench", play.seat("Alice"), play.mark("Noor"));
    play.transition();
    play.dismiss("Mira", "fire");
    play.dismiss("Noor", "fire");
    play.act("reloadLua");
    play.transition();
    play.nextRound("saveAndQuit");
    same([play.savedAs("bot"), play.save.bank, play.logged("integrity")], [["Otto"], 200, []]);
  },
);

scenario(
  "[MO-4 SF-4] the bank gets the money of a character that its player replaces, once",
  { players: TWO },
  (play) => {
    play.swap("Boris", "Mira");
    play.say("Boris", "!swap home");
    play.createNewCharacter("Boris", "Bruno");
    play.transition();
    play.transition();
    same([play.savedAs("home"), play.save.bank, play.logged("integrity")], [["Alice", "Bruno"], 100, []]);
  },
);

/** Homes, roster and bank after some play in which nobody switches. */
function playWithoutSwitching(play: Play): unknown {
  const outcomes: unknown[] = [];
  const note = (): void => {
    const crew = play.save.crew.map(
      ({ mark, store, seat, money, experience, helm, items, scratched, ordered }) => [
        [mark, store, seat, store === "home" ? money : 0, experience, Math.floor(helm)],
        [[...items].sort(), scratched, ordered],
      ],
    );
    outcomes.push([crew, play.save.bank, [...play.save.cargo].sort()]);
  };
  for (const bot of ["Mira", "Noor", "Otto"]) play.moveMoney(bot, "Alice", 100);
  play.act("setSalary", play.mark("Alice"), 30);
  play.act("scratch", play.mark("Otto"));
  play.act("order", play.mark("Otto"));
  play.kill("Mira");
  play.kill("Boris");
  play.disconnect("Chen");
  play.completeMission();
  play.transition();
  note();
  play.dismiss("Noor", "fire");
  play.join("Chen");
  play.act("respawn");
  play.kill("Chen");
  play.completeMission();
  play.saveAndQuit();
  note();
  return outcomes;
}

scenario(
  "[SA-5] with nobody switching and revive=off, the same play ends as in the unmodded game",
  { players: ["Alice", "Boris", "Chen"], bots: ["Mira", "Noor", "Otto"], config: "revive=off" },
  (play) => {
    const modded = playWithoutSwitching(play);
    play.boot = { withMod: false, sandbox: true };
    same(modded, playWithoutSwitching(play.begin()));
  },
);

scenario(
  "[FO-7] an idle home does not take the place of the sixteenth bot",
  { bots: "ABCDEFGHIJKLMNO".split("").map((letter) => `Bot${letter}`) },
  (play) => {
    play.swap("Alice", "BotA");
    play.hire("Alice", "Pia");
    same(
      play.names(play.sight.roster).filter((name) => !name.startsWith("Bot")),
      ["Alice", "Pia"],
    );
    for (const _ of $range(1, 2)) play.act("toggleBench", play.seat("Alice"), play.mark("BotB"));
    same([play.sight.bench.length, play.sight.roster.length], [0, 17]);
  },
);

scenario(
  "[MO-4 DE-3] a home that dies while its owner is in a bot keeps its money, also through a Lua reload",
  { players: ["Alice", "Boris"] },
  (play) => {
    play.swap("Alice", "Mira");
    play.swap("Boris", "Noor");
    play.moveMoney("Mira", "Boris", 7);
    for (const home of ["Alice", "Boris"]) play.kill(home);
    play.despawn("Boris");
    play.act("reloadLua");
    play.transition();
    same([play.body("Alice").money, play.body("Boris").money], [100, 107]);
  },
);

scenario(
  "[MO-1] money moved from the bank to a bot is back in the bank after an unsaved round and a restart from memory",
  { money: 0 },
  (play) => {
    play.completeMission();
    play.transition();
    play.moveMoney("bank", "Mira", 250);
    play.act("endUnsaved");
    play.act("startFromMemory");
    same([play.sight.bank, play.body("Mira").money], [1000, 0]);
  },
);
