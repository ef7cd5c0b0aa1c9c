import { collect, isA } from "../agent/reach";
import type { Control, ListName, ListRow, Target } from "../world/view";
import { enumOf, statics } from "./game";
import type { Label, ListBox, Widget } from "./game";

function has(value: unknown, member: string): boolean {
  return type(value) === "userdata" && LuaUserData.HasMember(value, member);
}

/** `over` is what takes the click, where that is not the thing aimed at. */
export function targetOf(widget: Widget, over = widget): Target {
  const { X, Y } = widget.Rect.Center;
  const { MouseOn } = statics("GUI");
  return {
    x: X,
    y: Y,
    hovered: MouseOn !== undefined && (MouseOn === over || over.IsParentOf(MouseOn, true)),
  };
}

export function textOf(widget: Widget): string {
  return has(widget, "WrappedText") && has(widget, "TextGetter")
    ? ((widget as Label).Text?.SanitizedValue ?? "")
    : "";
}

function textsIn(widgets: Widget[]): string[] {
  return widgets.map((widget) => (widget.Visible ? textOf(widget) : "")).filter((text) => text !== "");
}

/** Some of the game's data is of a type that Lua may not hold. */
function dataOf(widget: Widget): unknown {
  const [readable, data] = pcall(() => widget.UserData);
  return readable ? data : undefined;
}

/** The name of the character, player or item that a widget or one of its parents stands for. */
function subjectOf(widget: Widget | undefined): string {
  if (widget === undefined) return "";
  const data = dataOf(widget);
  if (typeof data === "string" && data.startsWith("crewswap.")) return data;
  const holder = data as Record<string, unknown>;
  const inner = ["CharacterInfo", "ItemPrefab"].find((member) => has(data, member));
  const subject = has(data, "Name") || inner === undefined ? data : holder[inner];
  if (!has(subject, "Name")) return subjectOf(widget.Parent);
  return tostring((subject as { Name: unknown }).Name);
}

export function texts(): string[] {
  return textsIn(statics("GUI").updateList);
}

export function panelTexts(): string[] {
  const box = statics("GUIMessageBox").MessageBoxes.pop();
  return box === undefined ? [] : collect(box.GetAllChildren()).map((widget) => textOf(widget));
}

export function controls(): Control[] {
  return statics("GUI")
    .updateList.filter((widget) =>
      ["OnClicked", "OnEnterPressed", "SetSelected"].some((each) => has(widget, each)),
    )
    .map((widget) => ({
      // A tick box takes no click to the right of its label.
      ...targetOf(
        has(widget, "SetSelected") ? (collect(widget.GetAllChildren())[1] ?? widget) : widget,
        widget,
      ),
      text: textsIn(collect(widget.GetAllChildren())).join(" "),
      style: string.lower(widget.Style?.Name ?? ""),
      toolTip: widget.ToolTip?.SanitizedValue ?? "",
      about: subjectOf(widget),
      enabled: widget.Enabled,
      ticked: has(widget, "SetSelected") && (widget as Widget & { Selected: boolean }).Selected,
      typable: has(widget, "OnTextChanged"),
    }));
}

export function openSummary(): Widget | undefined {
  return statics("GUIMessageBox").MessageBoxes.find((box) => has(dataOf(box), "ContinueButton"));
}

export function button(tag: string): Control | undefined {
  // A button's style may show its text in capitals, and a message box's "OK" is never translated.
  const wanted = [string.lower(statics("TextManager").Get(tag).Value), string.lower(tag)];
  return controls()
    .filter(({ text, enabled }) => enabled && text !== "" && wanted.includes(string.lower(text)))
    .pop();
}

function listsIn(frame: Widget | undefined): ListBox[] {
  const widgets = frame === undefined ? [] : collect(frame.GetAllChildren());
  return widgets.filter((widget) => isA(widget, "GUIListBox")) as ListBox[];
}

function listsOf(name: ListName): ListBox[] {
  const session = statics("GameMain").GameSession;
  if (name === "tab") return statics("GameSession").TabMenuInstance?.crewListArray ?? [];
  if (name === "summary") return listsIn(openSummary());
  if (name === "takeover") return listsIn(statics("DeathPrompt").takeOverBotPanelFrame);
  const crew = session?.Campaign?.CampaignUI?.HRManagerUI.crewList;
  return crew === undefined ? [] : [crew];
}

export function list(name: ListName): ListRow[] {
  return listsOf(name)
    .flatMap((box) => collect(box.Content.Children))
    .map((row) => ({
      ...targetOf(row),
      about: subjectOf(row),
      texts: textsIn(collect(row.GetAllChildren())),
    }))
    .filter(({ about }) => about !== "");
}

export function slot(): Target | undefined {
  const inventory = statics("Character").Controlled?.Inventory;
  const { Any } = enumOf("Barotrauma.InvSlotType");
  const index = inventory?.SlotTypes.findIndex(
    (kind, at) => kind === Any && inventory.GetItemAt(at) !== undefined,
  );
  const centre = inventory?.visualSlots[index ?? -1]?.InteractRect.Center;
  return centre === undefined ? undefined : { x: centre.X, y: centre.Y, hovered: true };
}
