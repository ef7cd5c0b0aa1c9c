import { contains, same } from "../expect";
import { ANSWER, answerOf } from "../world/deeds";
import { fakeScenario, scenario } from "../world/scenario";

const TWO = ["Alice", "Boris"];

scenario("[OM-1] another mod hears of every move, and can veto a switch with a reason", {}, (play) => {
  play.act("listenAsMod", play.mark("Noor"));
  play.swap("Alice", "Mira");
  contains(play.say("Alice", "!swap Noor"), "You cannot take Noor: it is in surgery");
  play.kill("Mira");
  same(play.logged(ANSWER), [`${ANSWER}Alice Mira Alice`, `${ANSWER}Alice Alice Mira`]);
});

scenario("[OM-2] another mod can ask for a home, and make a move permanent", {}, (play) => {
  play.swap("Alice", "Mira");
  play.act("askForHome", play.seat("Alice"));
  same(answerOf(play), "Alice");
  play.act("makeHome", play.seat("Alice"), 0);
  same([answerOf(play), play.logged("no Character").length], ["false", 1]);
  play.act("makeHome", play.seat("Alice"), play.mark("Noor"));
  same([answerOf(play), play.driving("Alice"), play.home("Alice")], ["true", "Noor", "Noor"]);
  play.transition();
  same([play.savedAs("home"), play.savedAs("bot")], [["Noor"], ["Alice", "Mira"]]);
});

scenario(
  "[OM-2] if a move cannot be made permanent, the admin is told why and what to type",
  { players: TWO },
  (play) => {
    play.act("makeHome", play.seat("Boris"), play.mark("Alice"));
    const told = play.heard("Alice").split("\n").join(" ");
    contains(told, "the character of a player who is connected");
    contains(told, "type !swap give 1 Boris");
    same([play.home("Boris"), play.driving("Alice")], ["Boris", "Alice"]);
  },
);

for (const donor of ["living", "dead"]) {
  fakeScenario(
    "FD-9",
    `[OM-3] a brain transplant from a ${donor} home is for good`,
    { players: TWO },
    (play, world) => {
      world.actions.body(play.mark("Boris")).afflictions.push("brainremoved");
      world.actions.game.server.SetClientCharacter(world.actions.client(2), undefined);
      if (donor === "dead") play.kill("Boris");
      play.act("putInBody", play.seat("Alice"), play.mark("Noor"));
      play.act("putInBody", play.seat("Boris"), play.mark("Mira"));
      play.transition();
      same(
        [play.driving("Alice"), play.driving("Boris"), play.savedAs("bot")],
        ["Alice", "Mira", ["Boris", "Noor"]],
      );
    },
  );
}
