import { Clr, Enumerable, plain } from "../clr";
import type { RemoteBody } from "./remote-body";

export type Color = Clr & { readonly name: string };

export function color(name: string): Color {
  return plain("Microsoft.Xna.Framework.Color", { name });
}

export class Label extends Clr {
  readonly clr = ["Barotrauma.GUITextBlock", "Barotrauma.GUIComponent"];
  TextColor = color("job");
  readonly Font = plain("Barotrauma.GUIFont", {});
  readonly Rect = plain("Microsoft.Xna.Framework.Rectangle", { Width: 150 });

  constructor(public Text: { readonly Value: string }) {
    super();
  }
}

export class Row extends Clr {
  readonly clr = ["Barotrauma.GUIFrame", "Barotrauma.GUIComponent"];
  ToolTip: unknown = plain("Barotrauma.RichString", {});
  readonly label: Label;

  constructor(readonly UserData: RemoteBody) {
    super();
    this.label = new Label({ Value: UserData.Name });
  }

  FindChild(data: string, recursive: boolean): Label | undefined {
    return data === "name" && recursive ? this.label : undefined;
  }
}

export class ListContent extends Clr {
  readonly clr = ["Barotrauma.GUIFrame", "Barotrauma.GUIComponent"];
  rows: Row[] = [];

  get Children(): Enumerable {
    return new Enumerable(this.rows);
  }

  GetChildByUserData(data: unknown): Row | undefined {
    return this.rows.find(({ UserData }) => UserData === data);
  }
}
