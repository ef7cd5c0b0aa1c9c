import { contains, lacks, like, same } from "../expect";
import type { Play } from "../world/play";
import { scenario } from "../world/scenario";

const TWO = ["Alice", "Boris"];

const DEPARTURES: [string, (play: Play) => void][] = [
  ["disconnects", (play) => play.disconnect("Boris")],
  ["is kicked", (play) => play.act("disconnect", play.seat("Boris"), true)],
  ["returns to the lobby", (play) => play.returnToLobby("Boris")],
  ["goes to free camera", (play) => play.act("toggleFreeCamera", play.seat("Boris"))],
  ["starts spectating", (play) => play.act("spectate", play.seat("Boris"), true)],
];
for (const [leaves, leave] of DEPARTURES) {
  scenario(`[PR-1] a borrower who ${leaves} leaves the bot to the AI, unharmed`, { players: TWO }, (play) => {
    play.swap("Boris", "Mira");
    play.moveItem("Noor", "Boris");
    play.wait(31);
    leave(play);
    play.wait(35);
    like(play.body("Mira"), { state: "well", bot: true });
    play.saveAndQuit();
    same(
      [play.savedAs("bot"), play.names(play.saved("Boris").items)],
      [
        ["Mira", "Noor"],
        ["Boris", "Noor"],
      ],
    );
  });
}

scenario("[PR-1 SW-4] leaving free camera does not put two drivers in one body", { players: TWO }, (play) => {
  play.swap("Alice", "Mira");
  play.act("toggleFreeCamera", play.seat("Alice"));
  play.swap("Boris", "Mira");
  play.act("toggleFreeCamera", play.seat("Alice"));
  same([play.driving("Alice"), play.driving("Boris")], ["Alice", "Mira"]);
});

scenario(
  "[PR-1 SA-1] the home of a player in free camera is saved as it stands",
  { players: TWO },
  (play) => {
    play.act("toggleFreeCamera", play.seat("Alice"));
    play.moveItem("Mira", "Alice");
    play.transition();
    same(play.names(play.saved("Alice").items), ["Alice", "Mira"]);
  },
);

scenario(
  "[PR-2] a parked home keeps its things past the kill timer, however long its owner waits",
  { players: TWO },
  (play) => {
    play.swap("Boris", "Mira");
    play.moveItem("Noor", "Boris");
    play.disconnect("Boris");
    contains(play.say("Alice", "!swap Boris"), "Somebody else has Boris");
    play.wait(35);
    play.connect("Boris");
    play.wait(40);
    play.enter("Boris");
    same(play.driving("Boris"), "Boris");
    like(play.body("Boris"), { state: "well", helm: 100 });
    play.disconnect("Boris");
    play.wait(35);
    play.connect("Boris");
    play.moveItem("Mira", "Boris");
    play.nextRound("saveAndQuit");
    same([play.names(play.body("Boris").items), play.body("Boris").helm], [["Boris", "Mira", "Noor"], 100]);
  },
);

scenario(
  "[PR-2] with absent=work an absent player's home serves, is saved, and is handed back",
  { players: TWO, config: "absent=work" },
  (play) => {
    play.act("scratch", play.mark("Boris"));
    play.disconnect("Boris");
    play.wait(35);
    like(play.body("Boris"), { state: "well", bot: true });
    play.transition();
    like(play.body("Boris"), { bot: true, scratched: true, money: 100, kit: true });
    play.moveItem("Mira", "Boris");
    play.completeMission();
    play.saveAndQuit();
    like(play.saved("Boris"), { store: "home", seat: 2, experience: 100 });
    play.restart(["Alice"]);
    play.load();
    play.connect("Boris");
    play.wait(40);
    play.act("enterRound", play.seat("Boris"));
    play.act("respawn");
    same(
      [play.driving("Boris"), play.bodies("Boris").length, play.names(play.body("Boris").items)],
      ["Boris", 1, ["Boris", "Mira"]],
    );
    play.returnToLobby("Boris");
    play.wait(70);
    like(play.body("Boris"), { state: "well", bot: true });
    play.enter("Boris");
    same(play.driving("Boris"), "Boris");
  },
);

scenario(
  "[PR-2 DE-3] a working home that dies returns with a job kit, as a dead player does",
  { players: TWO, config: "absent=work" },
  (play) => {
    play.disconnect("Boris");
    play.transition();
    play.kill("Boris");
    play.transition();
    like(play.body("Boris"), { state: "well", kit: true, items: [] });
    play.kill("Boris");
    play.saveAndQuit();
    play.connect("Boris");
    play.load();
    same([play.driving("Boris"), play.body("Boris").kit], ["Boris", true]);
  },
);

