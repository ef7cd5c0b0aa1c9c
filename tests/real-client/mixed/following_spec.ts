import { same } from "../../expect";
import { clientScenario } from "../../world/client-scenario";
import type { Table } from "../../world/client-scenario";
import { actReally, askReally } from "../../world/deeds";
import type { Play } from "../../world/play";
import type { RealPlayer } from "../../world/real-player";
import type { Traits } from "../../world/view";
import { eventually } from "../../world/waiting";
import { MIXED } from "../sessions";

/** A session of their own: a player who has died and respawned has left their marked item on the corpse. */
const FRESH = { ...MIXED };

function traitsOf(player: RealPlayer, label: string): Traits {
  return player.client.ask("traits", player.idOf(label));
}

function answerYes({ client }: RealPlayer, onlooker: RealPlayer, play: Play): void {
  client.awaitView("the conversation", ({ conversing }) => conversing);
  // The text and the answers fade in.
  play.wait(2);
  same(onlooker.view().conversing, false);
  client.click("the answer", () => client.control(({ text }) => text.includes("Yes.")));
  client.awaitView("the conversation to end", ({ conversing }) => !conversing);
}

clientScenario(
  "[FO-2] an event's dialogue finds the player who began it in another body",
  FRESH,
  ({ play, alice, bob }) => {
    actReally(play, "startEvent", "testerrand");
    for (const label of ["Mira", "Noor"]) {
      bob.take(label);
      actReally(play, "visitTrigger", play.mark(label));
    }
    answerYes(bob, alice, play);
  },
);

clientScenario(
  "[FO-4] what is taken from a protected home jumps back, and from a bot does not",
  FRESH,
  ({ play, alice, bob }) => {
    alice.take("Mira");
    for (const [label, keeps] of [
      ["Alice", true],
      ["Noor", false],
    ] as const) {
      // It brings the two together.
      play.act("grab", play.mark(label), play.mark("Bob"));
      bob.client.ask("pickPocket", bob.idOf(label));
      play.wait(1);
      eventually(() => {
        bob.settle();
        same([play.body(label).items.length > 0, traitsOf(bob, label).hasMarkedItem], [keeps, keeps]);
      });
    }
    play.moveItem("Noor", "Noor");
  },
);

clientScenario(
  "[FO-3] a traitor's game lets the new body sabotage, and no other game knows",
  FRESH,
  ({ play, alice, bob }) => {
    play.act("plot", play.seat("Bob"), play.mark("Noor"));
    bob.take("Mira");
    eventually(() => same(traitsOf(bob, "Mira").traitor, true));
    same([traitsOf(alice, "Mira").traitor, traitsOf(alice, "Bob").traitor], [false, false]);
    bob.screenshot("a traitor in a borrowed body");
  },
);

function playWithoutSwitching({ play, alice, bob }: Table): void {
  const [own, other] = [play.mark("Alice"), play.mark("Bob")];
  bob.read("chat");
  actReally(play, "orderToReactor", other, own);
  play.wait(2);
  const speakers = bob.client.news.flatMap(({ sender }) =>
    sender === "Alice" || sender === "Bob" ? [sender] : [],
  );
  same(speakers, ["Bob"]);
  actReally(play, "orderToReactor", other, play.mark("Mira"));
  eventually(() => same(traitsOf(alice, "Mira").orders, ["operatereactor"]));
  same(
    [askReally(play, "orders", own), traitsOf(alice, "Alice").orders],
    ["operatereactor", ["operatereactor"]],
  );
  alice.screenshot(`orders ${play.boot.withMod ? "with" : "without"} the mod`);

  actReally(play, "spawnStranger", own);
  actReally(play, "seize", own);
  same(askReally(play, "held", own), "true");
  eventually(() => {
    alice.canWalk(bob);
    same(askReally(play, "held", own), "false");
  });

  actReally(play, "strike", 0, own);
  play.wait(3);
  same(askReally(play, "foes", 0), "false");

  actReally(play, "startEvent", "testerrand");
  for (const _ of $range(1, 2)) actReally(play, "visitTrigger", other);
  answerYes(bob, alice, play);

  play.kill("Bob");
  bob.awaitDeathPrompt();
  same(alice.view().deathPrompt, false);
  bob.clickButton("deathprompt.respawnnow");
  play.act("respawn");
  bob.client.awaitView("a new body", ({ controlled }) => controlled === bob.idOf("Bob"));
  eventually(() =>
    same(
      alice.crewList().filter((label) => label === "Bob"),
      ["Bob"],
    ),
  );
}

const NAME = "with nobody switching, orders, a grab, a blow, an event and a death are a player's";
clientScenario(`[FO-1] ${NAME}`, FRESH, playWithoutSwitching);
clientScenario(
  `[FO-1] without the mod too, ${NAME}`,
  { boot: { withMod: false }, installs: { Alice: "no Lua" } },
  playWithoutSwitching,
);
