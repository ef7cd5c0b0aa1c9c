import { SETTINGS } from "../../src/core/settings";
import { ask } from "../world/deeds";
import type { Station } from "../world/deeds";
import { beginRound, hasDiscarded, reached } from "./moves";
import type { Move, Stage } from "./moves";

const SETTING_LINES = SETTINGS.filter(({ key }) => key !== "ironman" && key !== "switching").flatMap(
  ({ key, allows }) =>
    (typeof allows === "number" ? ["0", "0", "2"] : allows).map((value) => `${key}=${value}`),
);

/** Joins in mid-round, and takes a body at once. */
function joinAsGuest({ play, lobby }: Stage, who: string, to: string): void {
  play.connect(who, play.nextHomeOf(who));
  play.act("enterRound", play.seat(who));
  lobby.delete(who);
  play.say(who, `!swap ${to}`);
  if (play.driving(who) === to && !play.sight.bodies.some(({ mark }) => play.label(mark) === play.home(who)))
    reached.guests += 1;
}

/** The mod's own commands. */
export const SWITCHING: Record<string, Move> = {
  swap: {
    weight: 16,
    words: (c) => [c.connected(), c.bodies()],
    run: ({ play }, who, to) => play.say(who, `!swap ${to}`),
  },
  step: {
    weight: 12,
    words: (c) => [c.connected(), ["next", "prev", "home", "back", "list", "respawn"]],
    run: ({ play }, who, verb) => play.say(who, `!swap ${verb}`),
  },
  borrow: {
    weight: 6,
    words: (c) => [c.inRound(), c.spare()],
    run: ({ play }, who, to) => play.say(who, `!swap ${to}`),
  },
  guest: { weight: 3, words: (c) => [c.offline(), c.spare()], run: joinAsGuest },
  /** Misses the start of a round, so that their saved character has not spawned. */
  late: {
    weight: 0.8,
    words: (c) => [c.awake().length > 1 ? c.awake() : [], c.spare()],
    run: (stage, who, to) => {
      if (hasDiscarded(stage.play, who)) return;
      stage.play.disconnect(who);
      beginRound(stage, () => stage.play.transition());
      joinAsGuest(stage, who, to);
    },
  },
  post: {
    weight: 4,
    words: (c) => [c.awake(), ["helm", "reactor", "turret"]],
    run: ({ play }, who, station) => {
      const left = play.driving(who);
      if (play.bodies(left).length > 1) return;
      play.act("standAt", play.mark(left), station as Station);
      play.say(who, "!swap next");
      if (play.sight.running && ask(play, "duty", left).includes(station)) reached.posts += 1;
    },
  },
  adopt: {
    weight: 2,
    adopts: true,
    words: (c) => [c.homeless(), c.living()],
    run: ({ play }, who, bot) => {
      const old = play.home(who);
      play.say(who, `!swap ${bot}`);
      if (play.sight.players.some(({ seat }) => seat === play.seat(who))) play.say(who, `!swap adopt ${bot}`);
      if (old !== bot && play.home(who) === bot) reached.adoptions += 1;
    },
  },
  setting: {
    weight: 3,
    words: () => [SETTING_LINES],
    run: ({ play }, line) => {
      play.console(`crewswap ${line}`);
      if (line.startsWith("revive")) play.reviving = line === "revive=on";
    },
  },
  /** Or a campaign would spend half its steps being refused. */
  open: {
    weight: 1,
    words: () => [],
    run: ({ play }) => play.console("crewswap who=everyone"),
  },
  off: { weight: 0.2, words: () => [], run: ({ play }) => play.console("crewswap off") },
  on: { weight: 2, words: () => [], run: ({ play }) => play.console("crewswap on") },
  bank: { weight: 1, words: (c) => [c.connected()], run: ({ play }, who) => play.say(who, "!swap bank") },
  admin: {
    weight: 2,
    words: (c) => [[...c.connected(), "nobody"], c.roster()],
    run: ({ play }, who, bot) => play.console(`crewswap owner ${bot} ${who}`),
  },
  release: {
    weight: 1,
    words: (c) => [c.connected()],
    run: ({ play }, who) => play.console(`crewswap release ${who}`),
  },
  give: {
    weight: 1,
    adopts: true,
    words: (c) => [c.inRound(), c.roster()],
    run: ({ play }, who, bot) => play.console(`crewswap give ${bot} ${who}`),
  },
};
