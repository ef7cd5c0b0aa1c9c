import type { Random } from "../random";
import type { Play } from "../world/play";
import type { Staging } from "../world/staging";
import type { Rules } from "../world/world";
import { chooseStep, MOVES } from "./steps";
import type { Cast, Stage } from "./steps";

/** What the game says when it refuses something itself. */
const REFUSALS = ["Tried to fire an invalid", "take over a bot", "Permadeath"];

/**
 * Simulated players acknowledge no campaign update, so `ClientWriteIngame` puts about 800 bytes of it in every
 * packet, and a long list of clients then overfills one.
 */
function isCrowdedPacket(line: string): boolean {
  return (tonumber(string.match(line, "Client list size: (%d+)")[0]) ?? 0) >= 300;
}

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

  constructor(
    readonly play: Play,
    premise: Premise,
  ) {
    this.players = labels("P", premise.players);
  }

  private cast(): Cast {
    const { play, lobby } = this;
    const { sight } = play;
    const connected = sight.players.map(({ seat }) => play.playerAt(seat)).sort();
    const inRound = connected.filter((player) => !lobby.has(player));
    const marksOf = (...states: string[]): number[] =>
      sight.bodies.filter(({ state }) => states.includes(state)).map(({ mark }) => mark);
    const [well, alive] = [marksOf("well"), marksOf("well", "down")];
    // Reconnecting and respawning leaves a player's old corpse behind, under the same label.
    const single = (marks: number[]): string[] =>
      play.names(marks.filter((mark) => sight.bodies.filter((body) => body.mark === mark).length === 1));
    return {
      offline: this.players.filter((player) => !connected.includes(player)),
      connected,
      inLobby: connected.filter((player) => lobby.has(player)),
      inRound,
      awake: inRound.filter((player) =>
        well.includes(sight.players.find(({ seat }) => seat === play.seat(player))?.body ?? 0),
      ),
      bodies: single(marksOf("well", "down", "dead")),
      living: single(alive.filter((mark) => play.ledger.isInCrew(mark))),
      corpses: single(marksOf("dead")),
      roster: play.names([...sight.roster, ...sight.bench]),
      items: play.names([...sight.loose, ...sight.bodies.flatMap(({ items }) => items)]),
      unused: [`N${this.newcomers + 1}x`],
    };
  }

  next(random: Random, plain: boolean): string {
    return chooseStep(random, this.cast(), plain);
  }

  take(step: string): void {
    const { play } = this;
    const [name = "", a = "", b = ""] = step.split(" ");
    const move = MOVES[name] ?? error(`no such step: ${step}`);
    const cast = this.cast();
    const newcomer = b.startsWith("N") && !play.knows(b);
    if (newcomer) this.newcomers = Math.max(this.newcomers, tonumber(b.substring(1, b.length - 1)) ?? 0);
    const offered = move.words(newcomer ? { ...cast, unused: [b] } : cast);
    if (!offered.every((words, index) => words.includes(index === 0 ? a : b))) return;
    move.run(this, a, b, cast);
    play.errors = play.errors.filter(
      (line) => !isCrowdedPacket(line) && !REFUSALS.some((refusal) => line.includes(refusal)),
    );
    const alarms = [
      ...play.errors,
      ...play.log.filter(
        (line) => line.includes("] OFF") || line.includes("integrity:") || line.includes("cannot be used"),
      ),
    ];
    if (alarms.length > 0) error(alarms.join("\n"), 0);
    play.log.splice(0, play.log.length);
    if (play.sight.running) return;
    // Everyone was down for too long.
    for (const player of cast.connected) this.lobby.delete(player);
    play.load();
  }
}
