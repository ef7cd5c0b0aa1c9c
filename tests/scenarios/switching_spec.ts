import { contains, lacks, like, same, thrownBy } from "../expect";
import { scenario } from "../world/scenario";

const TWO = ["Alice", "Boris"];

scenario(
  "[SW-1 SA-1 ST-3] a borrowed bot and its driver's home come through a transition, a save-and-quit and a restart",
  {},
  (play) => {
    same(play.logged("SELFTEST PASS live-crew-list").length, 1);
    same(play.logged("round start, active: true").length, 1);
    same(play.say("Alice", "!swap Mira"), "You are now Mira.");
    play.moveItem("Noor", "Mira");
    play.moveMoney("Alice", "Mira", 30);
    play.transition();
    same(play.driving("Alice"), "Alice");
    play.swap("Alice", "Mira");
    play.moveItem("Mira", "Alice");
    play.saveAndQuit();
    play.restart(["Alice"]);
    play.load();
    same([play.savedAs("home"), play.savedAs("bot")], [["Alice"], ["Mira", "Noor"]]);
    same([play.names(play.body("Alice").items), play.body("Alice").money], [["Alice", "Mira"], 70]);
    same([play.names(play.body("Mira").items), play.body("Mira").money], [["Noor"], 130]);
  },
);

scenario(
  "without the mod a player who is put in a bot loses their home, and the shared assertion says so",
  { boot: { withMod: false } },
  (play) => {
    play.act("putInBody", play.seat("Alice"), play.mark("Mira"));
    contains(
      thrownBy(() => {
        play.saveAndQuit();
      }),
      "broken promise",
    );
    same([play.savedAs("home"), play.savedAs("bot")], [["Mira"], ["Noor"]]);
  },
);

scenario("[SA-1] a player whom the console puts in a bot keeps their home", {}, (play) => {
  play.act("putInBody", play.seat("Alice"), play.mark("Mira"));
  play.saveAndQuit();
  same([play.savedAs("home"), play.savedAs("bot")], [["Alice"], ["Mira", "Noor"]]);
});

scenario(
  "[SW-5 SW-6 SW-10] the body left behind goes on as a listed bot, with its orders, items and money",
  { players: TWO },
  (play) => {
    play.act("order", play.mark("Alice"));
    play.swap("Alice", "Mira");
    same(
      play.sight.trace.filter((id) => id.includes("SetClientCharacter")),
      ["Networking.GameServer.SetClientCharacter:Before"],
    );
    like(play.body("Alice"), { bot: true, ordered: true, money: 100, items: [play.mark("Alice")] });
    like(play.body("Mira"), { bot: false, money: 100, renamable: false });
    same(play.logged("CrewSwap: Alice took Mira.").length, 1);
    play.join("Chen");
    play.hire("Boris", "Otto");
    same(play.names(play.sight.roster), ["Alice", "Mira", "Noor", "Otto"]);
    same(play.say("Alice", "!swap home"), "You are now Alice.");
    same(play.names(play.sight.roster), ["Mira", "Noor", "Otto"]);
    like(play.body("Mira"), { bot: true });
  },
);

scenario(
  "[SW-4 SW-7] of two requests for one body the first wins, and a home is its owner's alone",
  { players: TWO },
  (play) => {
    play.swap("Alice", "Mira");
    contains(play.say("Boris", "!swap Mira"), "Somebody else has Mira");
    contains(play.say("Boris", "!swap Alice"), "Alice belongs to another player");
    contains(play.say("Alice", "!swap Mira"), "already Mira");
    same([play.driving("Alice"), play.driving("Boris")], ["Mira", "Boris"]);
  },
);

