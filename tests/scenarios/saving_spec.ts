import { contains, lacks, like, same } from "../expect";
import { charactersPath, mirrorPath, sessionPath } from "../world/saves";
import { scenario } from "../world/scenario";
import { CAMPAIGN } from "../world/world";

const TWO = ["Alice", "Boris"];

scenario("[SA-1] a borrower leaves the outpost, passes open water and docks", {}, (play) => {
  play.swap("Alice", "Mira");
  play.moveItem("Noor", "Mira");
  play.act("scratch", play.mark("Mira"));
  play.act("transition", "open water");
  like(play.body("Mira"), { scratched: true, bot: true });
  play.swap("Alice", "Mira");
  play.moveItem("Alice", "Mira");
  play.transition();
  same([play.names(play.body("Mira").items), play.body("Alice").items], [["Alice", "Mira", "Noor"], []]);
});

scenario("[SA-1] a bot that was taken and left is still a bot with all it had", {}, (play) => {
  play.act("order", play.mark("Mira"));
  play.swap("Alice", "Mira");
  play.say("Alice", "!swap home");
  play.nextRound("saveAndQuit");
  like(play.body("Mira"), { bot: true, ordered: true, money: 100, items: [play.mark("Mira")] });
});

scenario(
  "[SA-2 CM-3] namesakes survive every save, with ids of their own",
  { names: { Mira: "Alice", Noor: "Alice" } },
  (play) => {
    const ids = (): string[] => ["Alice", "Mira", "Noor"].map((who) => play.saved(who).id ?? "none");
    const first = ids();
    contains(
      play.say("Alice", "!swap alice"),
      "!swap 1 for Alice (Engineer, Alice's character)\n!swap 2 for Alice (",
    );
    play.say("Alice", "!swap 3");
    same(play.driving("Alice"), "Noor");
    play.transition();
    play.nextRound("saveAndQuit");
    same([ids(), first.filter((id, index) => first.indexOf(id) === index).length], [first, 3]);
  },
);

scenario(
  "[SF-3 SA-2] a Lua reload while players are borrowing loses nothing",
  { players: TWO, bots: ["Mira", "Noor", "Otto"], config: "pool=own\nprotect=off" },
  (play) => {
    play.transition();
    const before = play.save.crew.map(({ id }) => id ?? "");
    play.swap("Alice", "Mira");
    play.swap("Boris", "Alice");
    play.moveMoney("Noor", "Otto", 25);
    play.kill("Otto");
    play.despawn("Otto");
    play.act("reloadLua");
    contains(play.say("Boris", "!swap Mira"), "Somebody else has Mira");
    play.transition();
    same([play.driving("Alice"), play.driving("Boris"), play.body("Otto").money], ["Mira", "Alice", 125]);
    same(
      [play.save.crew.map(({ id }) => id ?? ""), play.saved("Mira").owner === play.saved("Alice").owner],
      [before, true],
    );
  },
);

scenario(
  "[SA-1] a save that another mod makes in mid-round holds everyone once, and the round goes on",
  {},
  (play) => {
    play.swap("Alice", "Mira");
    play.kill("Noor");
    play.act("saveInMidRound");
    same(
      [play.savedAs("home"), play.savedAs("bot"), play.saved("Noor").money],
      [["Alice"], ["Mira", "Noor"], 100],
    );
    same([play.names(play.sight.roster), play.body("Mira").money], [["Alice", "Mira", "Noor"], 100]);
    play.transition();
  },
);

scenario(
  "[SA-3 SA-2] a backup brings back its own ids, owners and wallets, and gets no money from the mirror",
  { config: "pool=own" },
  (play) => {
    const { id } = play.saved("Mira");
    play.swap("Alice", "Mira");
    play.moveMoney("Noor", "Mira", 50);
    play.transition();
    play.moveMoney("Alice", "Mira", 70);
    play.saveAndQuit();
    play.audited = false;
    play.load(CAMPAIGN, 2);
    same(play.body("Mira").money, 150);
    play.saveAndQuit();
    like(play.saved("Mira"), { id, money: 150, owner: play.saved("Alice").owner });
  },
);

