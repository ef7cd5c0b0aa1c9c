import { parseConfig } from "../../core/config";
import { ENGLISH, LANGUAGES } from "../../core/languages";
import { match, searchText } from "../../core/names";
import { readTag, TAG_ELEMENT } from "../../core/tag";
import { liveList, markerPath, staticsOf } from "../../platform/api";
import { now } from "../../platform/platform";
import { check, demand } from "../../selftest/runner";
import type { Check } from "../../selftest/runner";
import { isKey, mintId, mintKey } from "../../core/keys";
import { writeWhole } from "../game/files";
import type { Phrasebooks } from "../game/phrasebook";
import { botsAsWritten, enlist } from "../game/roster";
import { attribute, attributesOf, child, element, setAttribute } from "../game/xml";
import { taggedHealth } from "../store/tags";

const AWKWARD = "Ёж 王 <&\"'> a/b~c";

function conversionChecks(books: Phrasebooks): Check[] {
  return [
    check("a list arrives as a table", () => {
      demand(type(Game.Server.ConnectedClients) === "table", "ConnectedClients is not a table");
      demand(
        Game.GetEnabledContentPackages().some(({ Name }) => Name === "CrewSwap"),
        "CrewSwap is not among the packages",
      );
    }),
    check("enums compare by value", () => {
      const modes = LuaUserData.CreateEnumTable("Barotrauma.Networking.RespawnMode");
      const current = Game.ServerSettings.RespawnMode;
      const equal = ["None", "MidRound", "BetweenRounds", "Permadeath"].filter(
        (name) => modes[name] === current,
      );
      demand(
        modes.Permadeath !== undefined && equal.length === 1,
        `the respawn mode equals ${equal.length} modes`,
      );
    }),
    check("large numbers become plain digits", () => {
      const holder = element("a");
      for (const [number, text] of [
        [2147483647, "2147483647"],
        [-2147483648, "-2147483648"],
        [0, "0"],
      ] as const) {
        setAttribute(holder, "n", number);
        demand(attribute(holder, "n") === text, `${text} became ${attribute(holder, "n")}`);
      }
    }),
    check("names match in any script", () => {
      const people = ["Иван Ёлкин", "Éloïse", "王小明"].map((name) => ({
        number: 0,
        search: searchText(name),
      }));
      ["ёЛК", "éLO", "王小"].forEach((query, index) => {
        demand(
          match(people, [query], books.of(ENGLISH)).found[0] === people[index],
          `"${query}" finds nobody`,
        );
      });
    }),
    check("ids differ", () => {
      const [a, b] = [mintKey(), mintKey()];
      demand(a !== b && a.length === 32, `minted ${a} and ${b}`);
    }),
    check("the clock runs", () => {
      demand(now() > 0.5, `it shows ${now()} a second after loading`);
    }),
    check("a tag survives XML", () => {
      const tag = { id: mintId(), wallet: 123456789, salary: 40 };
      const holder = taggedHealth(tag);
      setAttribute(holder, "name", AWKWARD);
      const copy = XElement.Parse(tostring(holder));
      const read = readTag(attributesOf(child(copy, TAG_ELEMENT) ?? copy), isKey).tag;
      demand(
        read.id === tag.id && read.wallet === tag.wallet && read.salary === tag.salary,
        `read back ${tostring(copy)}`,
      );
      demand(attribute(copy, "name") === AWKWARD, "a name changed");
    }),
    check("a file is replaced whole and read back", () => {
      const path = markerPath("selftest-scratch");
      writeWhole(path, "old");
      writeWhole(path, `cooldown=7\r\n# ${AWKWARD}`);
      const text = File.Read(path);
      File.Delete(path);
      demand(text.endsWith(AWKWARD) && parseConfig(text).settings.cooldown === 7, `read back ${text}`);
      demand(!File.Exists(path) && !File.Exists(`${path}.tmp`), "a scratch file is left");
    }),
    check("texts load in every language", () => {
      const texts = LANGUAGES.map((language) => books.of(language).texts.hint({}));
      demand(
        texts.every((text, index) => text.includes("!swap") && texts.indexOf(text) === index),
        texts.join(" | "),
      );
    }),
    check("a list can be had live, and is a table again afterwards", () => {
      const { Count } = liveList("Barotrauma.Character, DedicatedServer", () => Character.CharacterList);
      demand(Count === Character.CharacterList.length, `the live list counts ${Count}`);
    }),
  ];
}

/** These make a character, which a running round would send to its clients. */
function onThrowaway(
  name: string,
  run: (body: Character, info: CharacterInfo, manager: CrewManager) => void,
): Check {
  return {
    name,
    run: () => {
      if (Game.GameSession?.IsRunning === true) return "a round is running";
      const human = Identifier.__new("human");
      const info = CharacterInfo.__new(human, AWKWARD);
      const manager = staticsOf("CrewManager").__new(false);
      const before = Character.CharacterList.length;
      const body = Character.Create(human, Vector2.Zero, "selftest", info, 0, true, false, false);
      const [ok, caught] = pcall(run, body, info, manager);
      body.Remove();
      if (!ok) error(caught, 0);
      demand(
        body.Removed && Character.CharacterList.length === before,
        "the throwaway character is still there",
      );
      return undefined;
    },
  };
}

function characterChecks(): Check[] {
  return [
    onThrowaway("a player's body has no AI, and can be given one", (body) => {
      demand(body.IsRemotePlayer && body.AIController === undefined, "it has one");
      demand(LuaUserData.HasMember(body, "SetAI"), "it cannot");
    }),
    onThrowaway("a wallet keeps whole numbers", ({ Wallet }) => {
      Wallet.Give(70);
      Wallet.Balance += 5;
      Wallet.SetRewardDistribution(25);
      demand(
        attribute(Wallet.Save(), "balance") === "75" && Wallet.RewardDistribution === 25,
        tostring(Wallet.Save()),
      );
    }),
    onThrowaway("the roster takes and gives up a body", (body, info, manager) => {
      const written = (): number => botsAsWritten(manager).length;
      manager.AddCharacter(body);
      demand(written() === 1, "it was not added");
      manager.RemoveCharacterInfo(info);
      demand(written() === 0, "it was not removed");
    }),
    onThrowaway("revival gives the game a bot that it will save", (_, info, manager) => {
      // It is not killed first: `Character.Kill` needs a game session, and an empty lobby has none.
      info.ApplyDeathEffects();
      const revived = enlist(manager, info.Save(undefined), { items: "kit", health: element("health") })();
      demand(
        revived.CauseOfDeath === undefined && !revived.StartItemsGiven,
        "it is dead, or will get no kit",
      );
      demand(
        revived.GetIdentifierUsingOriginalName() === info.GetIdentifierUsingOriginalName(),
        "it is someone else",
      );
      demand(attribute(botsAsWritten(manager)[0], "name") === AWKWARD, "the game would not save it");
    }),
  ];
}

export function serverChecks(books: Phrasebooks): Check[] {
  return [...conversionChecks(books), ...characterChecks()];
}
