import { contains, lacks, like, same } from "../expect";
import { answerOf } from "../world/deeds";
import type { Play } from "../world/play";
import { scenario, serverScenario } from "../world/scenario";

const TWO = ["Alice", "Boris"];

/** Past the round's first minute, in which the game respawns nobody. */
function readyToRespawn(play: Play): void {
  play.act("setRespawnInterval", 20);
  play.wait(61);
}

for (const how of ["transition", "saveAndQuit", "endUnsaved"] as const) {
  scenario(`[SW-14 SA-1] a guest drives a bot, and has nothing of it after ${how}`, {}, (play) => {
    play.join("Boris");
    contains(play.heard("Boris"), "You need not wait");
    play.swap("Boris", "Mira");
    same(play.home("Boris"), "nobody");
    play.completeMission();
    play.nextRound(how);
    same(
      [play.driving("Boris"), play.home("Boris"), play.savedAs("bot")],
      ["Boris", "Boris", ["Mira", "Noor"]],
    );
    like(play.body("Mira"), { bot: true, items: [play.mark("Mira")], money: 100 });
  });
}

scenario(
  "[SW-14 DE-10] a guest gets their own character when the respawn comes, and the bot goes on",
  {},
  (play) => {
    readyToRespawn(play);
    play.join("Boris");
    play.swap("Boris", "Mira");
    play.act("reloadLua");
    play.swap("Boris", "Noor");
    play.wait(15);
    contains(play.heard("Boris"), "spawns in 20 s");
    same(play.driving("Boris"), "Noor");
    play.wait(8);
    same([play.driving("Boris"), play.home("Boris")], ["Boris", "Boris"]);
    like(play.body("Noor"), { bot: true, state: "well" });
    play.transition();
    same([play.savedAs("home"), play.savedAs("bot")], [TWO, ["Mira", "Noor"]]);
  },
);

scenario(
  "[SW-14] a returning player drives a bot until their saved character spawns, with its things",
  { players: TWO },
  (play) => {
    play.disconnect("Boris");
    play.transition();
    play.join("Boris");
    play.swap("Boris", "Mira");
    contains(play.say("Boris", "!swap home"), "no character of your own");
    same(play.driving("Boris"), "nobody");
    play.say("Boris", "!swap back");
    same(play.driving("Boris"), "Mira");
    play.act("respawn");
    same(play.driving("Boris"), "Boris");
    like(play.body("Boris"), { items: [play.mark("Boris")], money: 100 });
    play.saveAndQuit();
  },
);

scenario("[SW-14 DE-2 PR-1] a guest whose bot dies, or who leaves, takes nothing with them", {}, (play) => {
  play.join("Boris");
  play.swap("Boris", "Mira");
  play.kill("Mira");
  same(play.driving("Boris"), "nobody");
  contains(play.heard("Boris"), "comes with the next respawn");
  play.swap("Boris", "Noor");
  play.disconnect("Boris");
  like(play.body("Noor"), { bot: true, state: "well" });
  play.transition();
  same([play.savedAs("home"), play.savedAs("bot")], [["Alice"], ["Mira", "Noor"]]);
});

scenario(
  "[SW-14 DE-10] outside a campaign, a guest and a dead player in bots respawn as themselves",
  { mode: "mission" },
  (play) => {
    play.join("Boris");
    play.swap("Boris", "Mira");
    play.swap("Alice", "Noor");
    play.kill("Alice");
    contains(play.heard("Alice"), "comes with the next respawn");
    play.act("respawn");
    same([play.driving("Alice"), play.driving("Boris")], TWO);
    same([play.body("Mira").bot, play.body("Noor").bot, play.bodies("Alice").length], [true, true, 1]);
  },
);

