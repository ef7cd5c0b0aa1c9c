import { Enumerable, plain } from "../clr";
import type { Clr, EnumMember } from "../clr";
import { LuaCs } from "../luacs";
import type { Setup } from "../luacs";
import type { Packet } from "../message";
import type { Client } from "../server/client";
import type { Engine } from "../server/engine";
import { RespawnMode } from "../server/enums";
import type { CrewState } from "../server/human-resources";
import { ListContent, Row } from "./crew-list";
import { Keys, MouseButton } from "./enums";
import { clientHost } from "./host";
import { HiringMenu, TabMenu } from "./menus";
import { Messages } from "./messages";
import type { RemoteBody } from "./remote-body";
import { SeenRound } from "./seen-round";
import { inside } from "./widgets";
import type { MessageBox, Widget } from "./widgets";

export interface Binding {
  readonly key: EnumMember;
  readonly button: EnumMember;
}

/** One player's game. It knows of a round only what the server has sent it. */
export class ClientEngine {
  lua!: LuaCs;
  readonly list = new ListContent();
  readonly manager: Clr;
  readonly hiring = new HiringMenu(this);
  readonly tab = new TabMenu(this);
  readonly messages = new Messages();
  round: SeenRound | undefined;
  /** Whether the packets with the game's events in them are being lost. */
  eventsLag = false;
  sessionRunning = false;
  /** A frame behind the session, since the game waits for the server in between. In the lobby it is the server's. */
  roundStarted = false;
  multiplayer = true;
  typing = false;
  menuOpen = false;
  dialogOpen = false;
  talentsOpen = false;
  deathPrompt = false;
  /** How often the game has said in chat that this player died. */
  deaths = 0;
  /** `GameClient.CharacterInfo.PermanentlyDead`, which shows the buttons for taking over a bot. */
  deadForGood = false;
  readonly pendingPrompt = plain("Barotrauma.CoroutineHandle", { AbortRequested: false });
  coroutines: string[] = [];
  readonly draggedItems: Clr[] = [];
  bindings: Record<"next" | "previous", Binding> = {
    next: { key: Keys.Z, button: MouseButton.None },
    previous: { key: Keys.X, button: MouseButton.None },
  };
  hit: EnumMember | undefined;
  /** The key that was down in the last frame. */
  held: EnumMember | undefined;
  altHeld = false;
  pauseMenu: Widget | undefined;
  readonly boxes: MessageBox[] = [];
  markers: string[] = [];
  readonly filesRead: string[] = [];
  /** What the mod has put on the screen, printed, and made the game do. */
  shown: string[] = [];
  console: string[] = [];
  errors: string[] = [];
  done: string[] = [];
  send: (this: void, packet: Packet) => void = () => undefined;
  private roundSeen = 0;
  private characterUpdatesSeen = 0;
  private crewStates: CrewState[] = [];

  constructor(
    readonly server: Engine,
    readonly client: Client,
    public setup: Setup,
    public language: string,
  ) {
    this.manager = plain("Barotrauma.CrewManager", {
      crewList: plain("Barotrauma.GUIListBox", { Content: this.list }),
      GetCharacterInfos: () => new Enumerable(this.round?.infos ?? []),
      GetCharacters: () => new Enumerable(this.round?.bodies ?? []),
      DisableCommandUI: this.noting("DisableCommandUI"),
      ResetCrewListOpenState: this.noting("ResetCrewListOpenState"),
      AutoHideCrewList: this.noting("AutoHideCrewList"),
    });
    client.machine = {
      hearCrew: (state) => this.crewStates.push(state),
      hearUpdate: () => {
        this.tab.readClientList();
      },
    };
    this.lua = new LuaCs(clientHost(this), { ...setup, withMod: false });
  }

  /** A method of the game's that only needs to be seen to have been called. */
  noting(name: string): () => void {
    return () => {
      this.done.push(name);
    };
  }

  reloadLua(): void {
    this.lua.fire("stop");
    this.lua = new LuaCs(clientHost(this), this.setup);
    this.lua.start();
  }

  seen(): SeenRound {
    return this.round ?? error("this client is not in a round");
  }

  openDeathPrompt(): void {
    if (this.server.campaign() !== undefined) this.deathPrompt = true;
  }

  private addRow(character: RemoteBody): void {
    const { list } = this;
    if (character.onServer.TeamID !== this.client.TeamID || list.GetChildByUserData(character) !== undefined)
      return;
    this.lua.invoke(
      "Barotrauma.CrewManager.AddCharacterToCrewList",
      this.manager,
      { character },
      () => new Row(list, character),
    );
  }

