import { contains, lacks, same } from "../../expect";
import { clientScenario } from "../../world/client-scenario";
import { BOTH } from "../sessions";

clientScenario(
  "[SF-1] a client's console says that the mod is loaded with all its patches",
  BOTH,
  ({ bob }) => {
    const lines = bob.read("console");
    const [installed, wanted] = string.match(
      lines,
      "%[CL%][^\n]*%[CrewSwap%] [%d.]+ loaded, patches installed: (%d+)/(%d+)",
    );
    same(tonumber(installed) ?? -1, tonumber(wanted) ?? 0);
    lacks(lines, "[CrewSwap] OFF");
  },
);

clientScenario(
  "[ST-4 CL-6] after a reload of a client's Lua its selftest skips and fails nothing",
  BOTH,
  ({ alice }) => {
    alice.client.setSelftestMarker(true);
    alice.read("console");
    alice.client.ask("reloadLua");
    contains(alice.awaitInConsole("SELFTEST done"), " passed, 0 failed, 0 skipped");
    alice.client.setSelftestMarker(false);
    alice.take("Mira");
  },
);

clientScenario(
  "[SF-3 CL-6] after a reload of the server's Lua the rows are right, and clicks work",
  BOTH,
  ({ play, alice, bob }) => {
    alice.take("Mira");
    play.act("reloadLua");
    play.wait(4);
    same(bob.row("Alice").badge, "lock");
    bob.take("Noor");
    same(alice.row("Noor").caption, "Bob");
    alice.take("Alice");
  },
);

for (const language of ["Russian", "Simplified Chinese"])
  clientScenario(
    `[PR-3 CM-6 CL-6] a player who rejoins in ${language} is at home, can click, and is answered in ${language}`,
    BOTH,
    ({ play, alice, bob }) => {
      alice.take("Mira");
      bob.take("Noor");
      play.disconnect("Bob");
      bob.client.language = language;
      play.join("Bob");
      same(play.driving("Bob"), "Bob");
      same(
        ["Mira", "Alice", "Noor"].map((label) => bob.row(label).badge),
        ["eye", "lock", "none"],
      );
      contains(play.say("Bob", "!swap"), bob.modText("list.yours"));
      bob.take("Noor");
      bob.awaitTold(bob.modText("switch.done").replace("[name]", "Noor"));
      lacks(bob.messages(), "You are now");
      bob.screenshot(`in ${language}`);
    },
  );