scenario(
  "[DE-10 DE-11] a dead player is told how to respawn, and drives bots while it counts down",
  {},
  (play) => {
    readyToRespawn(play);
    play.swap("Alice", "Mira");
    contains(play.say("Alice", "!swap respawn"), "is alive");
    play.kill("Alice");
    contains(play.heard("Alice"), "type !swap respawn");
    play.wait(25);
    same(play.driving("Alice"), "Mira");
    contains(play.say("Alice", "!swap respawn"), "comes with the next respawn");
    play.wait(5);
    play.say("Alice", "!swap home");
    play.swap("Alice", "Noor");
    play.wait(10);
    contains(play.heard("Alice"), "spawns in 10 s");
    play.wait(7);
    contains(play.heard("Alice"), "is spawning");
    same([play.driving("Alice"), play.bodies("Alice").length, play.body("Noor").bot], ["Alice", 1, true]);
    play.transition();
  },
);

scenario(
  "[DE-10] a respawn for others leaves a dead player who has not asked for one in their bot",
  { players: TWO },
  (play) => {
    play.swap("Alice", "Mira");
    play.kill("Alice");
    play.kill("Boris");
    play.act("respawn");
    same(
      [play.driving("Alice"), play.body("Boris").state, play.body("Alice").state],
      ["Mira", "well", "dead"],
    );
  },
);

scenario(
  "[DE-11] without respawns, a death notice says that the character is back next round",
  { rules: { respawn: "BetweenRounds" } },
  (play) => {
    play.swap("Alice", "Mira");
    play.kill("Alice");
    contains(play.heard("Alice"), "comes next round");
    contains(play.say("Alice", "!swap respawn"), "comes next round");
    play.kill("Mira");
    contains(play.heard("Alice"), "comes next round");
  },
);

scenario(
  "[DE-5] in Permadeath, next only borrows, and adopting takes being in the bot and naming it",
  { rules: { respawn: "Permadeath" } },
  (play) => {
    contains(play.say("Alice", "!swap adopt Mira"), "only once your own character is dead for good");
    play.kill("Alice");
    contains(play.say("Alice", "!swap next"), "type !swap adopt Mira");
    contains(play.say("Alice", "!swap adopt"), "Usage");
    contains(play.say("Alice", "!swap adopt Noor"), "type !swap adopt Noor");
    lacks(play.say("Alice", "!swap Noor"), "is now your own");
    same([play.driving("Alice"), play.home("Alice")], ["Noor", "Alice"]);
    play.transition();
    same(play.savedAs("bot"), ["Mira", "Noor"]);
    play.swap("Alice", "Noor");
    contains(play.say("Alice", "!swap adopt Noor"), "Noor is now your own character");
    play.transition();
    same([play.savedAs("home"), play.savedAs("bot")], [["Noor"], ["Mira"]]);
  },
);

serverScenario(
  "[DE-10] the respawn shuttle comes for a player in a bot, and is called back for the next",
  { players: TWO },
  (play) => {
    const shuttle = (): string => {
      play.act("observeShuttle" as "respawn");
      return answerOf(play);
    };
    const dieInBot = (player: string, bot: string): void => {
      play.swap(player, bot);
      play.kill(player);
      play.say(player, "!swap respawn");
    };
    play.act("useShuttle" as "respawn");
    play.act("transition", "open water");
    readyToRespawn(play);
    dieInBot("Alice", "Mira");
    play.wait(23);
    same([play.driving("Alice"), play.body("Alice").state, shuttle()], ["Alice", "well", "true false"]);
    dieInBot("Boris", "Noor");
    play.wait(2);
    same([play.driving("Boris"), shuttle()], ["Noor", "true true"]);
  },
);

scenario(
  "[SW-14] a guest who has been in free camera still gets the character that they made",
  {},
  (play) => {
    play.join("Boris");
    play.swap("Boris", "Mira");
    for (const _ of $range(1, 2)) play.act("toggleFreeCamera", play.seat("Boris"));
    same(play.driving("Boris"), "Mira");
    play.act("respawn");
    same([play.driving("Boris"), play.home("Boris")], ["Boris", "Boris"]);
  },
);
