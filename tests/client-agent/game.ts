// The members that the agent uses and the mod does not. They extend types/ and do not merge with it, which would
// let the mod use them unprobed.

import { expose, staticsOf } from "../agent/reach";

export interface Place {
  readonly X: number;
  readonly Y: number;
}

/** @noSelf */
export interface Widget {
  readonly Children: LuaIterable<Widget>;
  readonly Parent: Widget | undefined;
  readonly UserData: unknown;
  readonly Visible: boolean;
  readonly Enabled: boolean;
  readonly Rect: { readonly Center: Place };
  readonly Style: { readonly Name: string } | undefined;
  readonly ToolTip: { readonly SanitizedValue: string } | undefined;
  FindChild(data: string, recursive: boolean): Widget | undefined;
  GetAllChildren(): LuaIterable<Widget>;
  IsParentOf(other: Widget, recursive: boolean): boolean;
}

export interface Label extends Widget {
  readonly Text: { readonly SanitizedValue: string } | undefined;
}

export interface ListBox extends Widget {
  readonly Content: Widget;
}

export interface Summary {
  readonly ContinueButton: Widget | undefined;
}

export interface Body extends Character {
  MerchantIdentifier: unknown;
  readonly IsRemotePlayer: boolean;
  readonly Position: Place;
  readonly Inventory: Hotbar;
}

/** @noSelf */
interface Hotbar {
  readonly visualSlots: { readonly InteractRect: { readonly Center: Place }; readonly Disabled: boolean }[];
  readonly SlotTypes: EnumValue[];
  GetItemAt(index: number): unknown;
}

export interface ChatMessage {
  readonly SenderName: string | undefined;
  readonly SenderClient: unknown;
  readonly Text: string;
  readonly TranslatedText: string;
}

interface Connection extends GameClient {
  readonly ConnectedClients: LuaIterable<Client & { readonly Character: Body | undefined }>;
  readonly CharacterInfo: { readonly PermanentlyDead: boolean } | undefined;
  readonly GameStarted: boolean;
  readonly chatMsgQueue: ChatMessage[];
}

interface Store {
  readonly Identifier: unknown;
  readonly Stock: readonly unknown[];
}

/** @noSelf */
interface Campaign {
  ShowCampaignUI: boolean;
  readonly Map: {
    readonly CurrentLocation: { readonly Stores: Record<string, Store> | undefined };
  };
  readonly SlideshowPlayer: { Finish(this: void): void; readonly Finished: boolean } | undefined;
  readonly CampaignUI:
    | {
        readonly HRManagerUI: { readonly crewList: ListBox };
        SelectTab(this: void, tab: EnumValue | undefined, npc: Body): void;
      }
    | undefined;
}

interface Session extends GameSession {
  readonly Campaign: Campaign | undefined;
}

/** @noSelf */
interface Program {
  readonly LoadingScreenOpen: boolean;
  SuppressDraw(): void;
  /** It parses a connect command as the command line's is parsed. */
  OnInvitedToSteamGame(command: string): void;
}

/** @noSelf */
interface GameMain {
  readonly Instance: Program;
  readonly Client: Connection | undefined;
  readonly GameSession: Session | undefined;
  readonly GameScreen: unknown;
  readonly NetLobbyScreen: unknown;
  QuitToMainMenu(save: boolean): void;
}

interface Gui extends GUIStatics {
  readonly MouseOn: Widget | undefined;
  readonly PauseMenuOpen: boolean;
  readonly updateList: Widget[];
  readonly messages: (GUIMessage & { readonly WorldSpace: boolean })[];
}

/** @noSelf */
interface PlayerInput {
  readonly GetKeyboardState: { GetPressedKeys(this: void): unknown[] };
  PrimaryMouseButtonHeld(): boolean;
  SecondaryMouseButtonHeld(): boolean;
  MidButtonHeld(): boolean;
  Mouse4ButtonHeld(): boolean;
}

/** @noSelf */
interface Settings {
  readonly currentConfig: { Language: unknown; KeyMap: Keys };
  SetCurrentConfig(config: Settings["currentConfig"]): void;
  SaveCurrentConfig(): void;
}

/** @noSelf */
interface Keys {
  WithBinding(input: EnumValue | undefined, binding: KeyOrMouse): Keys;
}

/** @noSelf */
interface Maker<From, Made = unknown> {
  __new(from: From): Made;
}

/** @noSelf */
interface DebugConsole {
  IsOpen: boolean;
  FindCommand(name: string): { Execute(this: void, words: string[]): void };
}

interface Types extends Omit<
  Statics,
  "Character" | "GameSession" | "GameSettings" | "GUI" | "DeathPrompt" | "GUIMessageBox" | "PlayerInput"
> {
  Character: { readonly Controlled: Body | undefined; readonly CharacterList: Body[] };
  CrewManager: { readonly IsCommandInterfaceOpen: boolean };
  DeathPrompt: {
    readonly createPromptCoroutine: unknown;
    readonly takeOverBotPanelFrame: Widget | undefined;
  };
  DebugConsole: DebugConsole;
  GameMain: GameMain;
  GameSession: { readonly TabMenuInstance: { readonly crewListArray: ListBox[] } | undefined };
  GameSettings: Settings;
  GUI: Gui;
  GUIMessageBox: { readonly MessageBoxes: Widget[] };
  Identifier: Maker<string>;
  KeyOrMouse: Maker<EnumValue | undefined, KeyOrMouse>;
  LanguageIdentifier: Maker<unknown>;
  PlayerInput: PlayerInput;
  Timing: { readonly Accumulator: number };
  Screen: { readonly Selected: unknown };
}

const known: Partial<Types> = {};

export function statics<Name extends keyof Types>(name: Name): Types[Name] {
  return (known[name] ??= staticsOf(name) as Types[Name]);
}

export function enumOf(type: string): Record<string, EnumValue | undefined> {
  return LuaUserData.CreateEnumTable(type);
}

export function openGame(): void {
  LuaUserData.RegisterType("Microsoft.Xna.Framework.Input.KeyboardState");
  for (const [type, field] of [
    ["CrewManager", "crewList"],
    ["DeathPrompt", "createPromptCoroutine"],
    ["DeathPrompt", "takeOverBotPanelFrame"],
    ["GameSettings", "currentConfig"],
    ["GUI", "messages"],
    ["GUI", "updateList"],
    ["HRManagerUI", "crewList"],
    ["Networking.GameClient", "chatMsgQueue"],
    ["TabMenu", "crewListArray"],
  ] as const)
    expose(type, "Field", field);
  expose("GameMain", "Method", "OnInvitedToSteamGame", ["System.String"]);
}
