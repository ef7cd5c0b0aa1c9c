import { contains, same } from "../expect";
import type { Play } from "../world/play";
import { charactersPath, sessionPath } from "../world/saves";
import { fakeScenario, scenario } from "../world/scenario";
import { change, stateOf } from "../world/two-files";
import { CAMPAIGN } from "../world/world";

const [SAVE, CHARACTERS] = [sessionPath(CAMPAIGN), charactersPath(CAMPAIGN)];
const SPARE = `Multiplayer/${CAMPAIGN}_CharacterData.spare`;

const WRITES: readonly (readonly [string, number, (play: Play) => void])[] = [
  ["a transition", 1, (play) => play.transition()],
  ["a save and quit", 4, (play) => play.saveAndQuit()],
  ["a load", 3, (play) => play.load()],
  ["a load of a backup", 5, (play) => play.load(CAMPAIGN, 0)],
  [
    "a rescue",
    5,
    (play) => {
      play.world.write("CrewSwap/force-integrity-fail", "");
      play.saveAndQuit();
    },
  ],
];

function killAtEachWrite(play: Play, kind: string, stride: number, write: (play: Play) => void): void {
  play.quiet = true;
  play.audited = false;
  const states = [stateOf(play)];
  const outcomes = new LuaSet<boolean>();
  let kills = 0;
  for (const point of $range(stride === 1 ? 1 : 3, 99, stride)) {
    const before = stateOf(play);
    const changed = change(play);
    if (kind.startsWith("a load")) play.saveAndQuit();
    states.push(changed);
    play.act("crashAt", point);
    const [survived, caught] = pcall(write, play);
    if (!survived) contains(tostring(caught), "the server ended");
    play.world.write("CrewSwap/force-integrity-fail", undefined);
    play.restart(["Alice"]);
    play.load();
    const allowed = { "a load": [changed], "a load of a backup": states, "a rescue": [before] }[kind] ?? [
      before,
      changed,
    ];
    // The first backup is of a campaign whose crew has yet to spawn.
    if (!allowed.includes(stateOf(play)))
      error(`killed at write ${point}: ${stateOf(play)} is none of ${allowed.join("; ")}`);
    same(play.logged("cannot be used"), []);
    if (survived) break;
    outcomes.add(stateOf(play) === changed);
    kills += 1;
  }
  same(kills * stride >= 5, true);
  if (stride === 1 && (kind === "a transition" || kind === "a save and quit"))
    same([outcomes.has(true), outcomes.has(false)], [true, true]);
}

for (const [kind, stride, write] of WRITES) {
  const name = (which: string): string =>
    `[SF-9] killed at ${which} write of ${kind}, the server loads a whole save`;
  const script = (step: number) => (play: Play) => {
    // The game keeps three backups, and the first two are of a crew that has yet to spawn.
    if (kind === "a load of a backup") for (const _ of $range(1, 3)) play.act("saveInMidRound");
    killAtEachWrite(play, kind, step, write);
  };
  scenario(name(stride === 1 ? "each" : "a sampled"), {}, script(stride));
  if (stride > 1) fakeScenario("FD-2", name("each"), {}, script(1));
}

const DAMAGE: readonly (readonly [string, (text: string, old: string) => string | undefined])[] = [
  ["cut short", (text) => text.substring(0, Math.floor(text.length / 2))],
  ["empty", () => ""],
  ["missing", () => undefined],
  ["old", (_, old) => old],
];

for (const [file, path] of [
  ["character file", CHARACTERS],
  [".save", SAVE],
] as const) {
  scenario(
    `[SF-10] with the ${file} cut short, empty, missing or old, the newest whole save is loaded`,
    {},
    (play) => {
      play.quiet = true;
      play.audited = false;
      for (const [how, damage] of DAMAGE) {
        const [before, old] = [stateOf(play), play.world.read(path) ?? ""];
        const changed = change(play);
        play.saveAndQuit();
        const damaged = damage(play.world.read(path) ?? "", old);
        play.world.write(path, damaged);
        play.heard("Alice");
        play.load();
        play.takeErrors();
        same([how, stateOf(play)], [how, path === SAVE ? before : changed]);
        contains(play.heard("Alice"), path === SAVE ? "the newest whole save is back" : "Nothing is lost");
        const kept = [1, 2, 3, 4].some((number) => play.world.read(`${path}.damaged${number}`) === damaged);
        same([how, kept], [how, true]);
      }
    },
  );
}

scenario(
  "[SF-10] every save puts a stamp of its own on every home",
  { players: ["Alice", "Boris"] },
  (play) => {
    const seen: string[] = [];
    const afterSave = (): void => {
      const [, ...rests] = (play.world.read(CHARACTERS) ?? "").split(' save="');
      const stamps = rests.map((rest) => rest.substring(0, 32));
      const [stamp = ""] = stamps;
      same([stamps, seen.includes(stamp)], [[stamp, stamp], false]);
      seen.push(stamp);
    };
    afterSave();
    play.swap("Boris", "Mira");
    play.act("saveInMidRound");
    afterSave();
    play.saveAndQuit();
    afterSave();
    play.say("Alice", "!swap bank");
    afterSave();
    play.load();
    afterSave();
  },
);

scenario(
  "[SF-10] with no whole save anywhere the lobby is held and nothing is written, until the files are mended",
  {},
  (play) => {
    play.quiet = true;
    play.audited = false;
    const state = change(play);
    play.saveAndQuit();
    const [save, characters] = [play.world.read(SAVE), play.world.read(CHARACTERS)];
    for (const index of $range(0, 2)) play.world.write(`Multiplayer/.${CAMPAIGN}.save.bk${index}`, undefined);
    play.world.write(SPARE, undefined);
    play.world.write(CHARACTERS, "<CharacterData />");
    play.load();
    contains(play.heard("Alice"), "so is every backup");
    play.act("reloadLua");
    play.act("startFromMemory");
    contains(play.say("Alice", "!swap check"), "so is every backup");
    same(
      [play.sight.running, play.world.read(SAVE) === save, play.world.read(CHARACTERS) ?? ""],
      [false, true, "<CharacterData />"],
    );
    play.world.write(CHARACTERS, characters);
    play.load();
    same(stateOf(play), state);
  },
);

scenario(
  "[SF-10] a backup that is loaded on purpose, and a character file edited on purpose, raise no alarm",
  { players: ["Alice", "Boris"] },
  (play) => {
    play.quiet = true;
    play.audited = false;
    const before = stateOf(play);
    for (const _ of $range(1, 3)) play.act("saveInMidRound");
    change(play);
    play.saveAndQuit();
    for (const backup of [0, false, 0] as const) {
      play.load(CAMPAIGN, backup);
      same(stateOf(play), before);
      play.act("endUnsaved");
    }
    play.disconnect("Boris");
    play.editSave((_, homes) =>
      homes.children.find(({ attributes }) => attributes.name === "Boris")?.Remove(),
    );
    play.world.write("CrewSwap/accept-edited-save", "");
    play.load();
    same(
      [play.logged("files:"), play.savedAs("home"), play.world.read("CrewSwap/accept-edited-save") ?? "gone"],
      [[], ["Alice"], "gone"],
    );
  },
);

scenario("[SF-5] the hold after a rescue outlasts a Lua reload", {}, (play) => {
  play.audited = false;
  play.world.write("CrewSwap/force-integrity-fail", "");
  play.saveAndQuit();
  play.act("reloadLua");
  play.load();
  contains(play.heard("Alice"), "held until an admin types !swap check");
  same(play.sight.running, false);
});
