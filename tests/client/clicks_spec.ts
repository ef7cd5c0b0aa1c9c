import { plain } from "../../fakes/clr";
import { contains, same } from "../expect";
import { clientScenario, looksOf } from "./network";

clientScenario(
  "[CL-1 CL-2] a click on a free row switches, and both players' lists show it",
  {},
  (play, network) => {
    const [alice, boris] = [network.start("Alice"), network.start("Boris")];
    same(looksOf(alice), ["Alice/you/star/frame", "Boris/Boris/eye", "Mira", "Noor"]);
    play.heard("Alice");
    network.click(alice, "Mira");
    same(
      [play.driving("Alice"), alice.messages.texts(), play.heard("Alice")],
      ["Mira", ["You are now Mira."], ""],
    );
    same(looksOf(alice), ["Alice/home/star", "Boris/Boris/eye", "Mira/you/frame", "Noor"]);
    same(looksOf(boris), ["Alice/locked/lock", "Boris/you/star/frame", "Mira/Alice/eye", "Noor"]);
    play.say("Alice", "!swap protect off");
    same(looksOf(boris)[0], "Alice");
    network.click(alice, "Alice");
    same(looksOf(boris)[2], "Mira");
  },
);

clientScenario(
  "[CL-1 CM-6] a click on a row that is not free says why, in the player's language, and asks nothing",
  { bots: ["Mira", "Noor", "Otto"], languages: { Boris: "Russian" } },
  (play, network) => {
    const boris = network.start("Boris");
    play.swap("Alice", "Mira");
    play.knockOut("Noor");
    play.dismiss("Otto", "removeFromCrew");
    play.say("Alice", "!swap check");
    network.sent = [];
    for (const name of ["Mira", "Alice", "Noor", "Otto", "Boris"]) network.click(boris, name);
    ["уже занят", "принадлежит другому", "не может действовать", "не служит"].forEach((why, index) =>
      contains(boris.shown[index], why),
    );
    same([network.sent, boris.shown.length], [[], 4]);
  },
);

clientScenario("[CL-1] dragging a row only moves it", {}, (play, network) => {
  const alice = network.start("Alice");
  alice.release("Noor", 0);
  network.settle();
  same([play.driving("Alice"), looksOf(alice)[0] ?? ""], ["Alice", "Noor"]);
});

clientScenario(
  "[CL-4] nothing is asked during a camera transition, a conversation or the cooldown",
  { config: "cooldown=5" },
  (play, network) => {
    const alice = network.start("Alice");
    network.sent = [];
    for (const pan of ["CameraTransition", "MultiplayerCampaign.DoInitialCameraTransition"]) {
      alice.coroutines = [pan];
      network.click(alice, "Mira");
    }
    alice.coroutines = [];
    alice.dialogOpen = true;
    network.click(alice, "Mira");
    same([network.sent, alice.shown], [[], ["Finish the conversation first."]]);
    alice.dialogOpen = false;
    network.click(alice, "Mira");
    network.click(alice, "Noor");
    contains(alice.shown[3], "before you switch again");
    same(network.sent.length, 1);
    play.wait(5);
    network.click(alice, "Noor");
    same(play.driving("Alice"), "Noor");
  },
);

clientScenario(
  "[SW-4] of two players who click one row at once, the first gets it and the second is told",
  {},
  (play, network) => {
    const [alice, boris] = [network.start("Alice"), network.start("Boris")];
    network.delay = 0.3;
    boris.release("Mira");
    alice.release("Mira");
    network.settle();
    same([play.driving("Boris"), play.driving("Alice")], ["Mira", "Alice"]);
    contains(play.heard("Alice"), "Somebody else has Mira");
  },
);

clientScenario(
  "[CL-2] rows that come and go, and a new round's, are styled",
  { config: "pool=own" },
  (play, network) => {
    const alice = network.start("Alice");
    play.join("Chen");
    play.act("respawn");
    play.swap("Boris", "Noor");
    play.kill("Mira");
    play.disconnect("Chen");
    network.settle();
    same(looksOf(alice), ["Alice/you/star/frame", "Boris/locked/lock", "Noor/Boris/eye", "Chen/away/lock"]);
    play.transition();
    network.settle();
    same(looksOf(alice), ["Alice/you/star/frame", "Boris/Boris/eye", "Noor/locked/lock", "Mira"]);
    alice.hiring.open();
    alice.hiring.fire("Mira");
    play.ledger.allowDeparture(play.mark("Mira"));
    network.settle();
    network.click(alice, "Mira");
    same([looksOf(alice)[3] ?? "", play.driving("Alice")], ["Mira/locked/lock", "Alice"]);
  },
);

clientScenario(
  "[CL-5] after a switch the client tidies up as singleplayer does, once the game has given it the body",
  {},
  (play, network) => {
    const alice = network.start("Alice");
    alice.talentsOpen = true;
    alice.deathPrompt = true;
    alice.draggedItems.push(plain("Barotrauma.Item", {}));
    alice.eventsLag = true;
    network.click(alice, "Mira");
    same(alice.done, []);
    alice.eventsLag = false;
    network.settle();
    same(alice.done, [
      "DisableCommandUI",
      "OnChangeCharacter",
      "SelectInfoFrameTab",
      "ResetCrewListOpenState",
      "ResetChatBoxOpenState",
      "CloseBotPanel",
    ]);
    same(
      [alice.deathPrompt, alice.pendingPrompt.AbortRequested, alice.draggedItems.length],
      [false, true, 0],
    );
    alice.done = [];
    alice.row("Noor").UserData.SelectedItem = plain("Barotrauma.Item", {
      GetComponentString: () => "a periscope",
    });
    play.swap("Alice", "Noor");
    network.settle();
    contains(alice.done.join(" "), "AutoHideCrewList AutoHideChatBox");
  },
);

clientScenario("[CL-5] after quick switches the screen names only the current body", {}, (play, network) => {
  const alice = network.start("Alice");
  alice.messages.add("Reactor meltdown imminent");
  for (const name of ["Mira", "Noor", "Mira"]) {
    network.click(alice, name);
    same(alice.messages.texts(), ["Reactor meltdown imminent", `You are now ${name}.`]);
  }
  network.click(alice, "Boris");
  same(alice.messages.texts(), ["Reactor meltdown imminent", "Somebody else has Boris. Pick another."]);
  network.click(alice, "Noor");
  play.act("toggleFreeCamera", play.seat("Alice"));
  network.settle();
  same(alice.messages.texts(), ["Reactor meltdown imminent"]);
});
