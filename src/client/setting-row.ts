import type { Setting, SettingValue } from "../core/settings";
import { staticsOf } from "../platform/api";
import { text } from "./mod";
import type { ClientPlatform } from "./mod";
import { label, place } from "./widgets";

/** Of the row's width. */
const WORDS = 0.7;
const CONTROL = 0.28;
/** Of the list's height. */
const ROW_HEIGHT = 0.14;

/** Makes a control show a value. */
export type Display = (this: void, value: SettingValue) => void;
type Choose = (this: void, value: SettingValue) => void;

function secondsBox(platform: ClientPlatform, cell: GUIComponent, most: number, choose: Choose): Display {
  const whole = LuaUserData.CreateEnumTable("Barotrauma.NumberType").Int;
  const input = staticsOf("GUINumberInput").__new(place(cell, 1, 0.6, "CenterRight"), whole);
  let shown: SettingValue | undefined;
  input.MinValueInt = 0;
  input.MaxValueInt = most;
  const entered = platform.guard("panel", "number", () => {
    if (input.IntValue !== shown) choose((shown = input.IntValue));
  });
  input.OnValueEntered = entered;
  // The plus and minus buttons raise only this, and so does each digit that is typed.
  input.OnValueChanged = platform.guard("panel", "step", () => {
    if (!input.TextBox.Selected) entered(undefined);
  });
  return (value) => {
    if (input.TextBox.Selected && value === shown) return;
    shown = value;
    input.IntValue = value as number;
  };
}

/** One box for a setting that is on or off, and otherwise one for each word. */
function tickBoxes(
  platform: ClientPlatform,
  cell: GUIComponent,
  words: readonly string[],
  choose: Choose,
): Display {
  const isSwitch = words.includes("on");
  const choices = isSwitch ? ["on"] : words;
  const column = staticsOf("GUILayoutGroup").__new(place(cell, 1, 0.45 * choices.length, "CenterRight"));
  const boxes = choices.map((word) => {
    const box = staticsOf("GUITickBox").__new(place(column, 1, 1 / choices.length), isSwitch ? "" : word);
    box.OnSelected = platform.guard("panel", "tick", () => {
      const value = (isSwitch && !box.Selected ? "off" : word) as SettingValue;
      display(value);
      choose(value);
      return true;
    });
    return box;
  });
  const display: Display = (value) =>
    boxes.forEach((box, index) => box.SetSelected(choices[index] === value, false));
  return display;
}

/** Adds a setting's name, description and control to the list. */
export function addSettingRow(
  platform: ClientPlatform,
  list: GUIListBox,
  { key, allows }: Setting,
  choose: Choose,
): Display {
  const row = staticsOf("GUIFrame").__new(place(list.Content, 1, ROW_HEIGHT), undefined);
  row.UserData = `crewswap.${key}`;
  label(place(row, WORDS, 0.6), text(`setting.name.${key}`, {}), "Font");
  const about = label(place(row, WORDS, 0.6, "BottomLeft"), "", "SmallFont");
  about.Wrap = true;
  about.Text = text(`setting.about.${key}`, {});
  const cell = staticsOf("GUIFrame").__new(place(row, CONTROL, 1, "CenterRight"), undefined);
  return typeof allows === "number"
    ? secondsBox(platform, cell, allows, choose)
    : tickBoxes(platform, cell, allows, choose);
}
