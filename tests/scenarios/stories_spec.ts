import { same } from "../expect";
import { actReally, answerOf, ask, askReally } from "../world/deeds";
import type { Step } from "../world/deeds";
import type { Play } from "../world/play";
import { serverScenario } from "../world/scenario";

const TWO = ["Alice", "Boris"];
const BODIES = ["Alice", "Mira", "Noor"];

function stateOfEvent(play: Play): string {
  actReally(play, "observeEvent");
  return answerOf(play);
}

/** Alice answers each dialogue with its first option. Returns the steps, at each of which she may have switched. */
function playEvent(play: Play, name: string, switches: boolean): string[] {
  const [seat, steps] = [play.seat("Alice"), [] as string[]];
  actReally(play, "startEvent", name);
  for (const _ of $range(1, 60)) {
    const [state, old] = [stateOfEvent(play), play.driving("Alice")];
    const next = switches ? (BODIES[BODIES.indexOf(old) + 1] ?? "Alice") : old;
    if (state === "done") return steps;
    if (state !== "busy") steps.push(state);
    if (state.startsWith("trigger")) {
      if (switches) play.swap("Alice", next);
      actReally(play, "visitTrigger", play.mark(switches ? old : "Mira"));
      same(stateOfEvent(play), state);
      actReally(play, "visitTrigger", play.mark(next));
    } else if (state.startsWith("dialogue")) {
      // The next dialogue opens at once, and nobody may switch during one.
      const then: Step = switches ? ["chat", seat, `!swap ${next}`] : ["wait", 0];
      actReally(play, "inOneFrame", ["reply", seat], then);
      same(play.driving("Alice"), next);
    }
    play.wait(1);
  }
  return error(`${name} does not end: ${steps.join(", ")}`);
}

serverScenario(
  "[FO-2] the game's own events play to their end with a switch at every step",
  { players: TWO },
  (play) => {
    play.audited = false;
    // The check of a tagged body's money throws if nobody drives it.
    play.act("cast", play.mark("Alice"), "hero");
    play.swap("Alice", "Mira");
    play.wait(21);
    same([play.body("Alice").money, play.body("Mira").money], [100, 50]);
    for (const [name, least] of [
      ["clownbrutality", 1],
      ["mediator", 4],
      ["stuckinthemiddle", 10],
    ] as const) {
      const steps = playEvent(play, name, true);
      if (steps.length < least) error(`${name} ended after ${steps.join(", ")}`);
    }
  },
);

serverScenario(
  "[FO-8] a blow and a grenade cost whoever then switched reputation and karma",
  { rules: { karma: true } },
  (play) => {
    const leave = (label: string): Step => ["chat", play.seat("Alice"), `!swap ${label}`];
    play.audited = false;
    actReally(play, "spawnStranger", play.mark("Alice"));
    const before = tonumber(askReally(play, "reputation", 0)) ?? 0;
    actReally(play, "inOneFrame", ["strike", play.mark("Alice"), 0], leave("Mira"));
    play.wait(1.5);
    same([play.driving("Alice"), (tonumber(askReally(play, "reputation", 0)) ?? 0) < before], ["Mira", true]);
    actReally(play, "inOneFrame", ["throwGrenade", play.mark("Mira"), play.mark("Noor")], leave("Alice"));
    same([play.driving("Alice"), ask(play, "blamed", "Alice")], ["Alice", "false"]);
    play.wait(5);
    same(ask(play, "blamed", "Alice"), "true");
  },
);

/** Orders, a grab, fights, an event and a death. Each fact about a player stands beside the same about a bot. */
function playWithoutSwitching(play: Play): Record<string, unknown> {
  const [alice, boris, mira, noor] = [
    play.mark("Alice"),
    play.mark("Boris"),
    play.mark("Mira"),
    play.mark("Noor"),
  ];
  const seen: Record<string, unknown> = {};
  play.audited = false;
  seen.event = playEvent(play, "clownbrutality", false).length;
  play.heard("Boris");
  actReally(play, "orderToReactor", boris, alice);
  play.wait(2);
  seen.said = play
    .heard("Boris")
    .split("\n")
    .filter((line) => line.startsWith("(public)")).length;
  actReally(play, "orderToReactor", boris, mira);
  actReally(play, "orderToReactor", boris, noor);
  seen.orders = [alice, mira, noor].map((mark) => askReally(play, "orders", mark));
  seen.grabs = [alice, mira].map((mark) => {
    play.act("grab", noor, mark);
    return answerOf(play);
  });
  seen.foes = [alice, mira].map((mark) => {
    actReally(play, "spawnStranger", mark);
    actReally(play, "strike", 0, mark);
    play.wait(4);
    return askReally(play, "foes", 0);
  });
  play.act("attack", alice, boris);
  seen.logged = play.logged("attacked by").length;
  play.kill("Alice");
  play.act("respawn");
  seen.respawned = [play.driving("Alice"), ask(play, "mind", "Alice")];
  play.log.splice(0, play.log.length);
  return seen;
}

serverScenario(
  "[FO-1] with nobody switching, orders, grabs, fights, events and deaths go as in the unmodded game",
  { players: TWO },
  (play) => {
    const modded = playWithoutSwitching(play);
    play.boot = { withMod: false, sandbox: true };
    same(modded, playWithoutSwitching(play.begin()));
    same(
      [modded.orders, modded.grabs, modded.foes],
      [
        ["operatereactor", "", "operatereactor"],
        ["walks", "is led"],
        ["false", "true"],
      ],
    );
  },
);
