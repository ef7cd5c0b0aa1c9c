import { Character } from "../../fakes/server/character";
import { Network } from "../client/network";
import { FakeWorld } from "../world/fake-world";
import { Play } from "../world/play";
import { medianCost } from "./figure";
import type { Cost } from "./figure";
import { stagingOf } from "./size";
import type { Size } from "./size";

const SAMPLES = 15;

/** lua-types gives this call's two results as one array. */
function kilobytesInUse(): number {
  return collectgarbage("count") as unknown as number;
}

function costOf(run: () => void): Cost {
  collectgarbage("stop");
  const [kilobytes, seconds] = [kilobytesInUse(), os.clock()];
  run();
  const cost = {
    bytes: (kilobytesInUse() - kilobytes) * 1024,
    micros: (os.clock() - seconds) * 1e6,
  };
  collectgarbage("restart");
  return cost;
}

/**
 * The shipped client bundle hearing of another player's switch. This is the fake client on stock Lua, so the
 * figure includes the fake's own work and does not compare with the server's.
 */
export function measureClient(size: Size): Cost {
  const staging = stagingOf(size);
  const world = new FakeWorld("older");
  const play = new Play(world, staging, () => undefined);
  play.audited = false;
  play.begin();
  for (const _ of $range(1, size.others)) Character.create(world.actions.game, undefined, false, true);
  const [watcher = "", switcher = ""] = staging.players;
  const game = new Network(play, world).start(watcher);
  const samples: Cost[] = [];
  world.onPacket = (_, packet) => {
    const delivered = packet.delivered();
    samples.push(costOf(() => game.lua.receive(delivered)));
  };
  for (const turn of $range(1, SAMPLES)) {
    play.swap(switcher, staging.bots[turn % 2] ?? "");
    play.wait(0.5);
  }
  if (game.errors.length > 0) error(game.errors.join("\n"), 0);
  return medianCost(samples);
}
