import { Character } from "../fakes/server/character";
import { numbered } from "./bench/size";
import { same } from "./expect";
import type { FakeWorld } from "./world/fake-world";
import type { Play } from "./world/play";
import { fakeScenario } from "./world/scenario";

// Counts only. Time and bytes are the benchmark's, on a real server.

function cost(world: FakeWorld, run: () => void): { calls: number; accesses: number } {
  const { lua } = world.actions.game;
  const [calls, accesses] = [lua.calls, lua.bridge.accesses];
  run();
  return { calls: lua.calls - calls, accesses: lua.bridge.accesses - accesses };
}

function atMost(what: string, count: number, limit: number): void {
  if (count > limit) error(`${what}: ${count}, and the limit is ${limit}`, 2);
}

const EIGHT = { players: numbered("P", 8), bots: numbered("B", 8) };

fakeScenario(
  "FD-5",
  "no Lua runs on an idle frame, and one call a second while players are borrowing or down",
  EIGHT,
  (play, world) => {
    const callsIn20Seconds = (): number => {
      play.wait(2);
      return cost(world, () => play.wait(20)).calls;
    };
    same(callsIn20Seconds(), 0);
    play.swap("P1x", "B1x");
    atMost("calls while borrowing", callsIn20Seconds(), 21);
    play.say("P1x", "!swap home");
    same(callsIn20Seconds(), 0);
    for (const player of EIGHT.players) play.kill(player);
    // One more ends the hold on the corpses' health updates.
    atMost("calls while all are down", callsIn20Seconds(), 22);
  },
);

function costsOfPlay(play: Play, world: FakeWorld): number[] {
  const { game } = world.actions;
  for (const player of EIGHT.players) play.act("packet", play.seat(player), [1, 3, 0]);
  play.swap("P2x", "B2x");
  const monster = Character.create(game, undefined, false, true);
  const actions = [
    () => game.server.chat(world.actions.client(2), "!swap B3x"),
    () => game.server.chat(world.actions.client(3), "Reactor is on fire"),
    () => monster.attackedBy(world.actions.body(play.mark("B8x"))),
    () => monster.Kill(0),
  ];
  return actions.map((run) => cost(world, run).accesses);
}

fakeScenario(
  "FD-5",
  "a switch makes at most 150 calls into the game, and nothing costs more among 500 other characters",
  EIGHT,
  (play, world) => {
    const alone = costsOfPlay(play, world);
    [150, 1, 1, 2].forEach((limit, index) => atMost(`action ${index + 1}`, alone[index] ?? 0, limit));
    const save = cost(world, () => play.transition()).accesses;
    for (const _ of $range(1, 500)) Character.create(world.actions.game, undefined, false, true);
    same(costsOfPlay(play, world), alone);
    atMost("a save and a round start", cost(world, () => play.transition()).accesses, save * 1.05);
  },
);

/** How many tables the mod can reach, and how many of the game's removed bodies. */
function reachable(world: FakeWorld): [number, number] {
  const { lua } = world.actions.game;
  const seen = new LuaSet();
  const pending: AnyNotNil[] = [];
  let [tables, removed] = [0, 0];
  seen.add(lua.globals);
  seen.add(_G);
  const follow = (next: unknown): void => {
    if ((typeof next !== "object" && typeof next !== "function") || seen.has(next as AnyNotNil)) return;
    seen.add(next as AnyNotNil);
    pending.push(next as AnyNotNil);
  };
  lua.callbacks().forEach((callback) => follow(callback));
  while (pending.length > 0) {
    const value = pending.pop() as AnyNotNil;
    const target = lua.bridge.fromLua(value);
    if (typeof value === "function") {
      for (const index of $range(1, 60)) follow(debug.getupvalue(value, index)[1]);
    } else if (target !== value) {
      if (target instanceof Character && target.Removed) removed += 1;
    } else {
      tables += 1;
      for (const [key, field] of pairs(value as Record<string, unknown>)) {
        follow(key);
        follow(field);
      }
    }
  }
  return [tables, removed];
}

fakeScenario(
  "FD-5",
  "after 100 rounds the mod holds no body from an earlier one, and no more than after 10",
  { players: ["Alice", "Boris"] },
  (play, world) => {
    const sizes: [number, number][] = [];
    for (const round of $range(1, 100)) {
      play.act("packet", play.seat("Boris"), [1, 3, 0]);
      play.swap("Boris", "Mira");
      play.kill("Noor");
      play.disconnect("Boris");
      play.connect("Boris");
      play.transition();
      if (round === 10 || round === 100) sizes.push(reachable(world));
    }
    same([sizes[1]?.[1] ?? -1, (sizes[0]?.[0] ?? 0) > 50], [0, true]);
    same(sizes[1], sizes[0]);
  },
);
