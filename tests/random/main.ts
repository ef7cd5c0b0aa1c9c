// Run by tools/random.ts: lua5.2 build/suite/tests/random/main.lua <first seed> <steps> [script]

import { ServerWorld } from "../world/server-world";
import { reached } from "./moves";
import { explore, parseScript, replay } from "./search";

const CAMPAIGN_LENGTH = 250;
const MOST_FAILURES = tonumber(os.getenv("CREWSWAP_FAILURES")) ?? 5;

// Nearly everything that a step makes is garbage by the next.
collectgarbage("generational");

const [first, wanted, script] = [...$vararg];
const world = os.getenv("CREWSWAP_SHARD") === undefined ? undefined : new ServerWorld();
const totals = { campaigns: 0, steps: 0, saves: 0, failures: 0 };
const scripted = script === undefined ? undefined : parseScript(script);
while (
  totals.steps < (tonumber(wanted) ?? 0) &&
  totals.failures < MOST_FAILURES &&
  (scripted === undefined || totals.campaigns === 0)
) {
  const seed = (tonumber(first) ?? 1) + totals.campaigns;
  const { steps, saves, failure } =
    scripted === undefined ? explore(seed, CAMPAIGN_LENGTH, world) : replay(scripted[0], scripted[1], world);
  totals.campaigns += 1;
  totals.steps += steps.length;
  totals.saves += saves;
  if (failure !== undefined) {
    totals.failures += 1;
    print(`FAIL ${failure}`);
    io.stdout.flush();
  }
}
print(`${reached.guests} guests in bots, ${reached.posts} posts kept, ${reached.adoptions} adoptions`);
print(
  `${totals.campaigns} campaigns, ${totals.steps} steps, ${totals.saves} saves, ${totals.failures} failed`,
);
os.exit(totals.failures === 0 ? 0 : 1, true);
