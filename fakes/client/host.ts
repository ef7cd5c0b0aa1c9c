import { asEnum } from "../bridge";
import { Dictionary, Enumerable, identifier, List, localized, plain } from "../clr";
import type { Clr, EnumMember } from "../clr";
import { MOD_FOLDER, readReal, SAVE_FOLDER } from "../disk";
import type { Host } from "../luacs";
import { Packet } from "../message";
import { Permission } from "../server/enums";
import { xmlStatics } from "../xml";
import type { Binding, ClientEngine } from "./client-engine";
import { Anchor, InfoFrameTab, InputType, Keys, MouseButton, NumberType } from "./enums";
import { widgetStatics } from "./widgets";

type Callback = (this: void, ...values: unknown[]) => unknown;

/** The game's own texts that the mod shows. */
const GAME_TEXTS: Record<string, string | undefined> = {
  "crewwallet.wallet": "Wallet",
  Yes: "Yes",
  No: "No",
  Close: "Close",
};

function pair(type: string): Clr {
  return plain(type, { __new: () => plain(type, {}) });
}

/** An object whose members are worked out at each read. */
function live(type: string, getters: Record<string, (this: void) => unknown>, members: object = {}): Clr {
  return setmetatable(plain(type, members), {
    __index: ((_: unknown, key: string) => getters[key]?.()) as never,
  });
}

function keyOrMouse(game: ClientEngine, { key, button }: Binding): Clr {
  return plain("Barotrauma.KeyOrMouse", {
    Key: key,
    MouseButton: button,
    Name: localized((button === MouseButton.None ? key : button).name),
    IsDown: () => game.held === key,
    IsHit: () => game.hit === (button === MouseButton.None ? key : button),
  });
}

function keyMap(game: ClientEngine): Clr {
  const bound = (binding: Binding): Clr => keyOrMouse(game, binding);
  const entries: [EnumMember, Clr][] = [
    [InputType.Use, bound({ key: Keys.F, button: MouseButton.None })],
    [InputType.SelectNextCharacter, bound(game.bindings.next)],
    [InputType.SelectPreviousCharacter, bound(game.bindings.previous)],
  ];
  const KeyMap = plain("Barotrauma.GameSettings+Config+KeyMapping", { Bindings: new Dictionary(entries) });
  return plain("Barotrauma.GameSettings+Config", {
    KeyMap,
    Language: plain("Barotrauma.LanguageIdentifier", { Value: identifier(game.language) }),
  });
}

function statics(game: ClientEngine): Host["statics"] {
  const tabMenu = plain("Barotrauma.TabMenu", { SelectInfoFrameTab: game.noting("SelectInfoFrameTab") });
  const dispatcher = live("EventInput.KeyboardDispatcher", {
    Subscriber: () => (game.typing ? plain("Barotrauma.GUITextBox", {}) : undefined),
  });
  const all = [
    ...widgetStatics(game.boxes),
    plain("Barotrauma.KeyOrMouse", {
      // A number fits both constructors, and MoonSharp takes the first.
      __new(given: unknown) {
        const key = asEnum(given, Keys);
        return keyOrMouse(game, { key, button: MouseButton.None });
      },
    }),
    plain("Barotrauma.PlayerInput", { IsAltDown: () => game.altHeld }),
    live("Barotrauma.ConversationAction", { IsDialogOpen: () => game.dialogOpen }),
    live("Barotrauma.GameSession", { TabMenuInstance: () => (game.talentsOpen ? tabMenu : undefined) }),
    live("Barotrauma.GameSettings", { currentConfig: () => keyMap(game) }),
    live("Barotrauma.TabMenu", {
      SelectedTab: () => (game.talentsOpen ? InfoFrameTab.Talents : InfoFrameTab.Crew),
    }),
    live(
      "Barotrauma.GUI",
      {
        InputBlockingMenuOpen: () => game.menuOpen || game.talentsOpen,
        messages: () => game.messages.queue,
        PauseMenu: () => game.pauseMenu,
      },
      {
        KeyboardDispatcher: dispatcher,
        TogglePauseMenu: () => game.togglePauseMenu(),
        AddMessage(text: string) {
          game.shown.push(text);
          game.messages.add(text);
        },
      },
    ),
    plain("Barotrauma.ChatBox", {
      ResetChatBoxOpenState: game.noting("ResetChatBoxOpenState"),
      AutoHideChatBox: game.noting("AutoHideChatBox"),
    }),
    plain("Barotrauma.DeathPrompt", {
      CloseBotPanel: game.noting("CloseBotPanel"),
      createPromptCoroutine: game.pendingPrompt,
      Create() {
        game.openDeathPrompt();
      },
    }),
    plain("Barotrauma.HintManager", { OnChangeCharacter: game.noting("OnChangeCharacter") }),
    plain("Barotrauma.Inventory", {
      DraggingItems: new List("Barotrauma.Item, Barotrauma", game.draggedItems),
    }),
    plain("Barotrauma.CoroutineManager", {
      IsCoroutineRunning(name: string) {
        return game.coroutines.includes(name);
      },
    }),
    plain("Barotrauma.Entity", {
      FindEntityByID(id: number) {
        return game.round?.bodies.find(({ ID }) => ID === id);
      },
    }),
    plain("Barotrauma.TextManager", {
      FormatCurrency(amount: number) {
        return localized(`${amount} mk`);
      },
      Get(tag: string) {
        return localized(GAME_TEXTS[tag] ?? "");
      },
    }),
  ];
  const byType: Host["statics"] = {};
  for (const each of all) byType[each.clr[0] ?? ""] = each;
  return byType;
}

