import { build } from "./build/targets";
import type { Target } from "./build/targets";
import { runMain } from "./project";

await runMain(async () => {
  await build(process.argv.slice(2) as Target[]);
  return 0;
});
