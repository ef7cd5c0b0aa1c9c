import type { ClientEngine } from "../../fakes/client/client-engine";
import { Keys } from "../../fakes/client/enums";
import { Packet } from "../../fakes/message";
import { CHANNEL } from "../../src/protocol/messages";
import { contains, same } from "../expect";
import { Instrument } from "../world/instrument";
import { clientScenario, looksOf } from "./network";

function printed(game: ClientEngine, text: string): string[] {
  return game.console.filter((line) => line.includes(text));
}

clientScenario(
  "[SF-3 CL-3] after an error in the key event, the keys are looked for",
  { expectsFault: true },
  (play, network) => {
    const instrument = new Instrument(undefined);
    const alice = network.start("Alice", { prepare: (globals) => instrument.install(globals) });
    instrument.poisoned = "KeyboardDispatcher.EventInput_KeyDown:Before";
    alice.press(Keys.F);
    network.settle();
    alice.press(Keys.Z);
    network.settle();
    same(play.driving("Alice"), "Mira");
    same(printed(alice, "OFF"), [`[CrewSwap] OFF key-events: error in ${instrument.poisoned}: injected`]);
  },
);

clientScenario(
  "[SF-3 CL-5] an error while tidying up stays in the mod, and clicks go on working",
  { expectsFault: true },
  (play, network) => {
    const alice = network.start("Alice");
    Object.assign(alice.manager, { DisableCommandUI: () => error("the wheel is stuck", 0) });
    network.click(alice, "Mira");
    network.click(alice, "Noor");
    same([play.driving("Alice"), alice.messages.texts()], ["Noor", ["You are now Noor."]]);
    same(printed(alice, "OFF"), ["[CrewSwap] OFF tidying: error in tidy: the wheel is stuck"]);
  },
);

clientScenario("[CL-6] a client ignores a message of a kind that it does not know", {}, (play, network) => {
  const alice = network.start("Alice");
  const looks = looksOf(alice);
  const packet = new Packet(CHANNEL);
  packet.WriteByte(200);
  alice.lua.receive(packet.delivered());
  same(looksOf(alice), looks);
  network.click(alice, "Mira");
  same(play.driving("Alice"), "Mira");
});

clientScenario(
  "[ST-4] in the lobby, a client's selftest skips what needs a round and fails for a member that is gone",
  { mode: "lobby", expectsFault: true },
  (play, network) => {
    const lacking = ["Barotrauma.HintManager.OnChangeCharacter"];
    const alice = network.start("Alice", { lacking }, (game) => game.markers.push("selftest"));
    play.wait(1);
    contains(printed(alice, "SELFTEST FAIL")[0], "Barotrauma.HintManager for tidying: no OnChangeCharacter");
    contains(printed(alice, "SELFTEST SKIP")[0], "in no multiplayer round");
    contains(printed(alice, "SELFTEST done")[0], "1 failed, 2 skipped");
  },
);

clientScenario(
  "[SF-3 SW-13] an error while a joiner catches up stays in the mod, and switching goes on",
  { expectsFault: true },
  (play, network) => {
    play.act("poison", "Networking.ServerEntityEventManager.InitClientMidRoundSync:Before");
    network.click(network.start("Alice"), "Mira");
    same([play.driving("Alice"), play.logged("OFF screens")[0] === undefined], ["Mira", false]);
  },
);
