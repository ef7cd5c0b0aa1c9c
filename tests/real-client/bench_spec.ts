import { clientScenario } from "../world/client-scenario";
import type { RealPlayer } from "../world/real-player";
import { overSlowLink } from "../world/slow-link";
import type { Lap } from "../world/view";
import { pause } from "../world/waiting";

// A benchmark: it prints figures, and judges none.

const ROUND_TRIP_MS = 150;
const PRESSES = 4;
const SAMPLES = 11;
const IDLE_SECONDS = 15;

function spread(values: number[]): string {
  values.sort((a, b) => a - b);
  const at = (index: number): string => string.format("%.0f", values[index] ?? 0);
  return `median ${at(Math.floor(values.length / 2))}, from ${at(0)} to ${at(values.length - 1)}`;
}

function measureIdle({ client }: RealPlayer, where: string): void {
  // The mod's timers from the last switch or greeting run out meanwhile.
  pause(4);
  client.ask("startMeter");
  pause(IDLE_SECONDS);
  const { calls, frames } = client.ask("stopMeter");
  print(`idle ${where}: ${calls} calls of the mod's Lua in ${frames} frames`);
}

function measurePresses(player: RealPlayer): void {
  const { client } = player;
  const figures: Record<"first" | "last" | "shown" | "calls", number[]> = {
    first: [],
    last: [],
    shown: [],
    calls: [],
  };
  for (const _ of $range(1, SAMPLES)) {
    const goal = player.idOf(player.tour()[PRESSES - 1] ?? "");
    client.ask("startMeter");
    client.tap("z", PRESSES);
    pause(1.5);
    const { laps, calls } = client.ask("stopMeter");
    const presses = laps.filter(({ what }) => what === "key");
    const [first, last] = [presses[0], presses[PRESSES - 1]];
    const lapOf = (what: Lap["what"]): Lap =>
      laps.find((lap) => lap.what === what && lap.body === goal) ?? error(`the fourth bot was never ${what}`);
    if (first === undefined || last === undefined) error("the game missed a press");
    figures.first.push((lapOf("controlled").seconds - first.seconds) * 1000);
    figures.last.push((lapOf("controlled").seconds - last.seconds) * 1000);
    figures.shown.push(lapOf("framed").frame - last.frame);
    figures.calls.push(calls);
    player.take(player.name);
    pause(1.5);
  }
  print(`first of ${PRESSES} presses to driving the last bot, ms: ${spread(figures.first)}`);
  print(`last press to driving it, ms: ${spread(figures.last)}`);
  print(`last press to its row being marked, frames: ${spread(figures.shown)}`);
  print(`calls of the mod's Lua for these presses: ${spread(figures.calls)}`);
}

if (os.getenv("CREWSWAP_BENCH") !== undefined)
  clientScenario(
    `[CL-3 CL-8] benchmark: idle frames, and quick presses at ${ROUND_TRIP_MS} ms of round trip`,
    { players: ["Alice", "Carol"], bots: ["Mira", "Noor", "Omar", "Pia", "Quin"] },
    ({ play, alice }) => {
      measureIdle(alice, "at home");
      alice.take("Mira");
      measureIdle(alice, "in a bot");
      overSlowLink(play, alice, ROUND_TRIP_MS, () => measurePresses(alice));
    },
  );
