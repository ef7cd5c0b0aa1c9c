import { Clr, Enumerable, localized, plain, remove } from "../clr";

type Handler = (this: void, widget: Widget) => unknown;

/** A `RectTransform`, which holds the tree of controls. It has no geometry. */
export class Place extends Clr {
  readonly clr = ["Barotrauma.RectTransform"];
  ScreenSpaceOffset: unknown;
  MinSize: unknown;
  widget!: Widget;

  constructor(private parent: Place | undefined) {
    super();
  }

  get Parent(): Place | undefined {
    return this.parent;
  }

  set Parent(parent: Place | undefined) {
    if (this.parent !== undefined) remove(this.parent.widget.children, this.widget);
    this.parent = parent;
    parent?.widget.children.push(this.widget);
  }
}

export function rich(text: string): Clr & { readonly NestedStr: { readonly Value: string } } {
  return plain("Barotrauma.RichString", { NestedStr: localized(text) });
}

export class Widget extends Clr {
  readonly clr: readonly string[];
  children: Widget[] = [];
  UserData: unknown;
  ToolTip: ReturnType<typeof rich> | undefined;
  CanBeFocused = true;
  Text: string | { readonly Value: string } = "";
  OnClicked: Handler | undefined;
  readonly AbsoluteSpacing = 10;
  readonly Font = plain("Barotrauma.GUIFont", {});
  readonly Rect = plain("Microsoft.Xna.Framework.Rectangle", { Width: 150, Height: 32 });

  constructor(
    type: string,
    readonly RectTransform: Place,
    readonly style = "",
  ) {
    super();
    this.clr = [`Barotrauma.${type}`, "Barotrauma.GUIComponent"];
    RectTransform.widget = this;
    RectTransform.Parent?.widget.children.push(this);
  }

  get Children(): Enumerable {
    return new Enumerable(this.children);
  }

  GetChildByUserData(data: unknown): Widget | undefined {
    return this.children.find(({ UserData }) => UserData === data);
  }

  FindChild(data: string, recursive: boolean): Widget | undefined {
    return (recursive ? this.descendants() : this.children).find(({ UserData }) => UserData === data);
  }

  descendants(): Widget[] {
    return this.children.flatMap((child) => [child, ...child.descendants()]);
  }

  text(): string {
    return typeof this.Text === "string" ? this.Text : this.Text.Value;
  }

  click(): void {
    this.raise(this.OnClicked);
  }

  protected raise(handler: Handler | undefined): void {
    handler?.(this);
  }
}

export function inside(parent: Widget | undefined, type: string, text = ""): Widget {
  return Object.assign(new Widget(type, new Place(parent?.RectTransform)), { Text: text });
}

export class TickBox extends Widget {
  Selected = false;
  OnSelected: Handler | undefined;

  SetSelected(selected: boolean, callOnSelected: boolean): void {
    if (selected === this.Selected) return;
    this.Selected = selected;
    if (callOnSelected) this.raise(this.OnSelected);
  }

  override click(): void {
    this.SetSelected(!this.Selected, true);
  }
}

export class NumberInput extends Widget {
  MinValueInt = -math.huge;
  MaxValueInt = math.huge;
  OnValueChanged: Handler | undefined;
  OnValueEntered: Handler | undefined;
  readonly TextBox = plain("Barotrauma.GUITextBox", { Selected: false });
  private value = 0;

  get IntValue(): number {
    return this.value;
  }

  /** It rewrites the text, which raises `OnValueChanged`. */
  set IntValue(value: number) {
    if (value === this.value) return;
    this.value = Math.max(this.MinValueInt, Math.min(value, this.MaxValueInt));
    this.raise(this.OnValueChanged);
  }

  type(digits: string): void {
    this.TextBox.Selected = true;
    for (const length of $range(1, digits.length)) this.IntValue = tonumber(digits.substring(0, length)) ?? 0;
  }

  pressEnter(): void {
    this.raise(this.OnValueEntered);
  }
}

export class MessageBox extends Widget {
  readonly Content = inside(this, "GUILayoutGroup");
  readonly Buttons: Widget[];
  Closed = false;

  constructor(text: string, buttons: readonly string[]) {
    super("GUIMessageBox", new Place(undefined));
    this.Text = text;
    this.Buttons = buttons.map((button) => inside(this.Content, "GUIButton", button));
  }

  Close(): void {
    this.Closed = true;
  }
}

/** The constructors of the game's controls. */
export function widgetStatics(boxes: MessageBox[]): Clr[] {
  const maker = (type: string, make: (this: void, type: string, where: Place, text: string) => Widget): Clr =>
    plain(`Barotrauma.${type}`, {
      __new(where: Place, text: string) {
        return make(type, where, text);
      },
    });
  const styled = (type: string, where: Place, style?: string): Widget => new Widget(type, where, style);
  const worded = (type: string, where: Place, Text: string): Widget =>
    Object.assign(styled(type, where), { Text });
  const font = plain("Barotrauma.GUIFont", {});
  return [
    ...["GUIFrame", "GUIImage", "GUILayoutGroup"].map((type) => maker(type, styled)),
    ...["GUITextBlock", "GUIButton"].map((type) => maker(type, worded)),
    maker("GUITickBox", (type, where, Text) => Object.assign(new TickBox(type, where), { Text })),
    maker("GUINumberInput", (type, where) => new NumberInput(type, where)),
    maker("GUIListBox", (type, where) => {
      const list = styled(type, where);
      return Object.assign(list, { Content: inside(list, "GUIFrame") });
    }),
    plain("Barotrauma.GUIStyle", { Font: font, SmallFont: font }),
    plain("Barotrauma.RectTransform", {
      __new(_: unknown, parent: Place) {
        return new Place(parent);
      },
    }),
    plain("Barotrauma.RichString", {
      Rich(text: string) {
        return rich(text);
      },
    }),
    plain("Barotrauma.GUIMessageBox", {
      __new(_: string, text: string, buttons: string[]) {
        const box = new MessageBox(text, buttons);
        boxes.push(box);
        return box;
      },
    }),
  ];
}
