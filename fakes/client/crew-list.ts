import type { RemoteBody } from "./remote-body";
import { inside, Place, rich, Widget } from "./widgets";

/** As `AddCharacterToCrewList` makes it. */
export class Row extends Widget {
  declare UserData: RemoteBody;
  readonly label = inside(inside(this, "GUILayoutGroup"), "GUITextBlock");

  constructor(list: Widget, body: RemoteBody) {
    super("GUIFrame", new Place(list.RectTransform));
    this.UserData = body;
    this.label.UserData = "name";
    this.showName();
  }

  /** `RenameCharacterProjSpecific` */
  showName(): void {
    this.label.Text = this.UserData.Name;
    this.ToolTip = rich(`${this.UserData.Name} (job)`);
  }
}

export class ListContent extends Widget {
  declare children: Row[];

  constructor() {
    super("GUIFrame", new Place(undefined));
  }
}
