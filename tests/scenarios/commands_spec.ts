import { contains, lacks, same } from "../expect";
import { scenario } from "../world/scenario";

const TWO = ["Alice", "Boris"];
const CONFIG = "CrewSwap/config.txt";

scenario(
  "[CM-1 CM-2] commands work in any letter case, are answered privately, and admins' are refused to others",
  { players: TWO },
  (play) => {
    play.heard("Alice");
    contains(
      play.say("Boris", "!CrewSwap"),
      "Switching is on.\nswitching=on, pool=shared, protect=on, cooldown=0, grace=120",
    );
    same(
      play.say("Boris", "!SWAP"),
      [
        "1. Alice (Engineer): well, driven by Alice, Alice's character, 100 mk",
        "2. Boris (Medical Doctor): well, driven by Boris, your character, 100 mk",
        "3. Mira (Security Officer): well, free, 100 mk",
        "4. Noor (Mechanic): well, free, 100 mk",
      ].join("\n"),
    );
    lacks(play.say("Boris", "!swap help"), "release");
    contains(play.say("Boris", "!swap cooldown 9"), "Manage Settings");
    contains(play.say("Boris", "!swap next please"), "Usage: !swap next");
    contains(play.say("Boris", "!swap Zed"), "Usage: !swap [switch] <who>");
    same(play.heard("Alice"), "");
    play.say("Boris", "!crewswapper");
    same(play.heard("Alice"), "(public) !crewswapper");
    contains(play.say("Alice", "!swap help"), "!swap release <player>");
    play.wait(5);
    const visited = ["next", "next", "next", "prev", "switch 3", "mechanic", "home"].map((command) => {
      play.say("Boris", `!swap ${command}`);
      return play.driving("Boris");
    });
    same(visited, ["Mira", "Noor", "Boris", "Noor", "Mira", "Noor", "Boris"]);
  },
);

scenario("[CM-1] the server console has the admin's commands", { players: TWO }, (play) => {
  play.swap("Boris", "Mira");
  contains(play.console("crewswap list"), "3. Mira (Security Officer): well, driven by Boris");
  contains(play.console("crewswap release boris"), "Boris was sent home");
  contains(play.heard("Boris"), "An admin sent you home");
  contains(play.console("crewswap release boris"), "not borrowing anyone");
  contains(play.console("crewswap owner Alice Boris"), "Only a bot can have an owner");
  contains(play.console("crewswap next"), "The console has no character");
  contains(play.console("crewswap cooldown 61"), "cooldown is 0. Allowed: 0-60");
  play.console("crewswap cooldown 5");
  same(play.heard("Boris"), "cooldown is now 5.");
});

const AWKWARD = {
  Mira: 'Joe "Ace" O\'Neil',
  Noor: "Иван Ёлкин",
  Otto: "王小明",
  Pia: "a/yes~[name]=b <&>",
  Quinn: "‖color:red‖Red",
};
scenario(
  "[CM-3 SF-7] names with spaces, quotes, any script and markup can be chosen, and are shown and saved as typed",
  { bots: Object.keys(AWKWARD).sort(), names: AWKWARD },
  (play) => {
    same(play.say("Alice", '!swap joe "ace" o\'neil'), `You are now ${AWKWARD.Mira}.`);
    same(play.say("Alice", "!swap ЁЛК"), "You are now Иван Ёлкин.");
    same(play.say("Alice", "！swap　王小"), "You are now 王小明.");
    same(play.say("Alice", `!swap "${AWKWARD.Pia}"`), `You are now ${AWKWARD.Pia}.`);
    same(play.logged("took a∕yes∼[name]=b <&>.").length, 1);
    // Since game 1.13, `ChatMessage.SanitizeText` takes `‖` out of what players type, so nobody can type this name.
    same(play.say("Alice", "!swap 6"), "You are now ||color:red||Red.");
    contains(play.say("Alice", "!swap owner иван ёлкин alice"), "Иван Ёлкин now belongs to Alice");
    play.nextRound("saveAndQuit");
    for (const [label, name] of Object.entries(AWKWARD)) same(play.body(label).name, name);
  },
);

const NOTEPAD =
  "\ufeff# Our server\r\n\r\n  COOLDOWN = 7  \r\nProtect=No # for now\r\ngrace=soon\r\nrevive = TRUE\r\n";