scenario(
  "[SW-2] each refusal says what to do",
  { players: TWO, bots: ["Mira", "Noor", "Otto"], config: "cooldown=3" },
  (play) => {
    const refusal = (player: string, who: string): string => play.say(player, `!swap ${who}`);
    play.knockOut("Noor");
    contains(refusal("Boris", "Noor"), "dead, down or away");
    play.act("toggleBench", play.seat("Alice"), play.mark("Otto"));
    contains(refusal("Boris", "Otto"), "not on duty");
    play.act("converse", true);
    contains(refusal("Boris", "Mira"), "Finish the conversation");
    play.act("converse", false);
    play.swap("Boris", "Mira");
    contains(refusal("Boris", "Alice"), "Wait 3 s");
    play.swap("Boris", "Boris");
    contains(refusal("Alice", "Boris"), "Somebody else has Boris");
    play.connect("Chen");
    contains(refusal("Chen", "Mira"), "not finished joining");
    play.enter("Chen");
    play.act("respawn");
    play.createNewCharacter("Chen", "Cora");
    contains(refusal("Chen", "Mira"), "not one of the crew");
    play.say("Alice", "!swap who admins");
    contains(refusal("Boris", "Mira"), "does not let you");
    play.act("toggleFreeCamera", play.seat("Alice"));
    contains(refusal("Alice", "Mira"), "You are spectating");
    play.act("endUnsaved");
    contains(refusal("Alice", "Mira"), "No round is running");
  },
);

scenario("[SW-3] a player who is unconscious, and then dead, can switch", { players: TWO }, (play) => {
  play.knockOut("Alice");
  play.swap("Alice", "Mira");
  play.kill("Boris");
  play.swap("Boris", "Noor");
  play.act("setAsleep", play.mark("Alice"), false);
  play.transition();
  same([play.driving("Alice"), play.driving("Boris")], TWO);
});

scenario(
  "[SW-6] a player's bad karma does not stay on the body they leave",
  { rules: { karma: true } },
  (play) => {
    play.swap("Alice", "Mira");
    play.act("ruinKarma", play.seat("Alice"));
    play.wait(1);
    like(play.body("Mira"), { herpes: true });
    play.swap("Alice", "Noor");
    like(play.body("Mira"), { herpes: false });
  },
);

scenario(
  "[SW-7] with protect=off an idle home can be borrowed, and its owner takes it back",
  { players: TWO, config: "protect=off" },
  (play) => {
    play.swap("Alice", "Mira");
    play.swap("Boris", "Alice");
    play.swap("Alice", "Boris");
    play.moveItem("Mira", "Alice");
    play.say("Boris", "!swap home");
    same([play.driving("Alice"), play.driving("Boris")], TWO);
    contains(play.heard("Alice"), "you were sent home");
    play.swap("Alice", "Mira");
    play.swap("Boris", "Alice");
    play.swap("Alice", "Boris");
    play.saveAndQuit();
    same([play.saved("Alice").seat, play.names(play.saved("Alice").items)], [1, ["Alice", "Mira"]]);
  },
);

scenario(
  "[SW-8] with pool=own a bot is claimed by taking or hiring it, and a changed setting evicts nobody",
  { players: TWO },
  (play) => {
    play.swap("Boris", "Noor");
    play.say("Alice", "!swap pool own");
    play.swap("Alice", "Mira");
    play.say("Alice", "!swap home");
    contains(play.say("Boris", "!swap Mira"), "belongs to another player");
    contains(play.say("Alice", "!swap owner Noor Alice"), "Noor now belongs to Alice");
    same(play.driving("Boris"), "Noor");
    play.hire("Boris", "Otto");
    play.transition();
    contains(play.say("Alice", "!swap Otto"), "belongs to another player");
    contains(play.say("Boris", "!swap Noor"), "belongs to another player");
    contains(play.say("Boris", "!swap"), "Otto (Engineer): well, free, owned by Boris");
    play.swap("Boris", "Otto");
  },
);

scenario(
  "[SW-9] in Ironman the mod is inactive, and says so once a round",
  { rules: { respawn: "Permadeath", ironman: true } },
  (play) => {
    same(play.heard("Alice"), "Switching is off in Ironman. An admin can allow it with !swap ironman on.");
    contains(play.say("Alice", "!swap Mira"), "off in Ironman");
    same(play.logged("round start, active: false").length, 1);
    play.transition();
    same(play.heard("Alice").split("Ironman").length, 2);
  },
);

const IRONMAN = {
  players: TWO,
  config: "ironman=on",
  rules: { respawn: "Permadeath", ironman: true },
} as const;
scenario("[SW-9] with ironman=on an idle home's death is final and written at once", IRONMAN, (play) => {
  play.swap("Alice", "Mira");
  play.kill("Alice");
  like(play.body("Mira"), { bot: true, state: "well" });
  contains(play.say("Alice", "!swap Mira"), "does not let you");
  contains(play.say("Alice", "!swap restore Alice"), "Nobody comes back");
  play.audited = false;
  play.nextRound("endUnsaved");
  same(
    [play.savedAs("grave"), play.savedAs("home"), play.driving("Alice")],
    [["Alice"], ["Boris"], "nobody"],
  );
});

