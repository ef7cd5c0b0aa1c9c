import { contains, same } from "../expect";
import type { Play } from "../world/play";
import { charactersPath, mirrorPath } from "../world/saves";
import { scenario } from "../world/scenario";
import { CAMPAIGN } from "../world/world";

function setMetadata(play: Play, key: string, value: string): void {
  play.editSave((campaign) => {
    const entry = campaign.descendants().find(({ attributes }) => attributes.key === key);
    (entry ?? error(`the save has no ${key}`)).SetAttributeValue("value", value);
  });
}

scenario(
  "[CM-3] a name that fits several gets the candidates, and a shared job gets the first who is free",
  {
    players: ["Alice", "Alina"],
    bots: ["Mira", "Milo"],
    jobs: { Alice: "engineer", Alina: "engineer", Mira: "mechanic", Milo: "mechanic" },
  },
  (play) => {
    same(play.say("Alice", "!swap mi").split("\n"), [
      '"mi" could mean several. Type one of these:',
      "!swap 3 for Mira (Mechanic, bot)",
      "!swap 4 for Milo (Mechanic, bot)",
    ]);
    contains(play.say("Alice", "!swap release al"), "!swap release 1 for Alice\n!swap release 2 for Alina");
    contains(play.say("Alice", "!swap owner Mira al"), "!swap owner 3 Alina for Mira");
    contains(play.say("Alice", "!swap give Zed Alina"), 'Nobody matches "Zed Alina". Usage: !swap give');
    play.say("Alina", "!swap mechanic");
    play.say("Alice", "!swap mechanic");
    same([play.driving("Alina"), play.driving("Alice")], ["Mira", "Milo"]);
  },
);

scenario("[CM-1] with nothing loaded, each command says what it needs", { mode: "lobby" }, (play) => {
  same(play.say("Alice", "!swap"), "There is no crew yet.");
  for (const command of ["owner Mira Alice", "release Alice", "give Mira Alice"])
    contains(play.say("Alice", `!swap ${command}`), "only during a round");
  for (const command of ["check", "restore", "import"])
    contains(play.say("Alice", `!swap ${command}`), "needs a loaded campaign");
  same(play.say("Alice", "!swap import now"), "Usage: !swap import [confirm]");
});

scenario(
  "[CM-5] of a config full of mistakes, twenty are reported and the good lines apply",
  { mode: "lobby", config: `grace\ncolour=red\n${"?\n".repeat(21)}grace=45` },
  (play) => {
    const lines = play.logged("config.txt: ");
    contains(lines[0], 'line 2: "grace" is not of the form key=value');
    contains(lines[1], 'line 3: "colour" is no setting (allowed: switching, pool, protect, cooldown,');
    same(lines.slice(20), ["[CrewSwap] config.txt: and 3 more bad lines"]);
    contains(play.say("Alice", "!crewswap"), "grace=45");
  },
);

scenario(
  "[SA-3 SF-6] garbage for the format version or the departed is reported and costs no crew",
  {},
  (play) => {
    play.dismiss("Noor", "fire");
    play.saveAndQuit();
    setMetadata(play, "campaign.crewswap_version", "one");
    setMetadata(play, "campaign.crewswap_departed", "Noor");
    play.load();
    contains(play.logged("is garbage")[0], 'the format version "one" is garbage; read as 2');
    contains(play.say("Alice", "!swap restore"), "nobody to restore");
    same(play.logged("garbage in the list of departed").length, 1);
    play.swap("Alice", "Mira");
    play.transition();
    same([play.savedAs("home"), play.savedAs("bot")], [["Alice"], ["Mira"]]);
  },
);

scenario("[SA-6] a mirror of another format version is kept aside", {}, (play) => {
  play.saveAndQuit();
  const path = mirrorPath(CAMPAIGN);
  const newer = (play.world.read(path) ?? "").split('version="2"').join('version="3"');
  play.world.write(path, newer);
  play.load();
  contains(play.logged("mirror: not used")[0], "it is in another format version");
  same(play.world.read(`${path}.old`), newer);
});

scenario("[SA-8] a damaged reserve stops an import before anything is changed", {}, (play) => {
  play.saveAndQuit();
  const homes = play.world.read(charactersPath(CAMPAIGN));
  const reserve = `Multiplayer/${CAMPAIGN}_ReserveStock.xml`;
  play.world.write(reserve, "<CrewReserve>");
  // The reason is in the XML parser's own words.
  play.quiet = true;
  contains(play.say("Alice", "!swap import confirm"), "The import stopped: ");
  same(play.world.read(charactersPath(CAMPAIGN)), homes);
  same(play.world.read(reserve), "<CrewReserve>");
});
