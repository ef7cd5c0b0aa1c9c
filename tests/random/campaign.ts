import type { Random } from "../random";
import { broken } from "../world/excuses";
import type { Play } from "../world/play";
import type { Staging } from "../world/staging";
import type { Rules, Observation } from "../world/world";
import { Cast } from "./cast";
import type { Stage } from "./moves";
import { isRefusal } from "./refusals";
import { chooseStep, MOVES } from "./steps";

const ALARMS = ["] OFF", "integrity:", "cannot be used"];

/** No label is the start of another. */
function labels(prefix: string, count: number): string[] {
  return "x"
    .repeat(count)
    .split("")
    .map((_, index) => `${prefix}${index + 1}x`);
}

export interface Premise {
  readonly players: number;
  readonly bots: number;
  readonly respawn: Rules["respawn"];
  /** Nobody switches, and the unmodded game plays along. */
  readonly plain: boolean;
}

export function choosePremise(random: Random): Premise {
  return {
    players: random.pick([2, 2, 3, 3, 4, 5, 8, 16]) ?? 2,
    bots: 1 + random.below(5),
    respawn: random.pick(["MidRound", "MidRound", "BetweenRounds", "Permadeath"] as const) ?? "MidRound",
    plain: random.below(6) === 0,
  };
}

export function stagingOf({ players, bots, respawn, plain }: Premise): Staging {
  const config = plain ? "revive=off\ngrace=0" : "";
  return {
    players: labels("P", Math.ceil(players / 2)),
    bots: labels("B", bots),
    rules: { respawn },
    config,
    money: plain ? 0 : 100,
  };
}

/** Takes steps in one game. A step that cannot be taken is skipped, so any part of a script is a script. */
export class RandomCampaign implements Stage {
  readonly lobby = new LuaSet<string>();
  private readonly players: string[];
  private newcomers = 0;
  private lastCast: Cast | undefined;

  constructor(
    readonly play: Play,
    premise: Premise,
  ) {
    this.players = labels("P", premise.players);
  }

  next(random: Random, plain: boolean): string {
    return chooseStep(random, this.cast(), plain);
  }

  private cast(): Cast {
    if (this.lastCast?.sight !== this.play.sight)
      this.lastCast = new Cast(this.play, this.players, this.lobby);
    this.lastCast.unused = [`N${this.newcomers + 1}x`];
    return this.lastCast;
  }

  take(step: string): void {
    const { play } = this;
    const [name = "", a = "", b = ""] = step.split(" ");
    const move = MOVES[name] ?? error(`no such step: ${step}`);
    const cast = this.cast();
    if (b.startsWith("N") && !play.knows(b)) {
      this.newcomers = Math.max(this.newcomers, tonumber(b.substring(1, b.length - 1)) ?? 0);
      cast.unused = [b];
    }
    if (!move.words(cast).every((words, index) => words.includes(index === 0 ? a : b))) return;
    move.run(this, a, b, cast);
    const alarms = [
      ...play.errors.filter((line) => !isRefusal(name, line)),
      ...play.log.filter((line) => ALARMS.some((alarm) => line.includes(alarm))),
    ];
    if (alarms.length > 0) error(alarms.join("\n"), 0);
    play.errors = [];
    play.log.length = 0;
    if (move.adopts !== true) this.demandNoAdoption(cast.sight);
    if (play.sight.running) return;
    // Everyone was down for too long.
    for (const player of cast.connected()) this.lobby.delete(player);
    play.load();
  }

  /** Driving a bot does not make it one's own, even for a player who has no character. */
  private demandNoAdoption(before: Observation): void {
    const { players, roundsStarted } = this.play.sight;
    for (const { seat, home } of roundsStarted === 0 ? players : []) {
      const old = before.players.find((each) => each.seat === seat)?.home ?? home;
      if (old !== home && [...before.roster, ...before.bench].includes(home))
        broken(`bot ${home} has become seat ${seat}'s home`);
    }
  }
}
