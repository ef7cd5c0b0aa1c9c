import { Item } from "../../fakes/server/items";
import { contains } from "../expect";
import { FakeWorld } from "../world/fake-world";
import { Play } from "../world/play";

/** Does behind the ledger's back what a faulty mod might, and then saves. */
function catches(what: string, complaint: string, tamper: (play: Play, world: FakeWorld) => void): void {
  it(`the ledger catches ${what}`, () => {
    const world = new FakeWorld("rewritten");
    const play = new Play(world, {}, () => undefined).begin();
    const [, caught] = pcall(() => {
      tamper(play, world);
      play.nextRound("saveAndQuit");
    });
    contains(tostring(caught), complaint);
  });
}

function kitItem(play: Play, world: FakeWorld): Item {
  return world.actions.body(play.mark("Mira")).items[1] ?? error("no kit");
}

catches("the loss of an item of a job kit", "is not in the save", (play, world) =>
  kitItem(play, world).leave(),
);

catches("a copy of an item of a job kit", "exists twice", (play, world) => {
  const { game } = world.actions;
  const { identifier, tags } = kitItem(play, world);
  game.looseItems.push(new Item(game, identifier, tags));
  play.wait(1);
});

catches("a second job kit", "came from nowhere", (play, world) => {
  world.actions.body(play.mark("Mira")).giveJobItems();
  play.wait(1);
});

catches("a saved order that nobody was seen to have", "an order that nobody gave", (play, world) =>
  world.actions.order(play.mark("Mira")),
);

catches("a bot's experience on a guest's own character", "should have 0 experience", (play, world) => {
  play.join("Boris");
  play.swap("Boris", "Mira");
  world.actions.game.campaign()?.savedExperience.set(world.actions.client(play.seat("Boris")).account, 50);
  play.act("respawn");
});

catches("money that goes missing after a start from memory", "the save holds", (play, world) => {
  for (const bot of ["Mira", "Noor"]) play.moveMoney(bot, "bank", 100);
  play.nextRound("saveAndQuit");
  play.act("endUnsaved");
  play.act("startFromMemory");
  world.actions.game.campaign()?.Bank.Give(-1);
});
