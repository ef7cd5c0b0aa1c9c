import { contains, lacks, same } from "../expect";
import { fakeScenario, scenario, serverScenario } from "../world/scenario";

const TWO = ["Alice", "Boris"];

scenario(
  "[SW-15] back goes to the body before, me goes home, and no command word takes a bot",
  { jobs: { Alice: "captain", Mira: "medicaldoctor", Noor: "securityofficer" } },
  (play) => {
    contains(play.say("Alice", "!swap back"), "no other body");
    play.swap("Alice", "Mira");
    play.swap("Alice", "Noor");
    const after = (words: string): string => {
      play.say("Alice", `!swap ${words}`);
      return play.driving("Alice");
    };
    same(
      ["back", "back", "me", "back", "home"].map((words) => after(words)),
      ["Mira", "Noor", "Alice", "Noor", "Alice"],
    );
    same(
      ["switch me", "switch off", "no", "medi"].map((words) => after(words)),
      ["Alice", "Alice", "Alice", "Mira"],
    );
  },
);

scenario(
  "[SW-2 CM-4] by default nothing waits, and with a cooldown going home does not",
  { files: { "CrewSwap/config.txt": "# mine" } },
  (play) => {
    for (const bot of ["Mira", "Noor", "Mira"]) play.swap("Alice", bot);
    play.console("crewswap cooldown 30");
    contains(play.say("Alice", "!swap Noor"), "Wait 30 s");
    play.swap("Alice", "Alice");
    contains(play.say("Alice", "!swap Noor"), "Wait 30 s");
  },
);

scenario(
  "[CM-7 CM-8] numbers last the round, and the list shows owners, money and who is yet to arrive",
  { players: TWO, bots: ["Mira", "Noor", "Omar"] },
  (play) => {
    play.dismiss("Mira", "fire");
    play.hire("Alice", "Pia");
    play.join("Carl");
    play.act("respawn");
    play.say("Alice", "!swap owner Noor Boris");
    play.moveMoney("Omar", "Noor", 100);
    const list = play.say("Alice", "!swap");
    same(
      list.split("\n").map((line) => line.split(" (")[0] ?? ""),
      ["1. Alice", "2. Boris", "4. Noor", "5. Omar", "6. Pia", "7. Carl"],
    );
    contains(list, "well, free, owned by Boris, 200 mk\n");
    contains(list, "arrives next round");
    contains(play.say("Alice", "!swap 6"), "Pia arrives next round");
    contains(play.say("Alice", "!swap 3"), "Nobody matches");
    play.say("Alice", "!swap 5");
    same(play.driving("Alice"), "Omar");
  },
);

scenario(
  "[SW-16] chat from a borrowed body names the player, and an idle home's is marked as the AI's",
  { players: TWO },
  (play) => {
    const heard = (speak: () => void): string => {
      play.heard("Boris");
      speak();
      return play.heard("Boris");
    };
    const saying = (text: string): string => heard(() => play.say("Alice", text));
    const chatter = (label: string): string => heard(() => play.act("speak", play.mark(label)));
    same(saying("one"), "(public) one");
    play.swap("Alice", "Mira");
    same(
      [saying("help me in the ballast"), chatter("Alice"), chatter("Noor"), chatter("Mira")],
      ["(public) (Alice) help me in the ballast", "(public) (AI) Hello", "(public) Hello", "(public) Hello"],
    );
    play.swap("Alice", "Alice");
    same(saying("back again"), "(public) back again");
  },
);

scenario("[SW-16] an order is signed as chat is, unless it has no words", { players: TWO }, (play) => {
  const heard = (label: string, words: "Hello" | ""): string => {
    play.heard("Boris");
    play.act("callOut", play.mark(label), words);
    return play.heard("Boris");
  };
  play.swap("Alice", "Mira");
  same(
    ["Mira", "Alice", "Noor"].map((label) => heard(label, "Hello")),
    ["(public) (Alice) Hello", "(public) (AI) Hello", "(public) Hello"],
  );
  same(heard("Mira", ""), "(public) ");
});

scenario(
  "[DE-7] an owner is warned that their home is hurt, and then that it is short of air, once each",
  {},
  (play) => {
    const after = (how: "wound" | "choke"): string => {
      play.act("harm", play.mark("Alice"), how);
      play.wait(1.25);
      return play.heard("Alice");
    };
    play.heard("Alice");
    same(after("wound"), "");
    play.swap("Alice", "Mira");
    play.wait(2);
    same(play.heard("Alice"), "");
    contains(after("wound"), "Alice is being hurt");
    contains(after("choke"), "Alice is short of air");
    same(after("choke"), "");
  },
);

serverScenario(
  "[DE-7] the owner of a home that is left outside is warned while it still lives",
  {},
  (play) => {
    play.act("transition", "open water");
    play.swap("Alice", "Mira");
    play.act("harm", play.mark("Alice"), "crush");
    play.wait(2);
    contains(play.heard("Alice"), "crushed by pressure");
    same(play.body("Alice").state, "well");
  },
);

