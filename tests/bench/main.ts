// Run by tools/bench.ts: lua5.2 build/suite/tests/bench/main.lua <filter> <size>...
// It prints one line of tab-separated fields for each figure, which tools/bench/table.ts reads.

import { ServerWorld } from "../world/server-world";
import { measureClient } from "./client";
import { CASES } from "./figure";
import type { Cost, Figure } from "./figure";
import { measureServer } from "./server";
import { parseSize } from "./size";

const CLIENT_CASE = "an update, on the fake client";
const NOTHING: Cost = { bytes: 0, micros: 0 };

function less(cost: Cost, game = NOTHING): Cost {
  return { bytes: cost.bytes - game.bytes, micros: cost.micros - game.micros };
}

function emit(size: string, name: string, added: Cost, figure?: Figure, alone?: Figure): void {
  const numbers = [added.bytes, added.micros, figure?.calls ?? 1, figure?.characters ?? 0];
  const first = figure?.first && less(figure.first, alone?.first);
  numbers.push(first?.bytes ?? 0, first?.micros ?? 0);
  const game = alone === undefined ? [] : [alone.whole.bytes, alone.whole.micros];
  print(["figure", size, name, ...numbers, ...game].join("\t"));
  io.stdout.flush();
}

const [only = "", ...sizes] = [...$vararg];
const names = CASES.filter((name) => name.includes(only));
const world = new ServerWorld();
// All of one kind first, since the server has to restart to gain or lose the mod.
const without = sizes.map((size) => measureServer(world, parseSize(size), false, names));
sizes.forEach((size, index) => {
  const figures = measureServer(world, parseSize(size), true, names);
  for (const name of names) {
    const figure = figures[name] ?? error(`${name} was not measured`);
    const alone = without[index]?.[name];
    emit(size, name, figure.inside ?? less(figure.whole, alone?.whole), figure, alone);
  }
  if (CLIENT_CASE.includes(only)) emit(size, CLIENT_CASE, measureClient(parseSize(size)));
});
