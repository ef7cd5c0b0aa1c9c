import { Keys, MouseButton } from "../../fakes/client/enums";
import { same } from "../expect";
import { clientScenario, looksOf, toolTipOf } from "./network";

const UNMARKED = ["Alice", "Boris", "Mira", "Noor"];

clientScenario(
  "[CL-2] a tooltip says whose a body is, who drives it, what it carries, and why it cannot be taken",
  { config: "pool=own" },
  (play, network) => {
    const alice = network.start("Alice");
    play.swap("Boris", "Noor");
    network.settle();
    same(
      UNMARKED.map((name) => toolTipOf(alice, name).join("; ")),
      [
        "Alice (job); your character; driven by Alice; Wallet: 100 mk; Alt+Z / Home: go home. Alt+X / End: go back.",
        "Boris (job); Boris's character; Wallet: 100 mk; Boris belongs to another player. Pick another.",
        "Mira (job); Wallet: 100 mk; Click to switch.",
        "Noor (job); owned by Boris; driven by Boris; Wallet: 100 mk; Somebody else has Noor. Pick another.",
      ],
    );
    play.disconnect("Boris");
    network.settle();
    same(
      [toolTipOf(alice, "Boris")[1] ?? "", toolTipOf(alice, "Noor")[1] ?? ""],
      ["an absent player's character", "owned by an absent player"],
    );
  },
);

clientScenario("[CL-2] every row keeps its marks when somebody is renamed", {}, (play, network) => {
  const alice = network.start("Alice");
  play.swap("Boris", "Noor");
  network.settle();
  play.act("rename", play.seat("Alice"), play.mark("Mira"), "Myra");
  network.settle();
  same(looksOf(alice), ["Alice/you/star/frame", "Boris/locked/lock", "Myra", "Noor/Boris/eye"]);
});

clientScenario("[CL-2] a tooltip follows money, a new name and a new key", {}, (play, network) => {
  const alice = network.start("Alice");
  play.swap("Boris", "Mira");
  play.moveMoney("Alice", "Mira", 30);
  network.settle();
  same(toolTipOf(alice, "Mira")[2], "Wallet: 130 mk");
  play.swap("Boris", "Boris");
  play.act("rename", play.seat("Alice"), play.mark("Mira"), "Myra");
  alice.rebind("next", { key: Keys.F, button: MouseButton.None });
  network.settle();
  same(toolTipOf(alice, "Myra"), ["Myra (job)", "Wallet: 130 mk", "Click to switch."]);
  same(toolTipOf(alice, "Alice").slice(-2), [
    "Wallet: 70 mk",
    "Alt+F / Home: go home. Alt+X / End: go back.",
  ]);
});

clientScenario("[CL-2] outside a campaign a tooltip shows no wallet", { mode: "sandbox" }, (_, network) => {
  same(toolTipOf(network.start("Alice"), "Mira"), ["Mira (job)", "Click to switch."]);
});

clientScenario("[CL-2] a body that goes down is marked until it gets up", {}, (play, network) => {
  const alice = network.start("Alice");
  play.knockOut("Mira");
  play.wait(1.5);
  same(looksOf(alice)[2], "Mira/down/lock");
  play.act("setAsleep", play.mark("Mira"), false);
  play.wait(3);
  const { calls } = alice.lua;
  play.wait(5);
  same([looksOf(alice)[2] ?? "", `${alice.lua.calls - calls}`], ["Mira", "0"]);
});

clientScenario(
  "[CL-2] a reload doubles no mark, and with switching off the rows are the game's own",
  {},
  (play, network) => {
    const alice = network.start("Alice");
    const parts = alice.list.descendants().length;
    const toolTip = toolTipOf(alice, "Alice");
    alice.reloadLua();
    network.settle();
    same([alice.list.descendants().length, toolTipOf(alice, "Alice")], [parts, toolTip]);
    play.say("Alice", "!swap switching off");
    network.settle();
    same([looksOf(alice), toolTipOf(alice, "Alice")], [UNMARKED, ["Alice (job)"]]);
  },
);

clientScenario(
  "[CL-2 CM-6] a client reads only its own language's texts, and follows a change of language",
  {},
  (_, network) => {
    const alice = network.start("Alice");
    same(alice.filesRead, ["Texts/English.xml"]);
    alice.setLanguage("Russian");
    same(
      [[looksOf(alice)[0] ?? ""], alice.filesRead],
      [["Alice/вы/star/frame"], ["Texts/English.xml", "Texts/Russian.xml"]],
    );
  },
);
