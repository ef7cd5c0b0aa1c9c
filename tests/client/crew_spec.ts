import type { ClientEngine } from "../../fakes/client/client-engine";
import { contains, same } from "../expect";
import { BOTH_KINDS, clientScenario, WITHOUT_HALF } from "./network";

function crewOf(game: ClientEngine): string[] {
  return game.list.children.map(({ UserData }) => UserData.Name).sort();
}

/** Whom the round summary would name, and whether it knows their body. */
function summaryOf(game: ClientEngine): string[] {
  const { infos } = game.seen();
  return infos
    .map(({ onServer, Character }) => `${onServer.Name}${Character === undefined ? "?" : ""}`)
    .sort();
}

function botsOf(game: ClientEngine): string[] {
  return game.seen().bodies.flatMap(({ IsBot, Name }) => (IsBot ? [Name] : []));
}

const EVERYONE = ["Alice", "Boris", "Mira", "Noor"];

for (const { kind, setup } of BOTH_KINDS) {
  clientScenario(`[SW-13] ${kind}, a late joiner sees who drives what`, {}, (play, network) => {
    const alice = network.start("Alice", setup);
    for (const body of ["Mira", "Noor", "Mira"]) play.swap("Alice", body);
    for (const body of ["Noor", "Boris"]) play.swap("Boris", body);
    play.swap("Alice", "Noor");
    play.swap("Boris", "Mira");
    play.swap("Boris", "Boris");
    play.swap("Alice", "Mira");
    for (const body of ["Noor", "Boris"]) play.swap("Boris", body);
    play.wait(61);
    play.join("Chen");
    same(
      [botsOf(network.start("Chen", setup)), botsOf(alice)],
      [
        ["Alice", "Noor"],
        ["Alice", "Noor"],
      ],
    );
  });

  clientScenario(
    `[SW-5] ${kind}, a body obeys at once, also soon after another switch`,
    {},
    (play, network) => {
      const alice = network.start("Alice", setup);
      for (const name of ["Mira", "Noor", "Alice"]) {
        play.wait(4);
        play.swap("Alice", name);
        play.wait(0.5);
        same([name, alice.seen().body(name).onServer.obeys], [name, true]);
      }
    },
  );

  clientScenario(
    `[SW-10] ${kind}, the roster drops nobody who is in a camera pan, in free camera, parked or dead`,
    { players: ["Alice", "Boris", "Chen", "Dara"] },
    (play, network) => {
      const alice = network.start("Alice", setup);
      alice.seen().controlled = undefined;
      play.act("toggleFreeCamera", play.seat("Boris"));
      play.swap("Chen", "Mira");
      play.disconnect("Chen");
      play.swap("Dara", "Noor");
      play.kill("Dara");
      play.join("Egon");
      same(crewOf(alice), ["Alice", "Boris", "Chen", "Mira", "Noor"]);
      same(summaryOf(alice), ["Alice", "Boris", "Chen", "Dara", "Mira", "Noor"]);
      same(play.names(play.sight.roster), ["Boris", "Mira", "Noor"]);
    },
  );

  for (const button of ["fire", "bench"] as const) {
    clientScenario(
      `[SW-11] ${kind}, after a refusal to ${button} an idle home every menu and list still holds it`,
      {},
      (play, network) => {
        const [alice, boris] = [network.start("Alice", setup), network.start("Boris", setup)];
        play.swap("Alice", "Mira");
        boris.hiring.open();
        network.settle();
        const before = boris.hiring.names();
        boris.hiring[button]("Alice");
        play.wait(2);
        contains(play.heard("Boris"), "Alice is a player's own character");
        same([boris.hiring.names(), crewOf(boris), summaryOf(boris)], [before, EVERYONE, EVERYONE]);
        same([crewOf(alice), summaryOf(alice)], [EVERYONE, EVERYONE]);
        play.kill("Alice");
        play.wait(61);
        play.join("Chen");
        same(crewOf(network.start("Chen", setup)), ["Boris", "Mira", "Noor"]);
      },
    );
  }

  clientScenario(
    `[SW-11] ${kind}, a bot that was taken while the menu was open can be renamed, fired and benched`,
    { players: ["Alice", "Boris", "Chen"], bots: ["Mira", "Noor", "Otto"] },
    (play, network) => {
      const [alice, boris] = [network.start("Alice", setup), network.start("Boris", setup)];
      boris.hiring.open();
      network.settle();
      play.swap("Alice", "Mira");
      boris.hiring.fire("Mira");
      play.ledger.allowDeparture(play.mark("Mira"));
      play.wait(2);
      contains(play.heard("Alice"), "That bot was fired");
      play.swap("Chen", "Otto");
      boris.hiring.rename("Otto", "Otis");
      play.swap("Alice", "Noor");
      boris.hiring.bench("Noor");
      play.wait(2);
      same([play.driving("Alice"), play.driving("Chen")], ["Alice", "Otto"]);
      same(summaryOf(alice), ["Alice", "Boris", "Chen", "Otis"]);
    },
  );

  clientScenario(
    `[PR-4] ${kind}, the Tab menu shows a player once and by their own character, after leaving from a bot and on returning`,
    { players: ["Alice", "Boris", "Chen"] },
    (play, network) => {
      const alice = network.start("Alice", setup);
      play.swap("Boris", "Mira");
      play.disconnect("Boris");
      play.swap("Chen", "Mira");
      const rows = ["Alice: Alice", "Boris: Boris, disconnected", "Chen: bot", "Mira: Chen", "Noor: bot"];
      same(alice.tab.rows(), rows);
      play.connect("Boris");
      same(alice.tab.rows(), [rows[0] ?? "", "Boris: Boris", ...rows.slice(2)]);
      play.enter("Boris");
      same(play.driving("Boris"), "Boris");
    },
  );
}

clientScenario("[CL-7] the HR menu lists a bot that is being driven", {}, (play, network) => {
  const [alice, boris] = [network.start("Alice"), network.start("Boris", WITHOUT_HALF)];
  play.swap("Alice", "Mira");
  play.swap("Boris", "Noor");
  network.settle();
  for (const { hiring } of [alice, boris]) hiring.open();
  same([alice.hiring.names(), boris.hiring.names()], [EVERYONE, ["Alice", "Boris"]]);
});

clientScenario(
  "[FO-1] with the client half, an order finds no AI in a body that is driven",
  {},
  (play, network) => {
    const alice = network.start("Alice");
    const minded = (): string[] =>
      alice.seen().bodies.flatMap(({ AIController, Name }) => (AIController === undefined ? [] : [Name]));
    play.swap("Alice", "Mira");
    network.settle();
    const during = alice.lua.invoke("Barotrauma.Character.SetOrder", undefined, {}, () => minded());
    same([(during ?? []).sort(), minded().sort()], [["Alice", "Noor"], EVERYONE]);
  },
);
