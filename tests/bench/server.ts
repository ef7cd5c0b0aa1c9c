import { parseLiteral } from "../world/literal";
import { Play } from "../world/play";
import type { World } from "../world/world";
import { FIGURE_PREFIX } from "./figure";
import type { CaseName, Figure } from "./figure";
import { stagingOf } from "./size";
import type { Size } from "./size";

/** Plays one campaign on a real server, and has its agent measure these cases in turn. */
export function measureServer(
  world: World,
  size: Size,
  withMod: boolean,
  names: readonly CaseName[],
): Partial<Record<CaseName, Figure>> {
  const staging = stagingOf(size);
  const play = new Play(
    world,
    { ...staging, mode: "lobby", boot: { withMod, sandbox: false } },
    () => undefined,
  );
  // Only a measuring agent has these two actions.
  const act = (action: "populate" | "measure", value: unknown): void => {
    play.act(action as "console", value as string);
    const problems = [...play.errors, ...play.logged("[CrewSwap] OFF")];
    if (problems.length > 0) error(`${tostring(value)}: ${problems.join("\n")}`, 0);
  };
  play.audited = false;
  play.begin();
  act("populate", size.others);
  play.newGame(staging.bots);
  const crew = play.sight.bodies.length;
  if (crew !== size.players + size.bots) error(`the round has a crew of ${crew}`, 0);
  const figures: Partial<Record<CaseName, Figure>> = {};
  for (const name of names) {
    act("measure", name);
    const line = play.sight.console.find((each) => each.startsWith(FIGURE_PREFIX));
    if (line !== undefined) figures[name] = parseLiteral(line.substring(FIGURE_PREFIX.length)) as Figure;
  }
  return figures;
}
