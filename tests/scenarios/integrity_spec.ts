import { contains, like, same } from "../expect";
import { charactersPath, readSave, sessionPath } from "../world/saves";
import { scenario } from "../world/scenario";
import { CAMPAIGN } from "../world/world";

const TWO = ["Alice", "Boris"];

const REPAIRS = [
  ["drop bot", "Mira", "missing bot Mira"],
  ["unsaveable bot", "Noor", "missing bot Noor"],
  ["double bot", "Mira", "duplicate bot Mira"],
  ["list home", "Alice", "duplicate home Alice"],
  ["drop home", "Boris", "missing home Boris"],
  ["add stranger", "Mira", "unknown bot Stranger"],
] as const;
scenario(
  "[SF-4 SF-5] missing, unsaveable, duplicate and unknown crew are repaired and logged, and the save goes ahead",
  { players: TWO },
  (play) => {
    for (const [kind, victim, problem] of REPAIRS) {
      play.swap("Alice", "Mira");
      play.act("sabotage", kind, play.mark(victim));
      if (kind === "add stranger") play.ledger.expectArrival(999);
      play.saveAndQuit();
      same(
        play.sight.console.filter((line) => line.includes("integrity:")),
        [`[CrewSwap] integrity: repaired: ${problem}`],
      );
      if (kind !== "add stranger") play.load();
    }
    same([play.savedAs("home"), play.savedAs("bot")], [TWO, ["#999", "Mira", "Noor"]]);
  },
);

scenario(
  "[SF-4 SF-5] a home that has moved to another owner cannot be repaired, so the good save is kept",
  { players: TWO },
  (play) => {
    play.audited = false;
    play.act("sabotage", "move home", play.mark("Boris"));
    play.saveAndQuit();
    same([play.logged("FAILED: moved home Boris").length, play.saved("Boris").seat], [1, 2]);
    same(readSave(play.world, `${CAMPAIGN} rescue 1`)?.crew.length, 4);
  },
);

for (const how of ["transition", "saveAndQuit"] as const) {
  scenario(
    `[SF-5] force-integrity-fail in a ${how}: the good save is untouched, the round rescued, the lobby held until check`,
    {},
    (play) => {
      const files = (): string[] =>
        [sessionPath(CAMPAIGN), charactersPath(CAMPAIGN)].map((path) => play.world.read(path) ?? "");
      const good = files();
      play.swap("Alice", "Mira");
      play.moveItem("Noor", "Mira");
      play.moveMoney("Alice", "Mira", 20);
      play.world.write("CrewSwap/force-integrity-fail", "");
      play.audited = false;
      if (how === "transition") play.transition();
      else play.saveAndQuit();
      contains(play.heard("Alice"), '"rescue 1"');
      play.act("startFromMemory");
      play.load();
      contains(play.heard("Alice"), "held until an admin types !swap check");
      same([play.sight.running, files()[0] === good[0], files()[1] === good[1]], [false, true, true]);

      contains(play.say("Alice", "!swap check"), "can be started again");
      play.load();
      like(play.body("Mira"), { money: 100, items: [play.mark("Mira")] });
      play.act("endUnsaved");
      play.load(`${CAMPAIGN} rescue 1`);
      same(
        [play.driving("Alice"), play.body("Mira").money, play.names(play.body("Mira").items)],
        ["Alice", 120, ["Mira", "Noor"]],
      );
    },
  );
}

scenario(
  "[SF-4] permanent death, adoption and removal by an event or another mod raise no alarm in two rounds",
  { players: TWO, bots: ["Mira", "Noor", "Otto", "Pia", "Quinn"], rules: { respawn: "Permadeath" } },
  (play) => {
    play.kill("Boris");
    play.swap("Boris", "Mira");
    play.say("Boris", "!swap adopt Mira");
    play.ledger.allowDeparture(play.mark("Boris"));
    play.kill("Noor");
    play.dismiss("Otto", "removeFromCrew");
    play.swap("Alice", "Pia");
    play.dismiss("Pia", "removeBody");
    play.wait(1.5);
    same(play.driving("Alice"), "Alice");
    contains(play.say("Alice", "!swap check"), "The check passed");
    play.nextRound("saveAndQuit");
    play.transition();
    same([play.logged("integrity"), play.savedAs("bot"), play.save.bank], [[], ["Quinn"], 400]);
  },
);

