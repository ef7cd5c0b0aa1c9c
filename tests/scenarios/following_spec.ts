import { contains, lacks, like, same } from "../expect";
import { answerOf, ask } from "../world/deeds";
import type { Question } from "../world/deeds";
import type { Play } from "../world/play";
import { fakeScenario, scenario } from "../world/scenario";

const TWO = ["Alice", "Boris"];
const MECHANICS = { Alice: "mechanic", Boris: "mechanic", Mira: "mechanic", Noor: "mechanic" };

function askEach(play: Play, question: Question, labels: readonly string[]): string[] {
  return labels.map((label) => ask(play, question, label));
}

function grab(play: Play, grabber: string, target: string): string {
  play.act("grab", play.mark(grabber), play.mark(target));
  return answerOf(play);
}

scenario(
  "[FO-1] a body has its AI only while no player has it, and the AI knows the orders of today",
  {},
  (play) => {
    const minds = (): string[] => askEach(play, "mind", ["Alice", "Mira"]);
    for (const label of ["Alice", "Mira"]) play.act("order", play.mark(label));
    same(minds(), ["none", "AI fixleaks"]);
    same([grab(play, "Noor", "Alice"), grab(play, "Noor", "Mira")], ["walks", "is led"]);
    play.swap("Alice", "Mira");
    same(minds(), ["AI fixleaks", "none"]);
    same(grab(play, "Noor", "Mira"), "walks");
    play.act("dismissOrders", play.mark("Mira"));
    play.swap("Alice", "Alice");
    same(minds(), ["none", "AI"]);
    play.act("reloadLua");
    play.swap("Alice", "Mira");
    same(minds(), ["AI fixleaks", "none"]);
    play.act("reloadLua");
    play.moveItem("Alice", "Mira");
    play.saveAndQuit();
    same(play.saved("Mira").items.length, 2);
  },
);

scenario(
  "[FO-2 FO-3] a part in an event and a traitor's role go with the player, and a victim stays one",
  { players: TWO, config: "protect=off" },
  (play) => {
    const roles = (): string[] => askEach(play, "role", ["Alice", "Boris", "Mira", "Noor"]);
    const TRAITOR = "traitor! anytraitor traitor";
    play.act("cast", play.mark("Alice"), "hero");
    play.act("cast", play.mark("Noor"), "witness");
    play.swap("Boris", "Mira");
    play.act("plot", play.seat("Boris"), play.mark("Alice"));
    play.swap("Alice", "Noor");
    same(roles(), ["victim", "", TRAITOR, "hero witness"]);
    play.swap("Alice", "Boris");
    play.swap("Boris", "Alice");
    same(roles(), [`${TRAITOR} victim`, "hero", "", "witness"]);
    // Each is in the other's home, so both move at once.
    play.say("Alice", "!swap home");
    same(roles(), ["hero victim", TRAITOR, "", "witness"]);
    play.swap("Boris", "Mira");
    play.kill("Mira");
    same(ask(play, "role", "Boris"), TRAITOR);
    play.swap("Alice", "Noor");
    play.audited = false;
    play.disconnect("Alice");
    same(askEach(play, "role", ["Alice", "Noor"]), ["hero victim", "witness"]);
  },
);

fakeScenario("FD-4", "[FO-3] a traitor's game is told again once it has the new body", {}, (play, world) => {
  const { reminded } = world.actions.game.server.TraitorManager;
  play.act("plot", play.seat("Alice"), play.mark("Noor"));
  play.swap("Alice", "Mira");
  same(reminded.length, 0);
  play.wait(2.5);
  same(reminded.length, 1);
});

scenario(
  "[FO-4 FO-5] a protected home is as safe as a player, and borrowing a bot spends none of its points",
  { players: TWO, jobs: MECHANICS },
  (play) => {
    const [alice, home] = [play.seat("Alice"), play.mark("Boris")];
    const use = (seat: number): string => {
      play.act("pickPocket", seat, home, "use");
      return answerOf(play);
    };
    const choose = (player: string, label: string): string => {
      play.act("chooseTalent", play.seat(player), play.mark(label));
      return ask(play, "talents", label);
    };
    play.swap("Boris", "Mira");
    play.act("pickPocket", alice, home, "drop");
    same([play.body("Boris").items, play.body("Boris").bot], [[home], true]);
    same([use(alice), use(play.seat("Boris"))], ["kept", "used"]);
    same(
      ["Alice", "Mira", "Noor"].map((grabber) => grab(play, grabber, "Boris")),
      ["walks", "is led", "is led"],
    );
    play.act("pickPocket", alice, play.mark("Noor"), "drop");
    same(play.body("Noor").items, []);

    play.act("permitBotTalents", alice);
    same([choose("Alice", "Boris"), choose("Alice", "Noor"), choose("Boris", "Mira")], ["0", "1", "0"]);
    contains(play.heard("Alice"), "Only they can choose its talents");
    contains(play.heard("Boris"), "takes the permission");
    play.act("permitBotTalents", play.seat("Boris"));
    same(choose("Boris", "Mira"), "1");

    play.say("Alice", "!swap protect off");
    same([use(alice), grab(play, "Alice", "Boris")], ["used", "is led"]);
    play.say("Alice", "!swap protect on");
    play.knockOut("Boris");
    play.act("pickPocket", alice, home, "drop");
    same([play.body("Boris").items, grab(play, "Alice", "Boris")], [[], "is led"]);
  },
);