  private startRound(): void {
    this.list.children = [];
    this.deathPrompt = false;
    this.round = new SeenRound(this.server, this.client, {
      addRow: (body) => {
        this.addRow(body);
      },
      removeRow: (body) =>
        (this.list.children = this.list.children.filter(({ UserData }) => UserData !== body)),
      showOwnDeath: () => {
        this.deaths += 1;
        this.deadForGood = this.server.settings.RespawnMode === RespawnMode.Permadeath;
        this.openDeathPrompt();
      },
      openDeathPrompt: () => {
        this.openDeathPrompt();
      },
      setMoney: (body) => {
        this.lua.invoke("Barotrauma.Character.SetMoney", body, {}, () => {
          body.Wallet.Balance = body.onServer.Wallet.Balance;
        });
      },
      setStun: (body) => {
        this.lua.invoke("Barotrauma.Character.SetStun", body, {}, () => undefined);
      },
      refreshHiring: () => {
        this.hiring.updateCrew();
      },
    });
    this.lua.fire("roundStart");
  }

  /** In the order in which the server sends it, after the input that was on its way. */
  private exchange(round: SeenRound, seconds: number): void {
    const campaign = this.server.campaign();
    round.sendInput(Math.ceil(seconds * 60));
    for (const state of this.crewStates) round.readCrew(state);
    if (campaign !== undefined && campaign.characterUpdates !== this.characterUpdatesSeen) {
      this.characterUpdatesSeen = campaign.characterUpdates;
      this.deadForGood = campaign.GetClientCharacterData(this.client)?.CharacterInfo.PermanentlyDead === true;
    }
    round.readPositions();
    if (!this.eventsLag) round.readEvents();
    this.readMoney(round);
    for (const row of this.list.children.filter(({ label, UserData }) => label.text() !== UserData.Name))
      this.lua.invoke("Barotrauma.CrewManager.RenameCharacter", this.manager, {}, () => row.showName());
  }

  /** `UpdateWallets` sends only those of bodies that players are in. */
  private readMoney({ bodies }: SeenRound): void {
    const changed = bodies.filter(
      ({ Wallet, onServer, IsPlayer }) => IsPlayer && Wallet.Balance !== onServer.Wallet.Balance,
    );
    if (changed.length === 0) return;
    this.lua.invoke("Barotrauma.MultiPlayerCampaign.ClientReadMoney", undefined, {}, () => {
      for (const { Wallet, onServer } of changed) Wallet.Balance = onServer.Wallet.Balance;
    });
  }

  togglePauseMenu(): void {
    this.lua.invoke("Barotrauma.GUI.TogglePauseMenu", undefined, {}, () => {
      this.pauseMenu = this.pauseMenu === undefined ? inside(undefined, "GUIFrame") : undefined;
      if (this.pauseMenu === undefined) return;
      inside(this.pauseMenu, "GUIFrame");
      inside(inside(inside(this.pauseMenu, "GUIFrame"), "GUILayoutGroup"), "GUIButton", "Resume");
    });
  }

  openBox(): MessageBox | undefined {
    return this.boxes.filter(({ Closed }) => !Closed).pop();
  }

  frame(seconds: number): void {
    const { server, client } = this;
    const inRound = server.server.GameStarted && client.InGame;
    const starts = inRound && (!this.sessionRunning || this.roundSeen !== server.roundCount);
    this.sessionRunning = inRound;
    this.roundStarted = server.server.GameStarted && !starts;
    this.roundSeen = server.roundCount;
    if (starts) this.startRound();
    if (!inRound) this.round = undefined;
    if (this.round !== undefined) this.exchange(this.round, seconds);
    this.crewStates = [];
    this.tab.readClientList();
    this.messages.update(seconds);
    this.lua.runTimers();
    this.hit = undefined;
  }

  row(name: string): Row {
    return this.list.children.find(({ UserData }) => UserData.Name === name) ?? error(`no row for ${name}`);
  }

  /** `OnCrewListRearranged`: a row that is let go where it was picked up has been clicked. */
  release(name: string, place?: number): void {
    const row = this.row(name);
    const rows = this.list.children;
    if (place === undefined || rows[place] === row) {
      const clicked = this.lua.invoke(
        "Barotrauma.CrewManager.CharacterClicked",
        this.manager,
        { selection: row.UserData },
        () => true,
      );
      if (clicked !== true) this.errors.push("a patch changed the result of CharacterClicked");
      return;
    }
    this.list.children = rows.filter((each) => each !== row);
    this.list.children.splice(place, 0, row);
  }

  press(input: EnumMember): void {
    this.hit = input;
    if (input === MouseButton.MouseButton4) return;
    const e = plain("EventInput.KeyEventArgs", { KeyCode: input });
    this.lua.invoke("EventInput.KeyboardDispatcher.EventInput_KeyDown", undefined, { e }, () => undefined);
  }

  setLanguage(language: string): void {
    this.language = language;
    this.saveConfig();
  }

  private saveConfig(): void {
    this.lua.invoke("Barotrauma.GameSettings.SaveCurrentConfig", undefined, {}, () => undefined);
  }

  rebind(which: "next" | "previous", binding: Binding): void {
    this.bindings = { ...this.bindings, [which]: binding };
    this.saveConfig();
  }
}
