import { SETTINGS } from "../core/settings";
import { staticsOf } from "../platform/api";
import type { Connection } from "./connection";
import type { KnownCrew } from "./known-crew";
import { gameText } from "./mod";
import type { ClientPlatform } from "./mod";
import { addSettingRow } from "./setting-row";
import type { Display } from "./setting-row";
import { childrenOf, messageBox, place } from "./widgets";

/** A change that the server refuses is answered only in chat. */
const SECONDS_BEFORE_TAKING_BACK = 2;

function isAdmin(): boolean {
  const { ManageSettings } = LuaUserData.CreateEnumTable("Barotrauma.Networking.ClientPermissions");
  return Game.Client.HasPermission(ManageSettings);
}

/** The settings, behind a button of the pause menu. It stores nothing: it sends commands, and shows the server's rules. */
export class SettingsPanel {
  private box: GUIMessageBox | undefined;
  private displays: Display[] = [];
  private readonly refreshSoon: (this: void) => void;

  constructor(
    private readonly platform: ClientPlatform,
    private readonly connection: Connection,
    private readonly crew: KnownCrew,
  ) {
    this.refreshSoon = platform.timer("panel", "refresh", SECONDS_BEFORE_TAKING_BACK, () => this.refresh());
  }

  install(): void {
    this.platform.patch({
      feature: "panel",
      type: "GUI",
      method: "TogglePauseMenu",
      overload: [],
      after: () => {
        const menu = staticsOf("GUI").PauseMenu;
        if (menu !== undefined && Game.IsMultiplayer && this.connection.isWelcome() && isAdmin())
          this.addButton(menu);
      },
    });
    this.platform.on("stop", "panel", () => this.close());
  }

  refresh(): void {
    if (this.box?.Closed !== false) return;
    SETTINGS.forEach(({ key }, index) => this.displays[index]?.(this.crew.settings[key]));
  }

  /** `TogglePauseMenu` has made its frame just high enough for its own buttons. */
  private addButton(menu: GUIComponent): void {
    const frame = childrenOf(menu)[1];
    const column = childrenOf(frame)[0] as GUILayoutGroup | undefined;
    if (frame === undefined || column === undefined) throw "the pause menu has no column of buttons";
    const button = staticsOf("GUIButton").__new(place(column, 1, 0.1), "CrewSwap");
    const { Width, Height } = frame.Rect;
    const more = ((button.Rect.Height + column.AbsoluteSpacing) * Height) / column.Rect.Height;
    frame.RectTransform.MinSize = Point.__new(Width, Math.ceil(Height + more));
    button.OnClicked = this.platform.guard("panel", "open", () => {
      staticsOf("GUI").TogglePauseMenu();
      this.open();
      return true;
    });
  }

  private open(): void {
    const { platform } = this;
    this.close();
    this.box = messageBox("", [gameText("Close")], Vector2.__new(0.6, 0.9));
    const list = staticsOf("GUIListBox").__new(place(this.box.Content, 1, 0.86));
    this.displays = SETTINGS.map((setting) =>
      addSettingRow(platform, list, setting, (value) => {
        this.connection.command(`${setting.key} ${value}`, setting.key);
        this.refreshSoon();
      }),
    );
    for (const button of this.box.Buttons)
      button.OnClicked = platform.guard("panel", "close", () => {
        this.close();
        return true;
      });
    this.refresh();
  }

  private close(): void {
    this.box?.Close();
    this.box = undefined;
    this.displays = [];
  }
}
