import { same } from "../expect";
import type { Random } from "../random";
import { literal } from "../world/literal";
import type { Cast } from "./cast";
import { beginRound, hasDiscarded } from "./moves";
import type { Move, Stage } from "./moves";
import { SWITCHING } from "./switching";

function allButOne(players: string[]): string[] {
  return players.length > 1 ? players : [];
}

function restart(stage: Stage, cast: Cast, withMod: boolean): void {
  beginRound(stage, () => {
    stage.play.restart(cast.connected(), { withMod });
    stage.play.load();
  });
}

export const MOVES: Record<string, Move> = {
  ...SWITCHING,
  check: {
    weight: 1,
    words: () => [],
    run: ({ play }) => same(play.console("crewswap check").includes("failed"), false),
  },
  junk: {
    weight: 2,
    words: (c) => [
      c.connected(),
      ["4", "4,1,2,3,4,5", "4,9,9,9,9,9,9,9", "7,0,0,255,255", "200,1", "1,1,0", "1,3,0"],
    ],
    run: ({ play }, who, bytes) => {
      // Idle homes come and go in the roster as time passes.
      const state = (): string => {
        const homes = play.sight.players.map(({ home }) => home);
        return literal([play.sight.roster.filter((mark) => !homes.includes(mark)), play.sight.bank, homes]);
      };
      const before = state();
      play.act(
        "packet",
        play.seat(who),
        bytes.split(",").map((byte) => tonumber(byte) ?? 0),
      );
      if (play.sight.running) same(state(), before);
    },
  },
  connect: {
    weight: 4,
    plain: true,
    words: (c) => [c.offline()],
    run: ({ play, lobby }, who) => {
      play.connect(who, play.nextHomeOf(who));
      lobby.add(who);
    },
  },
  enter: {
    weight: 6,
    plain: true,
    words: (c) => [c.inLobby()],
    run: ({ play, lobby }, who) => {
      play.act("enterRound", play.seat(who));
      lobby.delete(who);
    },
  },
  lobby: {
    weight: 2,
    words: (c) => [c.inRound()],
    run: ({ play, lobby }, who) => {
      if (hasDiscarded(play, who)) return;
      play.act("returnToLobby", play.seat(who));
      lobby.add(who);
    },
  },
  disconnect: {
    weight: 3,
    plain: true,
    words: (c) => [allButOne(c.connected())],
    run: ({ play }, who) => {
      if (!hasDiscarded(play, who)) play.disconnect(who);
    },
  },
  freecam: {
    weight: 1,
    words: (c) => [c.awake(), c.connected()],
    run: ({ play }, who, other) => {
      if (hasDiscarded(play, who)) return;
      play.act("toggleFreeCamera", play.seat(who));
      play.say(other, "!swap next");
      // The game kicks whoever floods the chat.
      if (play.sight.players.some(({ seat }) => seat === play.seat(who)))
        play.act("toggleFreeCamera", play.seat(who));
    },
  },
  replace: {
    weight: 0.5,
    words: (c) => [c.awake(), c.unused],
    run: ({ play }, who, label) => play.createNewCharacter(who, label),
  },
  kill: { weight: 5, plain: true, words: (c) => [c.living()], run: ({ play }, who) => play.kill(who) },
  husk: {
    weight: 0.5,
    plain: true,
    words: (c) => [c.living()],
    run: ({ play }, who) => play.act("killAsHusk", play.mark(who)),
  },
  despawn: { weight: 3, plain: true, words: (c) => [c.corpses()], run: ({ play }, who) => play.despawn(who) },
  sleep: { weight: 1, plain: true, words: (c) => [c.living()], run: ({ play }, who) => play.nap(who) },
  respawn: { weight: 3, plain: true, words: () => [], run: ({ play }) => play.act("respawn") },
  /** So that respawns also come by themselves. */
  interval: {
    weight: 0.5,
    plain: true,
    words: () => [["20", "3600"]],
    run: ({ play }, seconds) => play.act("setRespawnInterval", tonumber(seconds) ?? 0),
  },
  item: {
    weight: 6,
    plain: true,
    words: (c) => [c.items(), [...c.living(), "sub"]],
    run: ({ play }, item, to) => play.moveItem(item, to),
  },
  pay: {
    weight: 6,
    words: (c) => [c.bodies(), [...c.living(), "bank"]],
    run: ({ play }, from, to) => play.moveMoney(from, to, Math.ceil(play.body(from).money / 2)),
  },
  salary: {
    weight: 2,
    words: (c) => [c.living(), ["0", "10", "20"]],
    run: ({ play }, who, percent) => play.act("setSalary", play.mark(who), tonumber(percent) ?? 0),
  },
  mission: { weight: 1.5, plain: true, words: () => [], run: ({ play }) => play.completeMission() },
  hire: {
    weight: 2,
    plain: true,
    words: (c) => [c.roster().length < 10 ? c.awake() : [], c.unused],
    run: ({ play }, who, label) => play.hire(who, label),
  },
  fire: {
    weight: 1,
    plain: true,
    words: (c) => [c.awake(), c.roster()],
    run: ({ play }, who, bot) => play.dismiss(bot, "fire", who),
  },
  // Not plain: the excuse is "benched corpse".
  bench: {
    weight: 2,
    words: (c) => [c.awake(), c.roster()],
    run: ({ play }, who, bot) => play.act("toggleBench", play.seat(who), play.mark(bot)),
  },
  takeover: {
    weight: 0.5,
    adopts: true,
    words: (c) => [c.inRound(), c.living()],
    run: ({ play }, who, bot) => play.act("takeOverBot", play.seat(who), play.mark(bot)),
  },
  wait: {
    weight: 5,
    plain: true,
    words: () => [["1", "1", "4", "35"]],
    run: ({ play }, seconds) => play.wait(tonumber(seconds) ?? 0),
  },
  reload: { weight: 1, plain: true, words: () => [], run: ({ play }) => play.act("reloadLua") },
  transition: {
    weight: 2,
    plain: true,
    words: (c) => [c.awake()],
    run: (stage) => beginRound(stage, () => stage.play.transition()),
  },
  save: {
    weight: 1.5,
    plain: true,
    words: () => [],
    run: (stage) => beginRound(stage, () => stage.play.nextRound("saveAndQuit")),
  },
  abandon: {
    weight: 0.4,
    plain: true,
    words: () => [],
    run: (stage) => beginRound(stage, () => stage.play.nextRound("endUnsaved")),
  },
  autorestart: {
    weight: 0.4,
    plain: true,
    words: () => [],
    run: (stage) => {
      stage.play.act("endUnsaved");
      beginRound(stage, () => stage.play.act("startFromMemory"));
    },
  },
  restart: { weight: 0.2, words: () => [], run: (stage, _a, _b, cast) => restart(stage, cast, true) },
  /** Killed in a save. The ledger then checks that whichever save is loaded spawns whole. */
  crash: {
    weight: 0.4,
    words: () => [["1", "2", "3", "4", "5", "6", "7", "8", "9"]],
    run: (stage, point, _b, cast) => {
      stage.play.act("crashAt", tonumber(point) ?? 1);
      const [survived, caught] = pcall(() => stage.play.saveAndQuit());
      if (!survived && !tostring(caught).includes("the server ended")) error(caught, 0);
      restart(stage, cast, true);
    },
  },
  /** The ledger checks that the unmodded game spawns everyone in the last save, with all they had. */
  unmodded: {
    weight: 0.1,
    words: () => [],
    run: (stage, _a, _b, cast) => {
      restart(stage, cast, false);
      restart(stage, cast, true);
    },
  },
};

export const MOVE_NAMES = Object.keys(MOVES).sort();

/** Each name as many times as it is likely. */
function urnOf(names: readonly string[]): string[] {
  const urn: string[] = [];
  for (const name of names) for (const _ of $range(1, (MOVES[name]?.weight ?? 0) * 10)) urn.push(name);
  return urn;
}

const [ALL, PLAIN] = [urnOf(MOVE_NAMES), urnOf(MOVE_NAMES.filter((name) => MOVES[name]?.plain === true))];

/** A step that can be taken now, such as `swap P2x B1x`. */
export function chooseStep(random: Random, cast: Cast, plain: boolean): string {
  for (;;) {
    const name = random.pick(plain ? PLAIN : ALL) ?? "wait";
    const choices = MOVES[name]?.words(cast) ?? [];
    if (choices.every((words) => words.length > 0))
      return [name, ...choices.map((words) => random.pick(words) ?? "")].join(" ");
  }
}
