import { Keys } from "../../fakes/client/enums";
import { Packet } from "../../fakes/message";
import { contains, lacks, same } from "../expect";
import { clientScenario, looksOf } from "./network";

const [HELLO, CALL, MISMATCH, SNAPSHOT, CHANGES] = [1, 2, 3, 6, 7] as const;

clientScenario(
  "[CL-6] a client that starts in the lobby is ready when the round starts",
  { mode: "lobby" },
  (play, network) => {
    const alice = network.start("Alice");
    play.wait(30);
    same(network.sent, [HELLO]);
    play.newGame(["Mira"]);
    network.settle();
    network.click(alice, "Mira");
    same(play.driving("Alice"), "Mira");
  },
);

clientScenario(
  "[CL-6] a lost greeting, a lost snapshot and a lost change are all made good",
  {},
  (play, network) => {
    const toLose = [HELLO, SNAPSHOT, CHANGES] as number[];
    network.drops = (kind) => kind === toLose[0] && toLose.splice(0, 1).length > 0;
    const alice = network.start("Alice");
    play.wait(7);
    play.swap("Boris", "Mira");
    play.swap("Boris", "Noor");
    network.settle();
    same(
      [toLose, looksOf(alice)],
      [[], ["Alice/you/star/frame", "Boris/locked/lock", "Mira", "Noor/Boris/eye"]],
    );
  },
);

clientScenario(
  "[CL-6 SF-3] both sides recover from a Lua reload on either, also if the server's call is lost",
  {},
  (play, network) => {
    const alice = network.start("Alice");
    play.swap("Boris", "Noor");
    network.click(alice, "Mira");
    alice.reloadLua();
    network.settle();
    network.click(alice, "Alice");
    play.say("Boris", "!swap home");
    same([play.driving("Alice"), looksOf(alice)[3] ?? ""], ["Alice", "Noor"]);
    play.act("reloadLua");
    network.settle();
    network.click(alice, "Mira");
    same(play.driving("Alice"), "Mira");
    network.drops = (kind) => kind === CALL;
    play.act("reloadLua");
    network.drops = () => false;
    network.click(alice, "Noor");
    network.click(alice, "Noor");
    same(play.driving("Alice"), "Noor");
  },
);

clientScenario(
  "[CL-6] a client stops greeting a server of another version, and ignores a broken message",
  {},
  (play, network) => {
    network.drops = () => true;
    const alice = network.start("Alice");
    alice.lua.receive(Packet.of("crewswap", [SNAPSHOT, 0, 0, 0, 0, 9, 0, 1]));
    alice.lua.receive(Packet.of("crewswap", [MISMATCH, 99, 0]));
    play.wait(30);
    network.click(alice, "Mira");
    same([network.sent, looksOf(alice)[0] ?? ""], [[HELLO], "Alice"]);
    contains(alice.console.join("\n"), "the server speaks protocol 99");
  },
);

clientScenario("[CL-1] in singleplayer the client half does nothing", {}, (play, network) => {
  const alice = network.start("Alice", {}, (game) => (game.multiplayer = false));
  network.click(alice, "Mira");
  same([network.sent, alice.shown, play.driving("Alice")], [[], [], "Alice"]);
});

clientScenario("[ST-4] the marker on a client checks the client half", {}, (play, network) => {
  const alice = network.start("Alice", {}, (game) => game.markers.push("selftest"));
  play.wait(1);
  lacks(alice.console.join("\n"), "FAIL");
  contains(alice.console[alice.console.length - 1], " passed, 0 failed, 0 skipped");
  contains(alice.console.join("\n"), "SELFTEST PASS both hotkeys can be read");
});

clientScenario(
  "[ST-4] in the lobby while a round is on, the checks that need a crew list wait for one",
  {},
  (play, network) => {
    play.connect("Chen");
    const chen = network.start("Chen", {}, (game) => game.markers.push("selftest"));
    play.wait(10);
    contains(chen.console[chen.console.length - 1], " passed, 0 failed, 2 skipped");
    chen.press(Keys.Z);
    same(chen.shown, []);
    play.enter("Chen");
    play.wait(6);
    same(chen.console.slice(-2), [
      "[CrewSwap] SELFTEST PASS the server has answered",
      "[CrewSwap] SELFTEST PASS the crew list holds the server's crew",
    ]);
  },
);
