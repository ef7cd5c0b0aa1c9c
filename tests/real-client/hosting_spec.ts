import { VERSION } from "../../generated/version";
import { contains, same } from "../expect";
import { RealGuest } from "../world/real-guest";
import type { Control } from "../world/view";
import { AFTER_LOADING, demand, eventually } from "../world/waiting";

// `MainMenuScreen.CanHostServer` disables Host Server in a game that is not signed in to a store, as a test's never is.
// So the test starts the program that the button would, and the player joins it as any other does.

/** LuaCs runs no Lua in the main menu until it is told to, and the agent has to say where the buttons are. */
function reachMainMenu(host: RealGuest): void {
  host.host("menu");
  const hold = (key: string): void =>
    host.xdotool("keydown", key, "sleep", "0.4", "keyup", key, "sleep", "0.4");
  eventually(() => {
    host.host("shrink");
    hold("F3");
    host.xdotool("type", "cl_reloadlua");
    hold("Return");
    demand(host.tryAsking(4, "input") !== undefined, "the game did not reach its main menu");
  }, AFTER_LOADING);
  host.host("enlarge");
  host.closeNotices();
}

function enableTheMod(host: RealGuest): void {
  // A row is known by its handle, which lets a click through.
  const rowOf = (name: string): Control =>
    eventually(
      () =>
        host.control(({ about, style }) => about === name && style === "guidragindicator") ??
        error(`the Mods menu lacks ${name}`, 0),
    );
  const isEnabled = (): boolean => rowOf("CrewSwap").x === rowOf("SandboxProbe").x;
  host.clickButton("settingstab.mods");
  same(isEnabled(), false);
  host.click("the mod's row", () => ({ ...rowOf("CrewSwap"), hovered: true }));
  // The game sometimes moves the row at that click already.
  if (!isEnabled())
    host.click("the arrow", () => host.ask("controls").find(({ style }) => style === "guibuttontoggleleft"));
  same(isEnabled(), true);
  host.clickButton("applysettingsbutton");
}

function awaitChat(host: RealGuest, part: string): void {
  let heard = "";
  eventually(() => {
    for (const { where, text } of host.takeNews()) if (where === "chat") heard += `${text}\n`;
    contains(heard, part);
  });
}

function play(host: RealGuest): void {
  reachMainMenu(host);
  enableTheMod(host);
  const port = tonumber(host.host("serve")) ?? 0;
  eventually(() => contains(host.host("served"), `[CrewSwap] ${VERSION} loaded`), AFTER_LOADING / 2);
  host.ask("connect", port);
  const { controlled: home, rows } = host.awaitView(
    "the round",
    (view) => view.screen === "round" && !view.panning && view.controlled !== 0 && view.rows.length === 3,
    AFTER_LOADING,
  );
  host.closeNotices();
  host.chat("!swap status");
  awaitChat(host, "Switching is on.");
  const bot = rows.find(({ body }) => body !== home)?.body ?? error("the crew has no bot");
  host.click("a bot's row", () => host.view().rows.find(({ body }) => body === bot));
  const view = host.awaitView("the bot", ({ players }) => players[host.name] === bot);
  same(view.controlled, bot);
}

if (os.getenv("CREWSWAP_SPECS") === "real-client") {
  it("[SW-1 CL-1] a host unpacks the zip and enables the mod in the menu, and can then switch on the game's own server", () => {
    const host = new RealGuest("Hana");
    const [passed, problem] = pcall(play, host);
    const picture = passed ? "" : tostring(pcall(() => host.screenshot("failed hosting"))[1]);
    for (const verb of ["stop", "unserve"]) host.host(verb);
    demand(passed, `${tostring(problem)}\n${picture}`);
  });
}
