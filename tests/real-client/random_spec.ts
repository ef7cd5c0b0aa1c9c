import { Random } from "../random";
import { clientScenario } from "../world/client-scenario";
import { chooseStep } from "./random-steps";

const SEED = tonumber(os.getenv("CREWSWAP_SEED")) ?? 1;
const STEPS = tonumber(os.getenv("CREWSWAP_STEPS")) ?? 0;
const STEPS_SHOWN = 15;

if (STEPS > 0)
  clientScenario(
    `[SW-4 SW-10 SW-13] each client agrees with the server after every one of ${STEPS} random steps (seed ${SEED})`,
    { bots: ["Mira", "Noor", "Omar", "Pia", "Quin"] },
    (table) => {
      const random = new Random(SEED);
      const inFreeCamera = new LuaSet<string>();
      const story: string[] = [];
      while (story.length < STEPS) {
        const { alice, bob } = table;
        const [player, other] = random.below(2) === 0 ? [alice, bob] : [bob, alice];
        const serial = story.length + 1;
        const step = chooseStep({ ...table, player, other, random, serial, inFreeCamera });
        if (step !== undefined) {
          const [words, deed] = step;
          story.push(`${serial}. ${player.name} ${words}`);
          table.world.note(story[serial - 1] ?? "");
          const [done, problem] = pcall(deed);
          if (!done) error([tostring(problem), ...story.slice(-STEPS_SHOWN)].join("\n"), 0);
        }
      }
      // The agent opens the HR menu also for a player with no body, whose renames the game refuses.
      const { play } = table;
      const refused = play.logged("attempted to rename a character without having access").length;
      const isRefusal = (line: string): boolean => line.startsWith("Tried to rename an invalid character");
      if (play.errors.filter((line) => isRefusal(line)).length <= refused)
        play.errors = play.errors.filter((line) => !isRefusal(line));
    },
  );
