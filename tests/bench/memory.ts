// Run by tools/memory.ts: lua5.2 build/suite/tests/bench/memory.lua <transitions>

import { Play } from "../world/play";
import { ServerWorld } from "../world/server-world";

const PLAYERS = ["Alice", "Boris", "Chen", "Dana"];
const BOTS = ["Mira", "Noor", "Otto", "Pia"];
const BETWEEN_READINGS = 10;

const [wanted] = [...$vararg];
const transitions = tonumber(wanted) ?? 0;
const world = new ServerWorld();

/** Each player takes two bots in turn. Without the mod the commands would be chat, for which the game kicks. */
function playRound(play: Play, round: number): void {
  for (const turn of [round, round + 1]) {
    if (play.boot.withMod) {
      for (const player of PLAYERS) play.say(player, "!swap home");
      PLAYERS.forEach((player, index) => play.swap(player, BOTS[(index + turn) % BOTS.length] ?? ""));
    }
    play.wait(3);
  }
  play.transition();
}

for (const withMod of [true, false]) {
  // The sandbox does not let the agent ask the collector.
  const staging = { players: PLAYERS, bots: BOTS, boot: { withMod, sandbox: false } };
  const play = new Play(world, staging, () => undefined).begin();
  play.audited = false;
  for (const round of $range(0, transitions)) {
    if (round > 0) playRound(play, round);
    const problems = [...play.errors, ...play.logged("[CrewSwap] OFF")];
    if (problems.length > 0) error(`round ${round}: ${problems.join("\n")}`, 0);
    if (round % BETWEEN_READINGS === 0 || round === transitions) {
      play.act("weigh" as "respawn");
      print(
        `${withMod ? "modded" : "unmodded"} ${round} ${play.sight.console.find((line) => tonumber(line) !== undefined)}`,
      );
      io.stdout.flush();
    }
  }
}
