import { staticsOf } from "../platform/api";

type Corner = "TopLeft" | "BottomLeft" | "CenterRight";

/** Lua cannot call `GetChild`: MoonSharp picks its generic overload. */
export function childrenOf(parent: GUIComponent | undefined): GUIComponent[] {
  const children: GUIComponent[] = [];
  if (parent !== undefined) for (const child of parent.Children) children.push(child);
  return children;
}

/** A place inside `parent`, in fractions of its size. */
export function place(
  parent: GUIComponent,
  width: number,
  height: number,
  corner: Corner = "TopLeft",
): RectTransform {
  const anchor = LuaUserData.CreateEnumTable("Barotrauma.Anchor")[corner];
  return staticsOf("RectTransform").__new(Vector2.__new(width, height), parent.RectTransform, anchor);
}

/** Not for a child of a layout group, whose `Recalculate` undoes it. */
export function shift(widget: GUIComponent, right: number, down: number): void {
  widget.RectTransform.ScreenSpaceOffset = Point.__new(Math.floor(right), Math.floor(down));
}

/** With a height of 0 it is as high as its text. */
export function label(where: RectTransform, text: string, size: "Font" | "SmallFont"): GUITextBlock {
  const block = staticsOf("GUITextBlock").__new(where, text, undefined, staticsOf("GUIStyle")[size]);
  block.CanBeFocused = false;
  return block;
}

/** `GameMain.Update` closes a box of this kind at Escape. */
export function messageBox(text: string, buttons: string[], size?: Vector2): GUIMessageBox {
  const box = staticsOf("GUIMessageBox").__new("CrewSwap", text, buttons, size);
  box.UserData = "verificationprompt";
  return box;
}
