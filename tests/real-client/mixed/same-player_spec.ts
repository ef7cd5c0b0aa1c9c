import { contains, lacks, like, same } from "../../expect";
import { clientScenario } from "../../world/client-scenario";
import { actReally, ask } from "../../world/deeds";
import type { RealPlayer } from "../../world/real-player";
import { eventually } from "../../world/waiting";
import { MECHANICS } from "./crew";

// A player stays the same player in any body: what each of them sees of that.

function chooseFirstTalent(player: RealPlayer): void {
  const name = player.text("talentname.salvagecrew");
  player.client.click("the talent", () => player.client.control(({ toolTip }) => toolTip.includes(name)));
  player.clickButton("applysettingsbutton");
}

/** The texts on their screen that the pattern finds. */
function showing(player: RealPlayer, pattern: string): string[] {
  return player.client
    .ask("texts")
    .filter((text) => (string.find(text, pattern)[0] as unknown) !== undefined);
}

clientScenario(
  "[FO-4 FO-5] the talent menu spends no point of a borrowed bot or of another's home, and the player is told why",
  MECHANICS,
  ({ play, alice, bob }) => {
    for (const label of ["Bob", "Mira", "Noor"]) play.act("retainExperience", play.mark(label), 2000);
    bob.take("Mira");
    bob.openTab("talents");
    chooseFirstTalent(bob);
    bob.awaitTold("takes the permission");
    play.act("permitBotTalents", play.seat("Alice"));
    alice.clickButton("ok");
    for (const label of ["Noor", "Bob"]) {
      alice.openTab("crew");
      alice.client.click(`the row of ${label}`, () => alice.list("tab").find(({ about }) => about === label));
      alice.clickButton("ClientPermission.ManageBotTalents");
      chooseFirstTalent(alice);
      alice.closeMenus();
    }
    alice.awaitTold("Only they can choose its talents");
    same(
      ["Mira", "Noor", "Bob"].map((label) => ask(play, "talents", label)),
      ["0", "1", "0"],
    );
  },
);

clientScenario(
  "[FO-6] a fabricator goes on with a bot's recipe when another player takes that bot",
  MECHANICS,
  ({ play, alice, bob }) => {
    const cancel = string.upper(alice.text("FabricatorCancel"));
    const isCrafting = (): boolean => alice.texts().includes(cancel);
    play.act("giveTalent", play.mark("Mira"), "testrecipe");
    play.act("craft", play.mark("Alice"));
    eventually(() => same(isCrafting(), true));
    bob.take("Mira");
    play.wait(2);
    same([isCrafting(), ask(play, "crafting", "Alice")], [true, "true"]);
    play.act("standAt", play.mark("Alice"), "nothing");
    eventually(() => same(isCrafting(), false));
  },
);

clientScenario(
  "[FO-7] the HR menu's count of the crew is the same while homes are idle",
  MECHANICS,
  ({ play, alice, bob }) => {
    const count = (): string => {
      bob.client.ask("openCounter", "Crew");
      // The game works the count out as it draws it.
      bob.client.ask("draw", true);
      const shown = eventually(() => showing(bob, "^%d+/16$")[0] ?? error("the HR menu shows no count"));
      bob.client.ask("draw", false);
      bob.closeMenus();
      return shown;
    };
    const before = count();
    alice.take("Mira");
    bob.take("Noor");
    // The server sends its roster at this.
    play.act("rename", play.seat("Alice"), play.mark("Noor"), "Noor");
    play.wait(1);
    same(count(), before);
  },
);

clientScenario(
  "[DE-7 SW-2] a paralysed home raises the alert, and a stunned bot is refused until it recovers",
  MECHANICS,
  ({ play, alice, bob }) => {
    bob.take("Mira");
    play.act("afflict", play.mark("Bob"), "paralysis");
    play.act("afflict", play.mark("Noor"), "stun");
    bob.awaitTold("Your character Bob is down");
    // A stun counts once it has lasted a second.
    play.wait(1.5);
    alice.clickRow("Noor");
    alice.awaitTold("down");
    same(play.driving("Alice"), "Alice");
    for (const label of ["Bob", "Noor"]) actReally(play, "cure", play.mark(label));
    eventually(() => same(alice.row("Noor").badge, "none"));
    play.wait(1);
    alice.take("Noor");
  },
);

clientScenario(
  "[FO-8] a blow by the body that a player has just left shows in the crew's reputation, and a bot's does not",
  MECHANICS,
  ({ play, alice, bob }) => {
    const afterBlowBy = (label: string): string => {
      actReally(play, "strike", play.mark(label), 0);
      play.wait(3);
      return reputation();
    };
    const reputation = (): string => {
      alice.client.press("Tab");
      alice.client.click("the reputation tab", () =>
        alice.client.control(({ style }) => style === "infoframetabbutton.reputation"),
      );
      const shown = showing(alice, "%(%-?%d+%)").join();
      alice.closeMenus();
      return shown;
    };
    actReally(play, "spawnStranger", play.mark("Bob"));
    // Until nobody has lately left Noor.
    play.wait(10);
    const before = reputation();
    same(afterBlowBy("Noor"), before);
    bob.take("Mira");
    same(afterBlowBy("Bob") === before, false);
  },
);

clientScenario(
  "[MO-2 MO-3] after save and quit in a bot, a player finds their pay and their experience at home",
  MECHANICS,
  ({ play, alice, bob }) => {
    const experience = (player: RealPlayer): number => {
      player.openTab("talents");
      const [bar = ""] = showing(player, "^%d+ / %d+$");
      player.closeMenus();
      return tonumber(bar.split(" ")[0]) ?? error("the talent tab shows no experience");
    };
    const before = [alice, bob].map((player) => experience(player));
    for (const label of ["Alice", "Bob"]) play.act("setSalary", play.mark(label), 30);
    bob.take("Mira");
    play.completeMission();
    play.nextRound("saveAndQuit");
    [alice, bob].forEach((player, index) => {
      same(experience(player) - (before[index] ?? 0), 100);
      player.openTab("crew");
      contains(
        player
          .list("tab")
          .find(({ about }) => about === player.name)
          ?.texts.join() ?? "",
        "400",
      );
    });
    bob.screenshot("the pay of a player who was in a bot");
  },
);

clientScenario(
  "[SA-2 SF-4] a player lives on as a husk with no alarm, and is back as themselves",
  MECHANICS,
  ({ play, alice, bob }) => {
    play.act("saveInMidRound");
    const { id } = play.saved("Bob");
    const human = bob.view().controlled;
    play.audited = false;
    play.act("letPlayersControlHusks");
    play.act("killAsHusk", play.mark("Bob"));
    bob.client.awaitView("the husk", ({ controlled }) => controlled !== 0 && controlled !== human);
    bob.awaitDeathPrompt();
    bob.clickButton("respawnquestionpromptwait");
    play.transition();
    same(id === undefined, false);
    like(play.saved("Bob"), { id, store: "home" });
    same(play.driving("Bob"), "Bob");
    lacks(play.log.join("\n") + alice.read("chat"), "integrity");
  },
);
