// The game's controls, as far as the mod builds any. The marks on the crew list need the most basic of them.

type Handler = (this: void, widget: never) => unknown;

/** @noSelf @clr Barotrauma.GUIComponent @feature styling */
interface GUIComponent {
  ToolTip: RichString | undefined;
  CanBeFocused: boolean;
  Color: Color;
  readonly Rect: Rectangle;
  readonly RectTransform: RectTransform;
  FindChild(data: string, recursive: boolean): GUIComponent | undefined;
}

/** @noSelf @clr Barotrauma.RectTransform @feature styling */
interface RectTransform {
  Parent: RectTransform | undefined;
  ScreenSpaceOffset: Point;
  /** @feature panel */
  MinSize: Point;
}

/** @noSelf @clr Barotrauma.RectTransform @static @feature styling */
interface RectTransformStatics {
  __new(size: Vector2, parent: RectTransform, anchor: EnumValue | undefined): RectTransform;
}

/** @noSelf @clr Microsoft.Xna.Framework.Rectangle @feature styling */
interface Rectangle {
  readonly Width: number;
  readonly Height: number;
}

type Vector2 = { readonly __vector: unique symbol };
/** @noSelf @clr Microsoft.Xna.Framework.Vector2 @static @feature styling */
interface Vector2Statics {
  __new(x: number, y: number): Vector2;
}
declare const Vector2: Vector2Statics;

type Point = { readonly __point: unique symbol };
/** @noSelf @clr Microsoft.Xna.Framework.Point @static @feature styling */
interface PointStatics {
  __new(x: number, y: number): Point;
}
declare const Point: PointStatics;

/** @noSelf @clr Barotrauma.RichString @feature styling */
interface RichString {
  /** With its markup. */
  readonly NestedStr: LocalizedString;
}

/** @noSelf @clr Barotrauma.RichString @static @feature styling */
interface RichStringStatics {
  Rich(text: string): RichString;
}

type GUIFont = { readonly __font: unique symbol };
/** @noSelf @clr Barotrauma.GUIStyle @static @feature styling */
interface GUIStyleStatics {
  readonly Font: GUIFont;
  readonly SmallFont: GUIFont;
}

/** @noSelf @clr Barotrauma.GUITextBlock @feature styling */
interface GUITextBlock extends GUIComponent {
  Text: LocalizedString | string;
  TextColor: Color;
  TextOffset: Vector2;
  readonly Font: GUIFont;
  /** @feature panel */
  Wrap: boolean;
}

/** @noSelf @clr Barotrauma.GUITextBlock @static @feature styling */
interface GUITextBlockStatics {
  __new(where: RectTransform, text: string, color: undefined, font: GUIFont): GUITextBlock;
}

/** @noSelf @clr Barotrauma.GUIFrame @feature styling */
interface GUIFrame extends GUIComponent {
  OutlineColor: Color;
  OutlineThickness: number;
}

/** @noSelf @clr Barotrauma.GUIFrame @static @feature styling */
interface GUIFrameStatics {
  __new(where: RectTransform, style: undefined): GUIFrame;
}

/** @noSelf @clr Barotrauma.GUIImage @static @feature styling */
interface GUIImageStatics {
  __new(where: RectTransform, style: string, scaleToFit: boolean): GUIComponent;
}

/** @noSelf @clr Barotrauma.GUIButton @feature offer */
interface GUIButton extends GUIComponent {
  OnClicked: Handler;
}

/** @noSelf @clr Barotrauma.GUIButton @static @feature panel */
interface GUIButtonStatics {
  __new(where: RectTransform, text: string): GUIButton;
}

/** @noSelf @clr Barotrauma.GUIMessageBox @feature offer */
interface GUIMessageBox extends GUIComponent {
  readonly Buttons: GUIButton[];
  /** @feature panel */
  readonly Content: GUIComponent;
  /** @feature panel */
  readonly Closed: boolean;
  Close(): void;
}

/** @noSelf @clr Barotrauma.GUIMessageBox @static @feature offer */
interface GUIMessageBoxStatics {
  __new(header: string, text: string, buttons: string[], size: Vector2 | undefined): GUIMessageBox;
}

/** @noSelf @clr Barotrauma.GUIListBox @static @feature panel */
interface GUIListBoxStatics {
  __new(where: RectTransform): GUIListBox;
}

/** @noSelf @clr Barotrauma.GUILayoutGroup @feature panel */
interface GUILayoutGroup extends GUIComponent {
  readonly AbsoluteSpacing: number;
}

/** @noSelf @clr Barotrauma.GUILayoutGroup @static @feature panel */
interface GUILayoutGroupStatics {
  __new(where: RectTransform): GUILayoutGroup;
}

/** @noSelf @clr Barotrauma.GUITickBox @feature panel */
interface GUITickBox {
  readonly Selected: boolean;
  OnSelected: Handler;
  SetSelected(selected: boolean, callOnSelected: boolean): void;
}

/** @noSelf @clr Barotrauma.GUITickBox @static @feature panel */
interface GUITickBoxStatics {
  __new(where: RectTransform, label: string): GUITickBox;
}

/** @noSelf @clr Barotrauma.GUITextBox @feature panel */
interface GUITextBox {
  readonly Selected: boolean;
}

/** @noSelf @clr Barotrauma.GUINumberInput @feature panel */
interface GUINumberInput {
  IntValue: number;
  MinValueInt: number;
  MaxValueInt: number;
  OnValueChanged: Handler;
  OnValueEntered: Handler;
  readonly TextBox: GUITextBox;
}

/** @noSelf @clr Barotrauma.GUINumberInput @static @feature panel */
interface GUINumberInputStatics {
  __new(where: RectTransform, type: EnumValue | undefined): GUINumberInput;
}

interface Statics {
  GUIButton: GUIButtonStatics;
  GUIFrame: GUIFrameStatics;
  GUIImage: GUIImageStatics;
  GUILayoutGroup: GUILayoutGroupStatics;
  GUIListBox: GUIListBoxStatics;
  GUIMessageBox: GUIMessageBoxStatics;
  GUINumberInput: GUINumberInputStatics;
  GUIStyle: GUIStyleStatics;
  GUITextBlock: GUITextBlockStatics;
  GUITickBox: GUITickBoxStatics;
  RectTransform: RectTransformStatics;
  RichString: RichStringStatics;
}