scenario(
  "[SW-17] off sends everyone home and lasts, and on allows switching again",
  { players: TWO },
  (play) => {
    play.swap("Boris", "Mira");
    play.join("Carl");
    play.swap("Carl", "Noor");
    contains(play.say("Boris", "!swap off"), "type !swap home");
    same(play.driving("Boris"), "Mira");
    play.say("Alice", "!swap off");
    same([play.driving("Boris"), play.driving("Carl")], ["Boris", "nobody"]);
    contains(play.heard("Boris"), "turned switching off");
    play.act("reloadLua");
    contains(play.say("Alice", "!swap Mira"), "Switching is off");
    play.transition();
    same(play.body("Mira").money, 100);
    play.console("crewswap on");
    play.swap("Boris", "Mira");
  },
);

scenario("[SW-8] an owner can be cleared", { players: TWO, config: "pool=own" }, (play) => {
  play.say("Alice", "!swap owner Mira Alice");
  contains(play.say("Boris", "!swap Mira"), "belongs to another");
  contains(play.say("Alice", "!swap owner Mira nobody"), "belongs to nobody");
  play.transition();
  same(play.saved("Mira").owner, undefined);
  play.swap("Boris", "Mira");
});

for (const where of ["a round", "the lobby"]) {
  scenario(
    `[MO-5 SA-5] bank, in ${where}, leaves the unmodded game all the money`,
    { bots: ["Mira", "Noor", "Omar"] },
    (play) => {
      play.act("toggleBench", play.seat("Alice"), play.mark("Omar"));
      play.kill("Noor");
      play.swap("Alice", "Mira");
      if (where === "the lobby") play.saveAndQuit();
      contains(play.say("Alice", "!swap bank"), "300 mk");
      contains(play.say("Alice", "!swap bank"), " 0 mk");
      if (where === "a round") play.saveAndQuit();
      play.restart(["Alice"], { withMod: false });
      play.load();
      same([play.sight.bank, play.body("Alice").money], [300, 100]);
    },
  );
}

scenario(
  "[CM-9] a given offline character is said to come with the respawn, and does",
  { players: TWO },
  (play) => {
    play.disconnect("Boris");
    play.transition();
    contains(play.say("Alice", "!swap give Boris Alice"), "comes with the next respawn");
    play.swap("Alice", "Mira");
    play.act("respawn");
    same([play.driving("Alice"), play.body("Boris").items], ["Boris", [play.mark("Boris")]]);
    play.transition();
    same([play.savedAs("home"), play.savedAs("bot")], [["Boris"], ["Alice", "Mira", "Noor"]]);
  },
);

scenario(
  "[CM-3 CM-9] with namesakes, give says what to type for each, and typing it works",
  { names: { Noor: "Mira" }, jobs: { Mira: "mechanic", Noor: "engineer" } },
  (play) => {
    const lines = play.say("Alice", "!swap give Mira Alice").split("\n");
    same(lines.slice(1), [
      "!swap give 2 Alice for Mira (Mechanic, bot)",
      "!swap give 3 Alice for Mira (Engineer, bot)",
    ]);
    play.say("Alice", "!swap give 3 Alice");
    same(play.home("Alice"), "Noor");
  },
);

scenario(
  "[CM-9 DE-4] a player whose home has died can be given a bot, and the old home returns as a bot",
  {},
  (play) => {
    play.kill("Alice");
    contains(play.say("Alice", "!swap give Mira Alice"), "is now Alice's own");
    play.transition();
    same(
      [play.savedAs("home"), play.savedAs("bot"), play.body("Alice").money],
      [["Mira"], ["Alice", "Noor"], 100],
    );
  },
);

scenario(
  "[CM-6] jobs are shown and matched in each player's language",
  {
    players: TWO,
    languages: { Boris: "Russian" },
    jobs: { Alice: "captain", Boris: "captain", Mira: "engineer", Noor: "mechanic" },
  },
  (play) => {
    const list = play.say("Boris", "!swap");
    contains(list, "Mira (Инженер)");
    lacks(list, "Engineer");
    contains(play.say("Alice", "!swap"), "Mira (Engineer)");
    play.say("Boris", "!swap Механик");
    same(play.driving("Boris"), "Noor");
    play.say("Boris", "!swap engi");
    same(play.driving("Boris"), "Mira");
  },
);

fakeScenario(
  "FD-8",
  "[SF-1] the game's own AllowControllingBots is a rival, from the next round on",
  {},
  (play, world) => {
    const { game } = world.actions;
    game.setup.later = true;
    play.act("reloadLua");
    play.swap("Alice", "Mira");
    game.settings.AllowControllingBots = true;
    play.saveAndQuit();
    same([play.savedAs("home"), play.savedAs("bot")], [["Alice"], ["Mira", "Noor"]]);
    play.audited = false;
    play.load();
    contains(play.say("Alice", "!swap Mira"), "the game's own setting");
    contains(play.say("Alice", "!crewswap"), "AllowControllingBots");
    same([play.driving("Alice"), play.body("Mira").money], ["Alice", 0]);
    play.act("endUnsaved");
    game.settings.AllowControllingBots = false;
    play.load();
    play.swap("Alice", "Mira");
    same(play.body("Mira").money, 100);
  },
);

fakeScenario(
  "FD-4",
  "[SW-6] a bot's old money is not shown as a gain to whoever takes it",
  {},
  (play, world) => {
    const { Wallet: wallet } = world.actions.body(play.mark("Mira"));
    same(wallet.unsent, 100);
    play.swap("Alice", "Mira");
    same([wallet.unsent, wallet.Balance], [0, 100]);
  },
);
