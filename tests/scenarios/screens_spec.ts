import { contains, lacks, same } from "../expect";
import { fakeScenario, scenario } from "../world/scenario";

const TWO = ["Alice", "Boris"];

scenario(
  "[SW-11 DE-8] a discard that follows a borrowed body's death is refused, and one that follows the home's is not",
  { players: TWO },
  (play) => {
    play.swap("Alice", "Mira");
    play.swap("Boris", "Noor");
    play.kill("Mira");
    play.kill("Noor");
    play.kill("Boris");
    play.createNewCharacter("Alice", "Alma");
    play.createNewCharacter("Boris", "Bodo");
    contains(play.heard("Alice"), "Your character was kept: it is alive");
    same([play.home("Alice"), play.home("Boris")], ["Alice", "nobody"]);
    play.transition();
    same([play.driving("Alice"), `${play.body("Alice").money}`], ["Alice", "100"]);
    play.createNewCharacter("Alice", "Anna");
    same(play.home("Alice"), "nobody");
  },
);

scenario(
  "[SW-11] the HR menu renames and fires a driven bot, and no player's character",
  { players: TWO },
  (play) => {
    play.swap("Alice", "Mira");
    play.act("rename", play.seat("Boris"), play.mark("Mira"), "Myra");
    same([play.driving("Alice"), play.body("Mira").name], ["Mira", "Myra"]);
    play.dismiss("Mira", "fire", "Boris");
    contains(play.heard("Alice"), "That bot was fired");
    play.dismiss("Alice", "fire", "Boris");
    contains(play.heard("Boris"), "cannot be fired");
    play.wait(1.5);
    play.transition();
    same([play.savedAs("home"), play.savedAs("bot")], [TWO, ["Noor"]]);
  },
);

scenario("[SF-8] the server's console lines reach no player", { players: TWO }, (play) => {
  contains(play.console("crewswap list"), "Mira");
  play.transition();
  contains(play.logged("[CrewSwap]").join("\n"), "identity: save");
  for (const player of TWO) lacks(play.heard(player), "(console)");
});

fakeScenario(
  "FD-3",
  "[SF-8 SF-1] console lines reach the log file and whoever may read it, and are not lost if the game's console changes",
  { players: TWO, expectsFault: true },
  (play, world) => {
    world.actions.client(play.seat("Alice")).readsServerLog = true;
    play.console("crewswap list");
    contains(play.heard("Alice"), "(console) [CrewSwap] 1");
    lacks(play.heard("Boris"), "(console)");
    contains(world.actions.game.settings.ServerLog.lines.join("\n"), "Mira");
    play.saveAndQuit();
    world.lacking = ["Barotrauma.DebugConsole.NewMessage"];
    play.restart([]);
    same(play.logged("OFF console: Barotrauma.DebugConsole has no NewMessage").length, 1);
  },
);
