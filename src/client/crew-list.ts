import { withoutMarkup } from "../core/text";
import { staticsOf } from "../platform/api";
import { argument } from "../platform/platform";
import { NOBODY } from "../protocol/messages";
import type { Row } from "../protocol/messages";
import type { Asking } from "./asking";
import { text } from "./mod";
import type { ClientPlatform } from "./mod";
import { nameOfPlayer } from "./known-crew";
import type { KnownCrew } from "./known-crew";

/** It counts twice: `GUITextBlock.Draw` multiplies the colour by its alpha once more. */
const DIMMED = 0.7;

interface Look {
  readonly color: Color;
  readonly toolTip: GUIComponent["ToolTip"];
}

function rowsOfList(): GUIComponent[] {
  const rows: GUIComponent[] = [];
  const content = Game.GameSession?.CrewManager.crewList.Content;
  if (content !== undefined) for (const row of content.Children) rows.push(row);
  return rows;
}

/** In the order in which this player has dragged them. */
export function bodiesInList(): Character[] {
  return rowsOfList().map((row) => row.UserData as Character);
}

/** The game's crew list: its clicks, and how its rows look. */
export class CrewList {
  /** How the game drew each row. */
  private looks = new LuaMap<number, Look>();

  constructor(
    private readonly platform: ClientPlatform,
    private readonly crew: KnownCrew,
  ) {}

  install(asking: Asking, onRow: () => void): void {
    // The game calls this for a press that is released without the row having been dragged anywhere.
    this.platform.patch({
      feature: "clicks",
      type: "CrewManager",
      method: "CharacterClicked",
      after: (_, call) => {
        const body = argument(call, "selection") as Character | undefined;
        if (body !== undefined) asking.ask(body);
      },
    });
    this.platform.patch({
      feature: "styling",
      type: "CrewManager",
      method: "AddCharacterToCrewList",
      after: (_, call) => {
        const row = call.ReturnValue as GUIComponent | undefined;
        if (row === undefined) return;
        this.looks.delete((row.UserData as Character).ID);
        this.style(row);
        onRow();
      },
    });
    // A reload would otherwise take these looks for the game's own.
    this.platform.on("stop", "styling", () => {
      this.crew.rows = new LuaMap();
      this.styleAll();
    });
  }

  private works(): boolean {
    return this.platform.health.off.styling !== true && this.platform.health.off["crew-list"] !== true;
  }

  styleAll(): void {
    if (!this.works()) return;
    const known = this.looks;
    this.looks = new LuaMap();
    for (const row of rowsOfList()) {
      const id = (row.UserData as Character).ID;
      const look = known.get(id);
      if (look !== undefined) this.looks.set(id, look);
      this.style(row);
    }
  }

  styleSome(rows: readonly Row[]): void {
    const content = this.works() ? Game.GameSession?.CrewManager.crewList.Content : undefined;
    if (content === undefined) return;
    for (const { body } of rows) {
      const entity = staticsOf("Entity").FindEntityByID(body);
      const row = entity === undefined ? undefined : content.GetChildByUserData(entity);
      if (row !== undefined) this.style(row);
    }
  }

  private style(row: GUIComponent): void {
    const { crew } = this;
    const body = row.UserData as Character;
    const told = crew.active ? crew.rows.get(body.ID) : undefined;
    const known = this.looks.get(body.ID);
    const label =
      told === undefined && known === undefined
        ? undefined
        : (row.FindChild("name", true) as GUITextBlock | undefined);
    if (label === undefined || !this.works()) return;
    const look = known ?? { color: label.TextColor, toolTip: row.ToolTip };
    this.looks.set(body.ID, look);

    const name = body.Name;
    const driver =
      told === undefined || told.driver === NOBODY || crew.isMine(told)
        ? undefined
        : (nameOfPlayer(told.driver) ?? "");
    const borrower = driver === "" || driver === name ? undefined : driver;
    let caption = borrower === undefined ? name : `${borrower}: ${name}`;
    if (told?.home === true && told.holder === crew.me) caption = `* ${caption}`;
    label.Text = ToolBox.LimitString(withoutMarkup(caption), label.Font, label.Rect.Width);
    if (driver !== undefined) label.TextColor = Color.Gray;
    else if (told === undefined || crew.isMine(told) || crew.refusal(body) === undefined)
      label.TextColor = look.color;
    else label.TextColor = Color.Lerp(Color.Transparent, look.color, DIMMED);
    row.ToolTip =
      borrower === undefined
        ? look.toolTip
        : `${withoutMarkup(name)}: ${text("list.driven", { player: borrower })}`;
  }
}
