import { FakeWorld } from "./fake-world";
import { Play } from "./play";
import type { Staging } from "./staging";
import { Recording } from "./recording";
import { ServerWorld } from "./server-world";
import { classify } from "./verdicts";
import type { World } from "./world";

let server: ServerWorld | undefined;
let count = 0;

export function runScenario(
  world: World,
  staging: Staging,
  script: (play: Play) => void,
  recording?: Recording,
): void {
  const play = new Play(world, staging, (action, sight, save) => recording?.add(action, sight, save));
  script(play.begin());
  demandNoErrors(play, staging);
}

export function demandNoErrors(play: Play, staging: Staging): void {
  // Other mods answer for their own errors.
  if (os.getenv("CREWSWAP_BESIDE") !== undefined)
    play.errors = play.errors.filter((line) => line.includes("CrewSwap"));
  const errors = play.takeErrors();
  if (errors !== "") error(`the game printed: ${errors}`, 0);
  const faults = play.logged("[CrewSwap] OFF ");
  if (faults.length > 0 && staging.expectsFault !== true) error(faults.join("\n"), 0);
}

/** For what is not run on a real server. `reason` is the entry of docs/fake-game.md that says why. */
export function fakeScenario(
  reason: string,
  name: string,
  staging: Staging,
  script: (play: Play, world: FakeWorld) => void,
): void {
  if (os.getenv("CREWSWAP_SHARD") !== undefined) return;
  for (const dialect of ["older", "rewritten"] as const) {
    it(`${name} (${dialect})`, () => {
      classify(name, "unsupported", [reason]);
      const world = new FakeWorld(dialect);
      runScenario(world, staging, (play) => {
        script(play, world);
      });
    });
  }
}

/**
 * One scenario for every world. On the fakes it runs under both LuaCs dialects, and what it sees must be what
 * it saw on the real server.
 */
export function scenario(name: string, staging: Staging, script: (play: Play) => void): void {
  const shard = os
    .getenv("CREWSWAP_SHARD")
    ?.split("/")
    .map((part) => tonumber(part) ?? 0);
  count += 1;
  if (shard === undefined) {
    for (const dialect of ["older", "rewritten"] as const) {
      it(`${name} (${dialect})`, () => {
        const recording = new Recording(name);
        runScenario(new FakeWorld(dialect), staging, script, recording);
        recording.compare();
      });
    }
  } else if (count % (shard[1] ?? 1) === shard[0]) {
    it(name, () => {
      const recording = new Recording(name);
      server ??= new ServerWorld();
      runScenario(server, staging, script, recording);
      recording.store();
    });
  }
}

/** For what the fake does not model: the game's own events, physics and AI, and other mods. */
export function serverScenario(name: string, staging: Staging, script: (play: Play) => void): void {
  if (os.getenv("CREWSWAP_SHARD")?.startsWith("0/") !== true) return;
  it(name, () => runScenario((server ??= new ServerWorld()), staging, script));
}
