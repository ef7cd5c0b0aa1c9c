import path from "node:path";
import { MOD } from "../project.ts";
import { Agent } from "../server/agent.ts";
import { attributes, GameCopy } from "../server/game-copy.ts";
import { tethered } from "../server/namespace.ts";
import { Display, SCREEN } from "./display.ts";

export const CLIENT_EXECUTABLE = "Barotrauma";

const WATCHDOG_SECONDS = 240;
/** Longer than a frame, so that the game always wakes with one to run. */
const NAP_MILLISECONDS = 18;
const SETTINGS = {
  EnableSplashScreen: false,
  PauseOnFocusLost: false,
  DisableInGameHints: true,
  EnableMouseLook: false,
  TutorialSkipWarning: false,
  // An empty address stops the main menu from asking for news.
  RemoteMainMenuContentUrl: "",
};
const GRAPHICS = {
  Width: SCREEN.width,
  Height: SCREEN.height,
  DisplayMode: "Windowed",
  VSync: false,
  FrameLimit: 15,
  CompressTextures: false,
  ParticleLimit: 100,
  LightMapScale: 0.2,
};

/** A throwaway game on a screen of its own, with the package of tests/client-agent. */
export class ThrowawayClient extends GameCopy {
  readonly display: Display;
  private readonly agent: Agent;
  private news: string[] = [];
  private readonly player: string;

  constructor(source: string, player: string, display: string, logFile: string) {
    super(source, CLIENT_EXECUTABLE, `${player}'s game`);
    this.player = player;
    this.display = new Display(display);
    this.agent = new Agent(this, "build/client-agent/agent.lua", logFile);
  }

  /** Lua is outside a package's hash, so the server takes a copy without it as the same mod. */
  install(what: string): void {
    this.remove("LocalMods/CrewSwap");
    if (what !== "nothing") this.addPackage(MOD, "CrewSwap");
    if (what === "no Lua") this.remove("LocalMods/CrewSwap/Lua");
  }

  /** It connects once its loading screen has been clicked. Without a port, it goes to the main menu. */
  async start(port?: number): Promise<void> {
    await this.stop();
    await this.display.open();
    this.agent.withdraw("");
    const elements = `<graphicssettings ${attributes(GRAPHICS)} /><audio VoiceSetting="Disabled" />`;
    this.configure(["Agent"], true, SETTINGS, elements);
    const game = path.join(this.folder, CLIENT_EXECUTABLE);
    const connect = port === undefined ? [] : ["-connect", "test", `127.0.0.1:${port}`];
    const words = [...connect, "-username", this.player, "-skipintro"];
    const variables = {
      DISPLAY: this.display.name,
      SDL_VIDEODRIVER: "x11",
      ALSOFT_DRIVERS: "null",
      LIBGL_ALWAYS_SOFTWARE: "1",
    };
    const onLine = (line: string): void => {
      if (line.startsWith("@+")) this.news.push(line.slice(2));
      if (line === "@nap") setTimeout(() => this.send(""), NAP_MILLISECONDS);
      else if (line !== "") this.agent.onLine(line);
    };
    this.launch(tethered([game, ...words]), variables, onLine, this.agent.onExit);
  }

  /** The answer is `nil` if the agent does not take the request in time: Lua does not run on every screen. */
  async ask(request: string, seconds: number): Promise<string> {
    if (!this.isRunning()) return `!${this.title} is not running`;
    this.agent.log(`> ${new Date().toISOString().slice(11, 23)} ${request}`);
    this.agent.post(request);
    const patience = setTimeout(() => this.agent.withdraw("nil"), seconds * 1000);
    const answer = await this.agent.nextAnswer(WATCHDOG_SECONDS);
    clearTimeout(patience);
    return answer;
  }

  /** What the agent has reported since this was last asked, as a Lua list. */
  takeNews(): string {
    return `{${this.news.splice(0).join(",")}}`;
  }

  override async [Symbol.asyncDispose](): Promise<void> {
    await super[Symbol.asyncDispose]();
    this.display.close();
  }
}
