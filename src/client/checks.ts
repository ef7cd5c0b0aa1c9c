import { liveList, staticsOf } from "../platform/api";
import { check, demand } from "../selftest/runner";
import type { Check } from "../selftest/runner";
import type { Connection } from "./connection";
import { bodiesInList } from "./crew-list";
import { readHotkeys } from "./hotkeys";
import { text } from "./mod";
import type { Roster } from "./roster";

export function clientChecks(connection: Connection, roster: Roster): Check[] {
  const inRound = (name: string, run: () => void): Check => ({
    name,
    run: () =>
      Game.IsMultiplayer && Game.RoundStarted ? check(name, run).run() : "no multiplayer round is running",
  });
  return [
    check("the texts are loaded", () => {
      demand(text("hint", {}).includes("!swap"), `the hint reads "${text("hint", {})}"`);
    }),
    check("both hotkeys can be read", () => {
      demand(readHotkeys().length === 2, `found ${readHotkeys().length}`);
    }),
    check("the dragged items can be had live", () => {
      const inventory = staticsOf("Inventory");
      const { Count } = liveList("Barotrauma.Item, Barotrauma", () => inventory.DraggingItems);
      demand(Count === inventory.DraggingItems.length, `the live list counts ${Count}`);
    }),
    inRound("the server has answered", () => {
      demand(connection.isLive(), "no snapshot has come");
    }),
    inRound("the crew list holds the server's crew", () => {
      demand(
        bodiesInList().some((body) => roster.rows.has(body.ID)),
        "no row is known to the server",
      );
    }),
  ];
}
