import { liveList, staticsOf } from "../platform/api";
import { check, demand, report } from "../selftest/runner";
import type { Check } from "../selftest/runner";
import type { Connection } from "./connection";
import { bodiesInList } from "./crew-list";
import { readHotkeys } from "./hotkeys";
import { isInRound, text } from "./mod";
import type { ClientPlatform } from "./mod";
import type { KnownCrew } from "./known-crew";

const SECONDS_TO_SETTLE = 5;

function hasList(): boolean {
  return isInRound() && bodiesInList().length > 0;
}

/** The checks that need a round. Those that had to be skipped are run once this client has a crew list. */
export class RoundChecks {
  private skipped: Check[] = [];
  private readonly retrySoon: (this: void) => void;

  constructor(
    platform: ClientPlatform,
    private readonly connection: Connection,
    private readonly crew: KnownCrew,
  ) {
    // Rows and the server's snapshot come one by one, in no fixed order.
    this.retrySoon = platform.timer("selftest", "round checks", SECONDS_TO_SETTLE, () => {
      const { skipped } = this;
      if (!hasList()) return;
      this.skipped = [];
      for (const each of skipped) report(each);
    });
  }

  rowAdded(): void {
    if (this.skipped.length > 0) this.retrySoon();
  }

  all(): Check[] {
    const { connection, crew } = this;
    return [
      this.withList("the server has answered", () => {
        demand(connection.isLive(), "no snapshot has come");
      }),
      this.withList("the crew list holds the server's crew", () => {
        demand(
          bodiesInList().some((body) => crew.rows.has(body.ID)),
          "no row is known to the server",
        );
      }),
    ];
  }

  private withList(name: string, run: () => void): Check {
    const due = check(name, run);
    return {
      name,
      run: () => {
        if (hasList()) return due.run();
        this.skipped.push(due);
        return "this client is in no multiplayer round; it will run in the next";
      },
    };
  }
}

export function clientChecks(): Check[] {
  return [
    check("the texts are loaded", () => {
      demand(text("hint", {}).includes("!swap"), `the hint reads "${text("hint", {})}"`);
    }),
    check("both hotkeys can be read", () => {
      const wishes = readHotkeys().map(({ wish }) => wish);
      demand(wishes.includes("next") && wishes.includes("previous"), `found ${wishes.join(", ")}`);
    }),
    check("the dragged items can be had live", () => {
      const inventory = staticsOf("Inventory");
      const { Count } = liveList("Barotrauma.Item, Barotrauma", () => inventory.DraggingItems);
      demand(Count === inventory.DraggingItems.length, `the live list counts ${Count}`);
    }),
  ];
}
