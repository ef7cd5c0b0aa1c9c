import { plain } from "../clr";
import type { Clr, EnumMember } from "../clr";
import { LuaCs } from "../luacs";
import type { Setup } from "../luacs";
import type { Packet } from "../message";
import type { Client } from "../server/client";
import type { Engine } from "../server/engine";
import { ListContent, RemoteBody, Row } from "./crew-list";
import { Keys, MouseButton } from "./enums";
import { clientHost } from "./host";

export interface Binding {
  readonly key: EnumMember;
  readonly button: EnumMember;
}

/** One player's game. It follows the server's world directly; only the mod's own messages cross a network. */
export class ClientEngine {
  lua!: LuaCs;
  readonly list = new ListContent();
  readonly manager: Clr;
  controlled: RemoteBody | undefined;
  /** Whether the game's own word of which body is theirs has stopped arriving. */
  controlLags = false;
  sessionRunning = false;
  /** A frame behind the session, since the game waits for the server in between. */
  roundStarted = false;
  multiplayer = true;
  typing = false;
  menuOpen = false;
  dialogOpen = false;
  talentsOpen = false;
  deathPrompt = false;
  readonly pendingPrompt = plain("Barotrauma.CoroutineHandle", { AbortRequested: false });
  coroutines: string[] = [];
  readonly draggedItems: Clr[] = [];
  bindings: Record<"next" | "previous", Binding> = {
    next: { key: Keys.Z, button: MouseButton.None },
    previous: { key: Keys.X, button: MouseButton.None },
  };
  hit: EnumMember | undefined;
  markers: string[] = [];
  /** What the mod has shown on the screen, printed, and made the game do. */
  shown: string[] = [];
  console: string[] = [];
  errors: string[] = [];
  done: string[] = [];
  send: (this: void, packet: Packet) => void = () => undefined;
  private roundSeen = 0;

  constructor(
    readonly server: Engine,
    readonly client: Client,
    public setup: Setup,
    readonly language: string,
  ) {
    this.manager = plain("Barotrauma.CrewManager", {
      crewList: plain("Barotrauma.GUIListBox", { Content: this.list }),
      DisableCommandUI: this.noting("DisableCommandUI"),
      ResetCrewListOpenState: this.noting("ResetCrewListOpenState"),
      AutoHideCrewList: this.noting("AutoHideCrewList"),
    });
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

  frame(): void {
    const { server, client, list } = this;
    const inRound = server.server.GameStarted && client.InGame;
    const starts = inRound && (!this.sessionRunning || this.roundSeen !== server.roundCount);
    this.sessionRunning = inRound;
    this.roundStarted = inRound && !starts;
    this.roundSeen = server.roundCount;
    if (starts) this.lua.fire("roundStart");
    const crew = inRound
      ? server.characters.filter((body) => body.TeamID === client.TeamID && !body.IsDead)
      : [];
    list.rows = list.rows.filter(({ UserData }) => crew.includes(UserData.onServer));
    for (const body of crew) {
      if (list.rows.some(({ UserData }) => UserData.onServer === body)) continue;
      const character = new RemoteBody(body);
      this.lua.invoke("Barotrauma.CrewManager.AddCharacterToCrewList", this.manager, { character }, () => {
        const row = new Row(character);
        list.rows.push(row);
        return row;
      });
    }
    if (!this.controlLags)
      this.controlled = list.rows.find(({ UserData }) => UserData.onServer === client.Character)?.UserData;
    this.lua.runTimers();
    this.hit = undefined;
  }

  row(name: string): Row {
    return this.list.rows.find(({ UserData }) => UserData.Name === name) ?? error(`no row for ${name}`);
  }

  /** `OnCrewListRearranged`: a row that is let go where it was picked up has been clicked. */
  release(name: string, place?: number): void {
    const row = this.row(name);
    const { rows } = this.list;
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
    this.list.rows = rows.filter((each) => each !== row);
    this.list.rows.splice(place, 0, row);
  }

  press(input: EnumMember): void {
    this.hit = input;
    if (input === MouseButton.MouseButton4) return;
    const e = plain("EventInput.KeyEventArgs", { KeyCode: input });
    this.lua.invoke("EventInput.KeyboardDispatcher.EventInput_KeyDown", undefined, { e }, () => undefined);
  }

  rebind(which: "next" | "previous", binding: Binding): void {
    this.bindings = { ...this.bindings, [which]: binding };
    this.lua.invoke("Barotrauma.GameSettings.SaveCurrentConfig", undefined, {}, () => undefined);
  }
}