scenario(
  "[SF-6] restore brings back the fired and the permanently dead, once, with experience and without belongings",
  { players: TWO, rules: { respawn: "Permadeath" } },
  (play) => {
    contains(play.say("Alice", "!swap restore"), "nobody to restore");
    play.completeMission();
    play.transition();
    play.dismiss("Mira", "fire");
    play.kill("Boris");
    same(play.say("Alice", "!swap restore"), "1. Mira\n2. Boris");
    contains(play.say("Alice", "!swap restore Noor"), "Noor is still in the crew");
    play.transition();
    contains(play.say("Alice", "!swap restore mira"), "Mira rejoins the crew");
    contains(play.say("Alice", "!swap restore mira"), "Mira is still in the crew");
    play.ledger.expectArrival(play.mark("Mira"));
    play.saveAndQuit();
    contains(play.console("crewswap restore Boris"), "Boris rejoins the crew");
    play.load();
    for (const who of ["Mira", "Boris"])
      like(play.body(who), { bot: true, experience: 100, money: 0, items: [] });
    play.transition();
    same([play.save.bank, play.logged("integrity")], [1200, []]);
  },
);

scenario("[CM-1] give makes a bot a player's home, and their old home a bot", { players: TWO }, (play) => {
  play.moveMoney("Mira", "Boris", 15);
  play.swap("Alice", "Mira");
  contains(play.say("Alice", "!swap give Alice Boris"), "a player who is connected");
  contains(play.say("Alice", "!swap give Mira Boris"), "Mira is now Boris's own character");
  same([play.driving("Alice"), play.driving("Boris")], ["Alice", "Mira"]);
  play.transition();
  same(
    [play.savedAs("home"), play.body("Boris").money, play.body("Mira").money],
    [["Alice", "Mira"], 115, 85],
  );
  play.kill("Mira");
  play.transition();
  like(play.body("Mira"), { kit: true, bot: false });
});

for (const absent of ["park", "work"]) {
  scenario(
    `[CM-1] give hands a player the home of their old account, with absent=${absent}`,
    { players: TWO, config: `absent=${absent}` },
    (play) => {
      play.moveItem("Mira", "Boris");
      play.disconnect("Boris");
      play.transition();
      play.join("Newcomer");
      play.act("respawn");
      contains(play.console("crewswap give Boris Newcomer"), "Boris is now Newcomer's own character");
      play.nextRound("saveAndQuit");
      same(
        [play.driving("Newcomer"), play.names(play.body("Boris").items), play.body("Boris").money],
        ["Boris", ["Boris", "Mira"], 100],
      );
      like(play.body("Newcomer"), { bot: true, money: 100, items: [play.mark("Newcomer")] });
      same(play.logged("integrity"), []);
    },
  );
}

scenario("[SF-5] a second rescue leaves the first as it is", {}, (play) => {
  const rescue = (): void => {
    play.world.write("CrewSwap/force-integrity-fail", "");
    play.saveAndQuit();
  };
  const first = (): string => play.world.read(charactersPath(`${CAMPAIGN} rescue 1`)) ?? error("no rescue");
  play.audited = false;
  rescue();
  const written = first();
  play.say("Alice", "!swap check");
  play.load();
  play.moveMoney("Mira", "Alice", 30);
  rescue();
  contains(play.heard("Alice"), '"rescue 2"');
  same(first() === written, true);
  play.load(`${CAMPAIGN} rescue 2`);
  same([play.body("Alice").money, play.body("Mira").money], [130, 70]);
});

scenario(
  "[SF-4 DE-5] a check after an adoption finds nothing to repair",
  { rules: { respawn: "Permadeath" } },
  (play) => {
    play.kill("Alice");
    play.swap("Alice", "Mira");
    play.say("Alice", "!swap adopt Mira");
    contains(play.console("crewswap check"), "The check passed");
    same(play.logged("integrity"), []);
  },
);
