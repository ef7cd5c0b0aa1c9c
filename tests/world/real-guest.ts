import { RealClient } from "./real-client";
import { ask } from "./server-world";
import type { Control, ListRow, News } from "./view";
import { AFTER_LOADING, demand, eventually } from "./waiting";

/** What a player's game has of the mod when they next connect. Without Lua, it stands in for a game without LuaCs. */
export type Install = "mod" | "no Lua" | "nothing";

/** `ModDownloadScreen`'s Yes button. No Lua runs on that screen, to say where it is. */
const DOWNLOAD_BUTTON = { x: 540, y: 570 };
/** The OK of a notice that may lie over it, and just below the Cancel of "Connecting". */
const NOTICE_BUTTON = { x: 640, y: 415 };
/** A game that finds no store client opens its console, which pauses the download. */
const CLOSE_CONSOLE = { x: 625, y: 33 };
const TO_DOWNLOAD = [CLOSE_CONSOLE, NOTICE_BUTTON, DOWNLOAD_BUTTON];
/** Where a click does nothing, on any screen. */
const NOWHERE = { x: 2, y: 2 };
/** The height of the middle of the HR menu's crew at 720p, and how far from there a button is in view. */
const HR_LIST = { middle: 505, reach: 105 };
const MOST_NOTCHES = 12;
const HR_BUTTONS = ["bench", "fire", "rename"] as const;

/** What a player does with a real client, to do what `Actions` names. */
export class RealGuest extends RealClient {
  install: Install = "mod";
  language = "English";
  /** Where they should be. */
  place: "away" | "lobby" | "round" = "away";
  /** What has appeared in the chat and the console since they connected. */
  news: News[] = [];
  /** The crew in the last round summary that they closed. */
  summary: ListRow[] = [];
  hasClientHalf = false;
  /** Where a running game connects next, if not to the server itself. */
  port: number | undefined;
  private installed: Install | undefined;
  private starting = false;
  private spoken = "English";

  /** It takes a while, so that `awaitLobby` can wait for two at once. */
  beginConnecting(): void {
    if (this.place !== "away") return;
    this.place = "lobby";
    this.takeNews();
    this.news = [];
    this.hasClientHalf = this.install !== "no Lua";
    // The game looks for mods only as it starts.
    const mustRestart = (this.installed === "nothing") !== (this.install === "nothing");
    this.installed = this.install;
    const isRunning = this.host("running") === "true" && !mustRestart;
    // After `quit`, LuaCs is reading the mods' files until the agent answers again.
    if (isRunning) this.ask("input");
    this.host("install", this.install);
    if (!isRunning) {
      this.spoken = "English";
      this.starting = true;
      this.host("start");
      return;
    }
    if (this.spoken !== this.language) this.ask("setLanguage", this.language);
    this.spoken = this.language;
    this.ask("connect", this.port ?? tonumber(ask("port")) ?? 0);
  }

  /** Gets past the screens on which no Lua runs. Returns whether the lobby has been reached. */
  nudge(): boolean {
    const [view] = this.tryAsking(0.5, "view") ?? [];
    // Without a graphics card, drawing the loading screen costs more than loading does.
    if (this.starting && this.install !== "nothing") this.host(view === undefined ? "shrink" : "enlarge");
    this.starting &&= view === undefined;
    if (view !== undefined) return view.screen === "lobby" && view.players[this.name] !== undefined;
    for (const point of this.install === "nothing" ? TO_DOWNLOAD : [NOWHERE]) {
      this.moveMouse(point);
      this.xdotool("sleep", "0.2", "mousedown", "1", "sleep", "0.3", "mouseup", "1", "sleep", "0.2");
    }
    return false;
  }

  /** A game that finds no store client says so. */
  closeNotices(): void {
    while (this.ask("button", "OK") !== undefined) this.clickButton("OK");
  }

  quit(): void {
    if (this.place === "away") return;
    this.place = "away";
    this.ask("quit");
  }

  /** Between sessions. After a failure the game may be in any state. */
  abandon(): void {
    this.setSelftestMarker(false);
    if (this.host("running") === "true") {
      this.xdotool("mouseup", "1", "mouseup", "2", "mouseup", "8");
      if (this.tryAsking(10, "input") === undefined) this.host("stop");
      else {
        if (this.view().pauseMenuOpen) this.press("Escape");
        this.ask("bindNextCharacter", "Z");
        this.quit();
      }
    }
    this.place = "away";
  }

  setSelftestMarker(on: boolean): void {
    const marker = `${this.host("folder")}/CrewSwap/selftest`;
    if (on) io.open(marker, "w")[0]?.close();
    else os.remove(marker);
  }

  enterRound(): void {
    // The button is refused, with a notice, until the campaign has been downloaded.
    eventually(() => {
      this.closeNotices();
      if (this.ask("button", "ServerListJoin") !== undefined) this.clickButton("ServerListJoin");
      demand(this.view().screen !== "lobby", `${this.name} could not join the round`);
    }, AFTER_LOADING);
    this.place = "round";
  }

  returnToLobby(): void {
    this.press("Escape");
    this.clickButton("ReturnToServerlobby");
    this.clickButton("Yes");
    this.place = "lobby";
  }

  closeSummary(): void {
    this.summary = this.ask("list", "summary");
    this.click("the round summary's button", () => this.view().summaryButton);
  }

  chat(text: string): void {
    if (this.view().typing === undefined) this.press("t");
    this.type(text);
    this.press("Return");
    if (this.view().typing !== undefined) this.press("Escape");
  }

  /** On the death screen. */
  createNewCharacter(): void {
    for (const tag of ["deathprompt.newcharacter", "ApplySettingsYes", "Yes"]) this.clickButton(tag);
  }

  /** On the death screen. */
  takeOverBot(name: string): void {
    this.clickButton("deathprompt.takeoverbot");
    this.click(name, () => this.ask("list", "takeover").find(({ about }) => about === name));
    this.clickButton("inputtype.select");
  }

  private scrollHrTo(find: () => Control | undefined): void {
    for (const _ of $range(1, MOST_NOTCHES)) {
      const target = find();
      if (target === undefined || Math.abs(target.y - HR_LIST.middle) < HR_LIST.reach) return;
      this.scrollAt({ x: target.x, y: HR_LIST.middle }, target.y > HR_LIST.middle ? "wheelDown" : "wheelUp");
    }
  }

  /** The menu stays open. */
  clickInHr(name: string, button: (typeof HR_BUTTONS)[number]): void {
    if (!this.view().counterOpen) this.ask("openCounter", "Crew");
    const find = (): Control | undefined =>
      this.ask("controls").filter(({ about }) => about === name)[HR_BUTTONS.indexOf(button)];
    this.scrollHrTo(find);
    this.click(`the ${button} button of ${name}`, find);
  }

  fire(name: string): void {
    this.clickInHr(name, "fire");
    this.clickButton("Yes");
  }

  rename(name: string, to: string): void {
    this.clickInHr(name, "rename");
    this.click("the name box", () =>
      this.control(({ style, about }) => style === "guitextbox" && about === ""),
    );
    this.type(to);
    this.clickButton("confirm");
  }
}