scenario(
  "[PR-3] with protect=off everyone starts in the body they last drove, and the latest claim wins",
  { players: ["Alice", "Boris", "Chen"], config: "protect=off" },
  (play) => {
    play.swap("Boris", "Mira");
    play.disconnect("Boris");
    play.swap("Chen", "Mira");
    play.swap("Alice", "Chen");
    play.saveAndQuit();
    for (const order of [
      ["Alice", "Boris", "Chen"],
      ["Chen", "Boris", "Alice"],
    ]) {
      for (const player of play.sight.players.map(({ seat }) => play.playerAt(seat))) play.disconnect(player);
      for (const player of order) play.connect(player);
      play.load();
      same([play.driving("Alice"), play.driving("Boris"), play.driving("Chen")], ["Chen", "Boris", "Mira"]);
      play.act("endUnsaved");
    }
  },
);

scenario(
  "[PR-3] a player who rejoins gets their last body with protect=off, and their home with protect=on",
  { players: TWO, config: "protect=off" },
  (play) => {
    play.swap("Boris", "Mira");
    play.disconnect("Boris");
    play.join("Boris");
    same(play.driving("Boris"), "Mira");
    play.disconnect("Boris");
    play.say("Alice", "!swap protect on");
    play.join("Boris");
    same(play.driving("Boris"), "Boris");
  },
);

scenario(
  "[PR-3] a player who loads slowly, or drops out in a transition, ends up in control",
  { players: TWO, config: "protect=off" },
  (play) => {
    play.swap("Boris", "Mira");
    play.act("loadSlowly", play.seat("Boris"));
    play.transition();
    play.wait(65);
    like(play.body("Mira"), { state: "well", bot: true });
    play.enter("Boris");
    same(play.driving("Boris"), "Mira");
    lacks(play.heard("Boris"), "is down");
    play.disconnect("Boris");
    play.transition();
    play.join("Boris");
    play.act("respawn");
    play.wait(1.5);
    same(play.driving("Boris"), "Mira");
  },
);

scenario(
  "[SW-2] a player who is still loading is refused, and every body keeps its AI",
  { players: TWO, slow: ["Boris"] },
  (play) => {
    contains(play.say("Boris", "!swap Mira"), "not finished joining");
    like(play.body("Mira"), { bot: true });
    play.enter("Boris");
    play.swap("Boris", "Mira");
    like(play.body("Boris"), { bot: true });
  },
);

scenario(
  "[SA-1] a player who joins in mid-round gets their saved home and its money",
  { players: TWO },
  (play) => {
    play.moveMoney("Mira", "Boris", 55);
    play.saveAndQuit();
    play.disconnect("Boris");
    play.load();
    play.join("Boris");
    play.act("respawn");
    same([play.driving("Boris"), play.body("Boris").money], ["Boris", 155]);
    play.swap("Boris", "Mira");
    like(play.body("Boris"), { bot: true });
  },
);

scenario(
  "[PR-2] a player disconnects once alive and once dead, and each item exists once",
  { players: TWO },
  (play) => {
    play.swap("Boris", "Mira");
    play.disconnect("Boris");
    play.transition();
    play.join("Boris");
    play.act("respawn");
    same(play.names(play.body("Boris").items), ["Boris"]);
    play.swap("Boris", "Mira");
    play.kill("Boris");
    play.disconnect("Boris");
    play.transition();
    play.join("Boris");
    play.act("respawn");
    same([play.body("Boris").items, play.sight.loose], [[], [play.mark("Boris")]]);
  },
);

scenario(
  "[PR-2 SW-10] a hire leaves an absent player's working home on duty",
  { players: TWO, config: "absent=work" },
  (play) => {
    play.disconnect("Boris");
    play.hire("Alice", "Pia");
    same(play.names(play.sight.roster), ["Boris", "Mira", "Noor", "Pia"]);
  },
);

scenario(
  "[PR-2 CM-1] a home that was parked as a level ended is well in the next, also as a bot",
  { players: ["Alice", "Boris"] },
  (play) => {
    play.disconnect("Boris");
    play.wait(35);
    play.connect("Boris");
    play.transition();
    contains(play.say("Boris", "!swap list"), "Boris (Medical Doctor): well");
    play.console("crewswap give Mira Boris");
    play.transition();
    same([play.logged("integrity:"), play.saved("Boris").store, play.saved("Boris").helm], [[], "bot", 100]);
  },
);
