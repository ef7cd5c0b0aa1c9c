import { readReal } from "../../fakes/disk";
import { parseXml, Xml } from "../../fakes/xml";
import { contains, lacks, like, same } from "../expect";
import type { Play } from "../world/play";
import { charactersPath, mirrorPath, readSave, sessionPath } from "../world/saves";
import { scenario } from "../world/scenario";
import { accountOf, CAMPAIGN } from "../world/world";

const TWO = ["Alice", "Boris"];

function stripOwnData(campaign: Xml, homes: Xml): void {
  for (const element of [...campaign.descendants(), ...homes.descendants()]) {
    if (element.name === "CrewSwap" || element.attributes.key?.startsWith("campaign.crewswap_") === true)
      element.Remove();
  }
}

/** Puts a fixture's crew, and its data about the campaign, into the save that the scenario has just made. */
function openFixture(play: Play, name: string, edit?: (campaign: Xml, homes: Xml) => void): void {
  const fixture = (file: string): string => readReal(`tests/fixtures/${name}/${file}`);
  play.saveAndQuit();
  play.audited = false;
  play.editSave((campaign, homes) => {
    stripOwnData(campaign, homes);
    for (const old of [...homes.children, ...campaign.all("bots")]) old.Remove();
    for (const home of parseXml(fixture("CharacterData.xml")).children) homes.Add(home);
    for (const part of parseXml(fixture("campaign.xml")).children) {
      if (part.name !== "Metadata") campaign.Add(part);
      else for (const entry of part.children) campaign.Element("Metadata")?.Add(entry);
    }
    edit?.(campaign, homes);
  });
  play.world.write(mirrorPath(CAMPAIGN), fixture("CrewSwap.xml"));
  play.load();
}

const ID = { alice: "a".repeat(32), mira: "c".repeat(32), noor: "d".repeat(32) };

for (const format of ["format-1", "format-2", "lua-crewswap-0.9.0"]) {
  const clause = format.startsWith("format") ? "SA-3" : "SA-7";
  scenario(
    `[${clause} SA-4] a campaign in ${format} opens with its ids, wallets, salaries and owners`,
    { players: TWO, config: "pool=own\nprotect=off" },
    (play) => {
      openFixture(play, format);
      lacks(play.world.readSession(sessionPath(CAMPAIGN)) ?? "", "STEAM_");
      same(play.logged("files:"), []);
      like(play.body("Mira"), { money: 5000, salary: 25 });
      like(play.body("Noor"), { money: 40, salary: 0 });
      same(play.driving("Alice"), "Mira");
      play.say("Alice", "!swap home");
      contains(play.say("Boris", "!swap Mira"), "belongs to another player");
      if (clause === "SA-3") same(play.say("Alice", "!swap restore"), "1. Otto");
      play.saveAndQuit();
      same(
        ["Alice", "Mira", "Noor"].map((who) => play.saved(who).id ?? ""),
        [ID.alice, ID.mira, ID.noor],
      );
      same(
        play
          .logged("minted")
          .slice(3)
          .filter((line) => !line.includes("minted 0 ")),
        [],
      );
    },
  );
}

scenario(
  "[SA-7] the Lua CrewSwap's mirror restores a campaign that was then saved without any mod",
  { players: TWO, config: "pool=own" },
  (play) => {
    play.saveAndQuit();
    play.audited = false;
    const foreign = new Xml("CrewSwapMirror", [["campaignguid", ID.alice]]);
    for (const { attributes } of parseXml(play.world.read(mirrorPath(CAMPAIGN)) ?? "").all("Crew")) {
      if (attributes.originalname !== "Mira") continue;
      const entry = [
        ["id", ID.mira],
        ["on", "Mira"],
        ["h", attributes.hash ?? ""],
        ["crewswap_wbal", 700],
        ["crewswap_owner", accountOf(2)],
      ] as const;
      foreign.Add(new Xml("c", entry));
    }
    play.editSave(stripOwnData);
    play.world.write(mirrorPath(CAMPAIGN), foreign.toString());
    play.load();
    like(play.saved("Mira"), { id: ID.mira, money: 700, owner: play.saved("Boris").owner });
  },
);

/** What Multiplayer Crew Manager leaves: no bots, and everyone a record with no account. */
function asCrewManagerSave(play: Play): void {
  play.saveAndQuit();
  play.audited = false;
  const reserve = new Xml("CrewReserve");
  play.editSave((campaign, homes) => {
    stripOwnData(campaign, homes);
    for (const bot of campaign.Element("bots")?.all("Character") ?? []) {
      const record = new Xml("CharacterCampaignData", [["name", bot.attributes.name ?? ""]]);
      const belongings = ["inventory", "health", "orders"].flatMap((name) => bot.all(name));
      for (const part of [bot, ...belongings]) part.Remove();
      record.Add(bot);
      // Records may lack an inventory and a wallet, and may be doubled.
      if (bot.attributes.name === "Mira") homes.Add(record.copy());
      if (bot.attributes.name !== "Noor") for (const part of belongings) record.Add(part);
      (bot.attributes.name === "Otto" ? reserve : homes).Add(record);
    }
    for (const record of [...homes.children, ...reserve.children]) {
      record.SetAttributeValue("address", "PIPE");
      record.SetAttributeValue("accountid", "STEAM64_0");
    }
  });
  play.world.write(`Multiplayer/${CAMPAIGN}_ReserveStock.xml`, `<!-- A comment -->\n${reserve.toString()}`);
  play.world.write(mirrorPath(CAMPAIGN), undefined);
}

scenario(
  "[SA-8] a Multiplayer Crew Manager campaign is announced, previewed and imported once",
  { bots: ["Mira", "Noor", "Otto"] },
  (play) => {
    asCrewManagerSave(play);
    play.restart([]);
    play.connect("Alice", "Alma");
    play.load();
    same(play.sight.running, false);
    contains(play.heard("Alice"), "4 characters of Multiplayer Crew Manager");
    contains(play.say("Alice", "!swap import"), "makes bots of these 4, and leaves out 1 repeated");
    contains(play.say("Alice", "!swap import confirm"), "4 characters are now bots");
    same(readSave(play.world, `${CAMPAIGN} before import 1`)?.crew.length, 4);
    contains(play.world.read(`Multiplayer/${CAMPAIGN} before import 1_ReserveStock.xml`), "Otto");

    const files = (): string =>
      `${play.world.read(sessionPath(CAMPAIGN))}${play.world.read(charactersPath(CAMPAIGN))}`;
    const imported = files();
    contains(play.say("Alice", "!swap import confirm"), "nothing to import");
    same(files() === imported, true);

    play.load();
    same(
      ["Alice", "Mira", "Noor", "Otto"].map((who) => play.names(play.body(who).items).join()),
      ["Alice", "Mira", "", "Otto"],
    );
    same([play.body("Alice").money, play.body("Noor").kit], [100, true]);
    contains(play.say("Alice", "!swap give Alice Alice"), "Alice is now Alice's own character");
    play.saveAndQuit();
    same([play.savedAs("home"), play.savedAs("bot")], [["Alice"], ["Alma", "Mira", "Noor", "Otto"]]);
  },
);
