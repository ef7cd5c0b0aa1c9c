import { build, isTarget, TARGETS } from "./build/targets.ts";
import { Refusal, runMain } from "./project.ts";

await runMain(async () => {
  const targets = process.argv.slice(2);
  if (!targets.every(isTarget)) throw new Refusal(`usage: npm run build -- [${TARGETS.join("] [")}]`);
  await build(targets.length === 0 ? ["mod", "cli"] : targets);
  return 0;
});