scenario(
  "[CM-4 CM-5 SA-7] a config saved by Notepad applies, a bad line is reported, and a change keeps the other lines",
  { files: { [CONFIG]: NOTEPAD }, mode: "lobby" },
  (play) => {
    contains(play.say("Alice", "!crewswap"), "protect=off, cooldown=7, grace=120, revive=on");
    same(play.logged("config.txt: "), [
      '[CrewSwap] config.txt: line 5: grace cannot be "soon" (allowed: 0-600)',
    ]);
    play.say("Alice", "!swap protect on");
    play.say("Alice", "!swap who=admins");
    same(
      play.world.read(CONFIG),
      "# Our server\r\n\r\n  COOLDOWN = 7  \r\nprotect=on # for now\r\ngrace=soon\r\nrevive = TRUE\r\nwho=admins\r\n",
    );
    play.act("reloadLua");
    contains(play.say("Alice", "!crewswap"), "who=admins");
  },
);

const HUGE = `cooldown=9\n${"# filler\n".repeat(8000)}`;
scenario(
  "[CM-5] a config over 64 KB is refused and never overwritten, and a missing one is made",
  { files: { [CONFIG]: HUGE }, mode: "lobby" },
  (play) => {
    same(play.logged("config.txt: "), [
      "[CrewSwap] config.txt: refused, so switching=off, pool=own, protect=on, ironman=off, who=admins until it is mended: it is larger than 64 KB",
    ]);
    contains(play.say("Alice", "!swap grace 5"), "larger than 64 KB");
    contains(play.say("Alice", "!crewswap"), "cooldown=0, grace=5");
    same(play.world.read(CONFIG) === HUGE, true);
    play.world.write(CONFIG, undefined);
    play.act("reloadLua");
    contains(play.world.read(CONFIG), "(0-60)\ncooldown=0\n");
  },
);

const LANGUAGES = { Boris: "Russian", Chen: "Simplified Chinese", Dana: "Finnish" };
scenario(
  "[CM-6] each player reads their own language, and is told once how to switch",
  { players: ["Alice", "Boris", "Chen", "Dana"], languages: LANGUAGES },
  (play) => {
    contains(play.heard("Boris"), "Вы можете переключаться");
    contains(play.heard("Dana"), "You can switch to another crew member");
    same(play.say("Chen", "!swap Mira"), "你现在是Mira。");
    play.saveAndQuit();
    play.act("reloadLua");
    play.load();
    same(play.heard("Boris"), "");
  },
);

scenario(
  "[SW-4] players who switch again and again are neither muted nor kicked",
  { players: ["Alice", "Boris", "Chen"], bots: ["Mira", "Noor", "Otto"] },
  (play) => {
    for (const _ of $range(1, 15)) {
      for (const player of ["Boris", "Chen"]) contains(play.say(player, "!swap next"), "You are now");
      play.wait(0.5);
    }
    same(play.sight.players.length, 3);
    play.transition();
  },
);

scenario(
  "[CM-3 CM-7] names follow a rename, and numbers outlast a firing",
  { bots: ["Mira", "Noor", "Otto"] },
  (play) => {
    play.say("Alice", "!swap mi");
    play.say("Alice", "!swap home");
    play.act("rename", play.seat("Alice"), play.mark("Mira"), "Zara");
    play.act("rename", play.seat("Alice"), play.mark("Otto"), "Milo");
    play.say("Alice", "!swap mi");
    same(play.driving("Alice"), "Otto");
    play.dismiss("Mira", "fire");
    play.say("Alice", "!swap 3");
    same(play.driving("Alice"), "Noor");
  },
);

scenario(
  "[CM-1] list counts absent players' characters, and an admin can look one up",
  { players: ["Alice", "Boris", "Chen", "Dana"] },
  (play) => {
    for (const player of ["Boris", "Chen"]) play.disconnect(player);
    play.transition();
    const list = play.say("Dana", "!swap");
    contains(list, "4. Noor");
    contains(list, "absent players, not shown: 2");
    same(list.includes("Chen"), false);
    contains(play.say("Dana", "!swap list chen"), "Manage Settings");
    same(
      play.say("Alice", "!swap list chen"),
      "1002. Chen (Security Officer): away, an absent player's character",
    );
  },
);