scenario(
  "[SA-4] the file that clients download holds no account id",
  { config: "pool=own\nprotect=off" },
  (play) => {
    play.swap("Alice", "Mira");
    play.saveAndQuit();
    same((play.saved("Mira").owner ?? "").length, 32);
    const session = play.world.readSession(sessionPath(CAMPAIGN)) ?? "";
    for (const secret of ["STEAM_", "76561", "PIPE", "address:"]) lacks(session, secret);
    contains(play.world.read(charactersPath(CAMPAIGN)), "STEAM_1:1:1001");
  },
);

scenario(
  "[SA-5] adding the mod to a running campaign changes nothing of an offline player's",
  { players: TWO, boot: { withMod: false } },
  (play) => {
    play.moveItem("Mira", "Boris");
    play.saveAndQuit();
    const before = { ...play.saved("Boris") };
    play.restart(["Alice"]);
    play.load();
    play.swap("Alice", "Mira");
    play.saveAndQuit();
    like(play.saved("Boris"), before);
  },
);

scenario(
  "[SA-5 SA-6] a campaign loads whole without the mod, and after two such saves the mirror restores what it can tell apart",
  { bots: ["Mira", "Noor", "Otto", "Pia"], names: { Otto: "Twin", Pia: "Twin" }, config: "pool=own" },
  (play) => {
    play.swap("Alice", "Mira");
    play.moveMoney("Alice", "Mira", 40);
    play.saveAndQuit();
    const [mira, noor, alice] = [play.saved("Mira"), play.saved("Noor"), play.saved("Alice")];
    play.audited = false;
    play.restart(["Alice"], { withMod: false });
    play.load();
    same([play.names(play.sight.roster), play.driving("Alice")], [["Mira", "Noor", "Otto", "Pia"], "Alice"]);
    play.transition();
    play.saveAndQuit();
    same(play.saved("Mira").id, undefined);
    // As a change of looks does, this spoils three hashes: Noor has a name of her own, and the twins do not.
    play.editSave((campaign) => {
      for (const bot of campaign.Element("bots")?.all("Character").slice(1) ?? [])
        bot.SetAttributeValue("hairindex", `${(bot.number("hairindex") + 1) % 5}`);
    });
    play.restart(["Alice"]);
    play.load();
    same(
      ["Mira", "Noor", "Otto", "Pia"].map((bot) => play.body(bot).money),
      [140, 100, 0, 0],
    );
    play.saveAndQuit();
    like(play.saved("Mira"), { id: mira.id, owner: alice.owner });
    same([play.saved("Noor").id === noor.id, play.saved("Alice").id === alice.id], [true, true]);
  },
);

scenario(
  "[SA-6] neither an older save nor a new campaign of the same name gets money from the mirror",
  {},
  (play) => {
    play.audited = false;
    play.saveAndQuit();
    const older = play.world.readSession(sessionPath(CAMPAIGN)) ?? "";
    const olderHomes = play.world.read(charactersPath(CAMPAIGN));
    play.load();
    play.moveMoney("Noor", "Mira", 60);
    play.saveAndQuit();
    const mirror = play.world.read(mirrorPath(CAMPAIGN));
    play.world.writeSession(sessionPath(CAMPAIGN), older);
    play.world.write(charactersPath(CAMPAIGN), olderHomes);
    play.editSave((campaign) => {
      for (const element of campaign.descendants()) if (element.name === "CrewSwap") element.Remove();
    });
    play.load();
    same(play.body("Mira").money, 0);
    play.act("endUnsaved");
    play.world.write(mirrorPath(CAMPAIGN), mirror);
    play.newGame(["Mira", "Noor"]);
    same([play.body("Mira").money, play.logged("does not belong to this campaign").length], [100, 1]);
    same(play.world.read(`${mirrorPath(CAMPAIGN)}.old`), mirror);
  },
);

scenario(
  "[SA-6] a truncated, an empty and a foreign mirror each give one line in the log, and cost no crew",
  {},
  (play) => {
    play.saveAndQuit();
    const whole = play.world.read(mirrorPath(CAMPAIGN)) ?? "";
    [whole.substring(0, 150), "", "<Shopping><Milk /></Shopping>"].forEach((damaged, index) => {
      play.world.write(mirrorPath(CAMPAIGN), damaged);
      play.load();
      same([play.logged("mirror:").length, play.body("Mira").money], [index + 1, 100]);
      contains(play.world.read(mirrorPath(CAMPAIGN)), 'originalname="Mira"');
      play.act("endUnsaved");
    });
  },
);