scenario(
  "[FO-6 MO-2 MO-3 SW-2 DE-7] crafting, salaries, falls and round-end talents are as if nobody had switched",
  { players: TWO, bots: ["Mira", "Noor", "Otto"] },
  (play) => {
    play.act("giveTalent", play.mark("Mira"), "testrecipe");
    play.act("craft", play.mark("Alice"));
    play.swap("Boris", "Mira");
    same(ask(play, "crafting", "Alice"), "true");

    for (const label of TWO) play.act("setSalary", play.mark(label), 30);
    play.act("resetSalaries", play.seat("Alice"));
    same([play.body("Alice").salary, play.body("Boris").salary], [0, 0]);

    play.act("afflict", play.mark("Boris"), "paralysis");
    play.act("afflict", play.mark("Noor"), "stun");
    play.wait(2.5);
    contains(play.heard("Boris"), "Your character Boris is down");
    contains(play.say("Alice", "!swap Noor"), "dead, down or away");
    same(play.say("Alice", "!swap list").split("down").length - 1, 2);

    for (const label of TWO) play.act("giveTalent", play.mark(label), "testroundend");
    play.saveAndQuit();
    same(askEach(play, "experience", TWO), ["7", "7"]);
  },
);

scenario(
  "[FO-8 DE-1] an explosion is laid on who has just left the body, and the deaths in it are not",
  { players: TWO, bots: ["Mira", "Noor", "Otto"], rules: { karma: true, respawn: "Permadeath" } },
  (play) => {
    const explode = (victim: string, kills: boolean): string[] => {
      play.act("explode", play.mark("Mira"), play.mark(victim), kills);
      return askEach(play, "blamed", TWO);
    };
    play.swap("Alice", "Mira");
    play.swap("Alice", "Alice");
    play.wait(11);
    same(explode("Noor", false), ["false", "false"]);
    play.swap("Alice", "Mira");
    play.swap("Alice", "Alice");
    play.swap("Boris", "Mira");
    same(explode("Otto", false), ["true", "false"]);
    same([play.driving("Alice"), play.driving("Boris")], ["Alice", "Mira"]);
    // The game kills once more for each limb of the corpse that is hit.
    play.quiet = true;
    explode("Mira", true);
    play.quiet = false;
    same([play.driving("Alice"), play.driving("Boris")], TWO);
    play.saveAndQuit();
    same([play.savedAs("home"), play.savedAs("grave")], [TWO, []]);
  },
);

scenario(
  "[SA-2 SF-4] a player who lives on as a husk keeps their id, with no alarm",
  { players: TWO },
  (play) => {
    play.act("saveInMidRound");
    const { id } = play.saved("Boris");
    play.audited = false;
    play.act("letPlayersControlHusks");
    play.act("killAsHusk", play.mark("Boris"));
    same([play.driving("Boris"), play.body("Boris").state], ["Boris", "husk"]);
    play.transition();
    same(id === undefined, false);
    like(play.saved("Boris"), { id, store: "home" });
    lacks(play.log.join("\n"), "integrity");
  },
);

scenario(
  "[FO-9] a kick or a ban by name falls on that player, and not on whoever has borrowed their home",
  { players: ["Alice", "Boris", "Chen", "Dana"], bots: ["Mira"], config: "protect=off" },
  (play) => {
    const present = (): string[] => play.sight.players.map(({ seat }) => play.playerAt(seat));
    for (const [owner, how] of [
      ["Boris", "KickPlayer"],
      ["Chen", "BanPlayer"],
    ] as const) {
      play.swap(owner, "Mira");
      play.swap("Alice", owner);
      play.act("expel", string.lower(owner), how);
      same([present().includes(owner), play.driving("Alice")], [false, "Alice"]);
    }
    play.swap("Dana", "Mira");
    play.act("expel", "Mira", "KickPlayer");
    same(present(), ["Alice"]);
  },
);