scenario(
  "[SW-9 DE-3] with ironman=on the death of an absent player's working home is written at once too",
  { ...IRONMAN, config: "ironman=on\nabsent=work" },
  (play) => {
    play.disconnect("Boris");
    play.kill("Boris");
    play.audited = false;
    play.nextRound("endUnsaved");
    same([play.savedAs("grave"), play.savedAs("home"), play.bodies("Boris")], [["Boris"], ["Alice"], []]);
  },
);

scenario(
  "[SW-11] a borrower cannot discard their home, nor the HR menu fire, rename or bench it",
  { players: TWO },
  (play) => {
    play.swap("Alice", "Mira");
    play.createNewCharacter("Alice", "Alma");
    contains(play.heard("Alice"), "Your character was kept");
    play.dismiss("Alice", "fire", "Boris");
    play.act("rename", play.seat("Boris"), play.mark("Alice"), "Prank");
    contains(
      play.heard("Boris"),
      "cannot be fired.\nAlice is a player's own character and cannot be renamed",
    );
    play.act("toggleBench", play.seat("Boris"), play.mark("Alice"));
    contains(play.heard("Boris"), "cannot be benched");
    like(play.body("Alice"), { name: "Alice", bot: true });
    play.say("Alice", "!swap home");
    play.createNewCharacter("Alice", "Alma");
    play.saveAndQuit();
    same([play.savedAs("home"), play.savedAs("bot")], [TWO, ["Mira", "Noor"]]);
  },
);

scenario(
  "[SW-11] the game's takeover cannot take an idle home or a borrowed bot, or discard a living home",
  { players: TWO, rules: { respawn: "Permadeath" } },
  (play) => {
    const takeOver = (player: string, label: string): string => {
      play.act("takeOverBot", play.seat(player), play.mark(label));
      return play.heard(player);
    };
    play.swap("Alice", "Mira");
    contains(takeOver("Alice", "Noor"), "only once your own character is dead");
    play.kill("Boris");
    contains(takeOver("Boris", "Alice"), "only a bot that nobody drives");
    contains(takeOver("Boris", "Mira"), "only a bot that nobody drives");
    lacks(takeOver("Boris", "Noor"), "only a bot");
    play.ledger.allowDeparture(play.mark("Boris"));
    play.transition();
    same([play.home("Alice"), play.home("Boris"), play.savedAs("bot")], ["Alice", "Noor", ["Mira"]]);
  },
);

scenario("[SW-12] attacks by players reach the attack log, once, and bots' attacks do not", {}, (play) => {
  play.act("attack", play.mark("Alice"), play.mark("Noor"));
  same(play.logged("Noor attacked by Alice.").length, 1);
  play.swap("Alice", "Mira");
  play.act("attack", play.mark("Alice"), play.mark("Noor"));
  play.act("attack", play.mark("Mira"), play.mark("Noor"));
  same([play.logged("attacked by").length, play.logged("Noor attacked by Mira.").length], [2, 1]);
});

for (const mode of ["mission", "sandbox"] as const) {
  scenario(
    `[SW-1 DE-2] in a ${mode} a borrower's dead home respawns once, as theirs`,
    { mode, players: TWO },
    (play) => {
      play.swap("Alice", "Mira");
      play.kill("Alice");
      play.act("reloadLua");
      play.act("respawn");
      same([play.driving("Alice"), play.bodies("Alice").length, play.bodies("Mira").length], ["Alice", 1, 1]);
      play.swap("Alice", "Mira");
      contains(play.say("Boris", "!swap Alice"), "belongs to another player");
    },
  );
}

scenario(
  "[SW-1] in PvP a player sees and takes their own team only",
  { mode: "pvp", players: TWO, secondTeam: ["Boris", "Noor"] },
  (play) => {
    lacks(play.say("Alice", "!swap"), "Noor");
    contains(play.say("Alice", "!swap Noor"), "Nobody matches");
    play.say("Boris", "!swap next");
    same(play.driving("Boris"), "Noor");
    play.swap("Alice", "Mira");
  },
);
