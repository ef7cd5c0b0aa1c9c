import { parseArgs } from "node:util";
import { build } from "./build/targets.ts";
import { Refusal, runMain } from "./project.ts";
import { luaLines } from "./run-lua.ts";

/** These look for the patch itself, so their failure says nothing of what it is for. */
const ABOUT_PATCHES = /^FAIL \[[^\]]*(SF-1|ST-\d)/;

async function firstFailure(words: readonly string[], dropped: string): Promise<string | undefined> {
  for await (const line of luaLines(words, { CREWSWAP_DROP: dropped })) {
    if (line.startsWith("FAIL ") && !ABOUT_PATCHES.test(line)) return line.slice("FAIL ".length, 130);
  }
  return undefined;
}

await runMain(async () => {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: { steps: { type: "string", default: "10000" } },
  });
  await build(["mod", "suite"]);
  const patches: string[] = [];
  for await (const name of luaLines(["build/suite/tests/random/patches.lua"], {})) {
    if (name.includes(positionals[0] ?? "")) patches.push(name);
  }
  if (patches.length === 0) throw new Refusal("no such patch\nusage: npm run teeth -- [patch] [--steps <n>]");

  const caught = { random: 0, scenario: 0, nothing: 0 };
  for (const patch of patches) {
    const random = await firstFailure(["build/suite/tests/random/main.lua", "1", values.steps], patch);
    const failure = random ?? (await firstFailure(["tests/run.lua", "(older)"], patch));
    const judge = random !== undefined ? "random" : failure !== undefined ? "scenario" : "nothing";
    caught[judge] += 1;
    console.log(`${patch}: caught by ${judge}${failure === undefined ? "" : `: ${failure}`}`);
  }
  console.log(
    `${patches.length} patches: ${caught.random} caught by random campaigns, ${caught.scenario} by scenarios only, ${caught.nothing} by nothing`,
  );
  return caught.nothing === 0 ? 0 : 1;
});
