import { SETTINGS } from "../../../src/core/settings";
import { contains, same } from "../../expect";
import { clientScenario } from "../../world/client-scenario";
import type { Play } from "../../world/play";
import type { RealPlayer } from "../../world/real-player";
import type { Control } from "../../world/view";
import { eventually } from "../../world/waiting";
import { BOTH } from "../sessions";

function controlOf({ client }: RealPlayer, setting: string, text = ""): Control | undefined {
  return client.control((control) => control.about === `crewswap.${setting}` && control.text === text);
}

/** The staging makes an admin without telling their game. */
function setPermission(play: Play, { client, name }: RealPlayer, command: "giveperm" | "revokeperm"): void {
  play.console(`${command} ${name} ManageSettings`);
  client.clickButton("OK");
}

/** The mod's name in the chat is a button too. */
function panelButton({ client }: RealPlayer): Control | undefined {
  return client.control(({ style, text }) => style === "guibutton" && string.lower(text) === "crewswap");
}

clientScenario(
  "[CL-2 CL-11 CM-6] rows and panel are in a Cyrillic and in a CJK language",
  BOTH,
  ({ play, alice, bob }) => {
    const { client } = alice;
    setPermission(play, alice, "giveperm");
    alice.take("Mira");
    bob.take("Noor");
    for (const language of ["Russian", "Simplified Chinese"]) {
      client.ask("setLanguage", language);
      same(alice.row("Mira").caption, alice.modText("row.you", language));
      alice.pointAtRow("Bob");
      alice.screenshot(`rows in ${language}`);
      alice.press("Escape");
      client.click("the panel's button", () => panelButton(alice));
      contains(client.ask("panelTexts").join("\n"), alice.modText("setting.about.posts", language));
      alice.screenshot(`the settings panel in ${language}`);
      client.press("Escape");
    }
    client.ask("setLanguage", "English");
    setPermission(play, alice, "revokeperm");
  },
);

clientScenario(
  "[CL-11] an admin changes settings in the pause menu's panel, which follows the server, and others have no panel",
  BOTH,
  ({ play, alice, bob }) => {
    const { client } = alice;
    const awaitSetting = (line: string): void =>
      eventually(() => contains(play.console("crewswap status"), line));
    setPermission(play, alice, "giveperm");
    bob.press("Escape");
    same([bob.view().pauseMenuOpen, panelButton(bob) !== undefined], [true, false]);
    bob.closeMenus();
    alice.press("Escape");
    alice.screenshot("an admin's pause menu");
    client.click("the panel's button", () => panelButton(alice));
    const texts = alice.client.ask("panelTexts").join("\n");
    for (const { key } of SETTINGS)
      for (const part of ["name", "about"]) contains(texts, alice.modText(`setting.${part}.${key}`));

    client.click("the box for own bots", () => controlOf(alice, "pool", "own"));
    awaitSetting("pool=own");
    client.click("the box for protection", () => controlOf(alice, "protect"));
    awaitSetting("protect=off");
    const seconds = (): Control | undefined =>
      client.control(({ about, typable }) => about === "crewswap.cooldown" && typable);
    client.click("the cooldown", seconds);
    for (const key of ["Right", "BackSpace"]) client.press(key);
    client.type("45");
    client.press("Return");
    awaitSetting("cooldown=45");
    alice.screenshot("the settings panel");

    for (const line of ["pool shared", "protect on", "cooldown 0"]) play.console(`crewswap ${line}`);
    eventually(() => {
      const words = [
        ["pool", "shared"],
        ["pool", "own"],
        ["protect", ""],
      ] as const;
      const ticks = words.map(([key, word]) => controlOf(alice, key, word)?.ticked === true);
      same([ticks, seconds()?.text ?? ""], [[true, false, true], "0"]);
    });
    client.press("Escape");
    same([controlOf(alice, "protect") !== undefined, alice.view().pauseMenuOpen], [false, false]);
    setPermission(play, alice, "revokeperm");
  },
);