function objects(game: ClientEngine): Host["objects"] {
  const prompt = plain("Barotrauma.DeathPrompt", { Close: () => (game.deathPrompt = false) });
  const session = live("Barotrauma.GameSession", {
    CrewManager: () => game.manager,
    Campaign: () => game.server.campaign() && plain("Barotrauma.MultiPlayerCampaign", {}),
    IsRunning: () => game.sessionRunning,
    DeathPrompt: () => (game.deathPrompt ? prompt : undefined),
  });
  return {
    Game: live(
      "Game",
      {
        RoundStarted: () => game.roundStarted,
        IsMultiplayer: () => game.multiplayer,
        GameSession: () => (game.sessionRunning ? session : undefined),
      },
      {
        SaveFolder: SAVE_FOLDER,
        Client: live(
          "Barotrauma.Networking.GameClient",
          {
            Character: () => game.round?.mine,
            ConnectedClients: () =>
              new Enumerable(
                game.server.server.ConnectedClients.map(({ SessionId, Name }) =>
                  plain("Barotrauma.Networking.Client", { SessionId, Name }),
                ),
              ),
          },
          {
            SessionId: game.client.SessionId,
            HasPermission(permission: unknown) {
              return game.client.HasPermission(permission);
            },
          },
        ),
      },
    ),
    ...xmlStatics(),
    File: plain("File", {
      Read(path: string) {
        game.filesRead.push(path.substring(`${MOD_FOLDER}/`.length));
        return readReal(path);
      },
      Exists(path: string) {
        return game.markers.some((name) => path === `${SAVE_FOLDER}/CrewSwap/${name}`);
      },
    }),
    Networking: plain("Networking", {
      Start(channel: string) {
        return new Packet(channel);
      },
      Receive(channel: string, callback: Callback) {
        game.lua.receivers.set(channel, callback);
      },
      Send(packet: Packet) {
        game.send(packet);
      },
    }),
    Color: plain("Microsoft.Xna.Framework.Color", { White: plain("Microsoft.Xna.Framework.Color", {}) }),
    Vector2: pair("Microsoft.Xna.Framework.Vector2"),
    Point: pair("Microsoft.Xna.Framework.Point"),
    ToolBox: plain("ToolBox", {
      LimitString(text: string) {
        return localized(text);
      },
    }),
  };
}

export function clientHost(game: ClientEngine): Host {
  return {
    side: "client",
    methods: {
      "Barotrauma.Character.SetMoney": [],
      "Barotrauma.Character.SetOrder": [],
      "Barotrauma.Character.SetStun": [],
      "Barotrauma.CrewManager.RenameCharacter": [],
      "Barotrauma.GUI.TogglePauseMenu": [],
      "Barotrauma.MultiPlayerCampaign.ClientReadMoney": [],
      "Barotrauma.CrewManager.AddCharacterToCrewList": ["character"],
      "Barotrauma.CrewManager.CharacterClicked": ["component", "selection"],
      "Barotrauma.GameSettings.SaveCurrentConfig": [],
      "Barotrauma.HRManagerUI.UpdateCrew": [],
      "EventInput.KeyboardDispatcher.EventInput_KeyDown": ["sender", "e"],
    },
    overloads: { "Barotrauma.GUI.TogglePauseMenu": [] },
    objects: objects(game),
    statics: statics(game),
    enums: {
      "Barotrauma.Anchor": Anchor,
      "Barotrauma.Networking.ClientPermissions": Permission,
      "Barotrauma.NumberType": NumberType,
      "Barotrauma.InputType": InputType,
      "Barotrauma.MouseButton": MouseButton,
      "Microsoft.Xna.Framework.Input.Keys": Keys,
      "Barotrauma.TabMenu+InfoFrameTab": InfoFrameTab,
    },
    enumGlobals: {},
    now: () => game.server.time,
    print: (line) => game.console.push(line),
    escaped: (line) => game.errors.push(line),
  };
}
