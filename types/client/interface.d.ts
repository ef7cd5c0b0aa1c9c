/** @noSelf @clr Barotrauma.CrewManager */
interface CrewManager {
  /** @hiddenField @feature crew-list */
  readonly crewList: GUIListBox;
  /** @feature tidying */
  DisableCommandUI(): void;
  /** @feature tidying */
  ResetCrewListOpenState(): void;
  /** @feature tidying */
  AutoHideCrewList(): void;
  /** @feature hiring */
  GetCharacterInfos(includeBench: boolean): LuaIterable<CharacterInfo>;
}

/** @noSelf @clr Barotrauma.HRManagerUI @feature hiring */
interface HRManagerUI {
  /** @hiddenField */
  readonly crewList: GUIListBox;
  CreateCharacterFrame(info: CharacterInfo, list: GUIListBox): void;
}

/** @noSelf @clr Barotrauma.GUIListBox @feature crew-list */
interface GUIListBox {
  readonly Content: GUIComponent;
}

/** @noSelf @clr Barotrauma.GUIComponent @feature crew-list */
interface GUIComponent {
  readonly Children: LuaIterable<GUIComponent>;
  UserData: unknown;
  GetChildByUserData(data: unknown): GUIComponent | undefined;
}

type Color = { readonly __color: unique symbol };
/** @noSelf @clr Microsoft.Xna.Framework.Color @static */
interface ColorStatics {
  readonly White: Color;
}
declare const Color: ColorStatics;

/** @noSelf @global ToolBox @feature styling */
interface ToolBoxStatics {
  LimitString(text: string, font: GUIFont, width: number): LocalizedString;
}
declare const ToolBox: ToolBoxStatics;

/** @noSelf @clr Barotrauma.GUI @static */
interface GUIStatics {
  /** @feature hotkeys */
  readonly KeyboardDispatcher: KeyboardDispatcher;
  /** @feature hotkeys */
  readonly InputBlockingMenuOpen: boolean;
  /** @hiddenField @feature notices */
  readonly messages: GUIMessage[];
  AddMessage(text: string, color: Color): void;
  /** @feature panel */
  readonly PauseMenu: GUIComponent | undefined;
  /** @feature panel */
  TogglePauseMenu(): void;
}

/** @noSelf @clr Barotrauma.GUIMessage @feature notices */
interface GUIMessage {
  readonly Text: string;
  Timer: number;
}

/** @noSelf @clr Barotrauma.ChatBox @static @feature tidying */
interface ChatBoxStatics {
  ResetChatBoxOpenState(): void;
  AutoHideChatBox(): void;
}

/** @noSelf @clr Barotrauma.HintManager @static @feature tidying */
interface HintManagerStatics {
  OnChangeCharacter(): void;
}

/** @noSelf @clr Barotrauma.TabMenu @feature tidying */
interface TabMenu {
  SelectInfoFrameTab(tab: EnumValue): void;
}

/** @noSelf @clr Barotrauma.TabMenu @static @feature tidying */
interface TabMenuStatics {
  readonly SelectedTab: EnumValue;
}

/** @noSelf @clr Barotrauma.DeathPrompt @feature tidying */
interface DeathPrompt {
  Close(): void;
}

/** @noSelf @clr Barotrauma.DeathPrompt @static @feature tidying */
interface DeathPromptStatics {
  Create(delay: number): void;
  CloseBotPanel(): void;
  /** @hiddenField */
  readonly createPromptCoroutine: CoroutineHandle | undefined;
}

/** @noSelf @clr Barotrauma.CoroutineHandle @feature tidying */
interface CoroutineHandle {
  AbortRequested: boolean;
}