scenario(
  "[SA-6 CM-5] a read-only save folder is reported, and the crew is saved once it is writable",
  {},
  (play) => {
    play.swap("Alice", "Mira");
    play.moveMoney("Alice", "Mira", 10);
    play.world.setReadOnly(true);
    contains(play.say("Alice", "!swap grace 45"), "config.txt could not be written");
    contains(play.say("Alice", "!crewswap"), "grace=45");
    play.audited = false;
    play.transition();
    contains(play.takeErrors(), "denied");
    same(play.logged("files: the save failed").length, 1);
    play.world.setReadOnly(false);
    play.saveAndQuit();
    same(
      [play.saved("Mira").money, play.saved("Alice").money, play.savedAs("bot")],
      [110, 90, ["Mira", "Noor"]],
    );
  },
);

scenario("[SA-3] garbage in a tag gives one line in the log, and the mirror mends it", {}, (play) => {
  play.saveAndQuit();
  const { id } = play.saved("Mira");
  play.editSave((campaign) => {
    const tag = campaign.Element("bots")?.Element("Character")?.Element("health")?.Element("CrewSwap");
    for (const [name, garbage] of [
      ["id", "<?>"],
      ["wallet", "-1e99"],
      ["salary", "много"],
    ] as const)
      tag?.SetAttributeValue(name, garbage);
  });
  play.load();
  same(play.logged("data:"), ["[CrewSwap] data: ignored garbage in Mira's id, wallet, salary"]);
  like(play.saved("Mira"), { id, money: 100 });
});

scenario("[SA-3] a newer version's data is reported and kept untouched", {}, (play) => {
  play.saveAndQuit();
  const mirror = play.world.read(mirrorPath(CAMPAIGN));
  play.editSave((campaign, homes) => {
    for (const element of [...campaign.descendants(), ...homes.descendants()]) {
      if (element.attributes.key === "campaign.crewswap_version") element.SetAttributeValue("value", "3");
      if (element.name === "CrewSwap") element.SetAttributeValue("future", "kept");
    }
  });
  play.load();
  contains(play.say("Alice", "!swap Mira"), "a newer CrewSwap saved this campaign");
  play.transition();
  play.saveAndQuit();
  const files = `${play.world.readSession(sessionPath(CAMPAIGN))}${play.world.read(charactersPath(CAMPAIGN))}`;
  same(
    [
      files.split('future="kept"').length - 1,
      play.saved("Mira").money,
      play.logged("is from a newer CrewSwap").length,
    ],
    [3, 100, 1],
  );
  same(play.world.read(mirrorPath(CAMPAIGN)), mirror);
});

scenario(
  "[SF-2] outside the sandbox the game keeps more than three backups",
  { boot: { sandbox: false } },
  (play) => {
    for (const _ of $range(1, 5)) play.act("saveInMidRound");
    same(play.world.read(`Multiplayer/.${CAMPAIGN}.save.bk5`) !== undefined, true);
  },
);

for (const how of ["borrows", "is given"]) {
  scenario(
    `[SA-1] a newcomer who ${how} a bot in a round that ends unsaved does not become its double`,
    {},
    (play) => {
      play.connect("Boris");
      play.transition();
      if (how === "borrows") play.swap("Boris", "Mira");
      else play.console("crewswap give Mira Boris");
      play.act("reloadLua");
      same(play.driving("Boris"), "Mira");
      play.nextRound("endUnsaved");
      same([play.driving("Boris"), play.bodies("Mira").length], ["Boris", 1]);
    },
  );
}

scenario(
  "[SA-1 SF-3] a newcomer who is given a bot, and is away during a Lua reload, does not become its double",
  {},
  (play) => {
    play.connect("Boris");
    play.transition();
    play.console("crewswap give Mira Boris");
    play.disconnect("Boris");
    play.act("reloadLua");
    play.act("endUnsaved");
    play.connect("Boris");
    play.load();
    same([play.driving("Boris"), play.bodies("Mira").length], ["Boris", 1]);
  },
);
