import { staticsOf } from "../platform/api";
import type { Marks } from "./marks";
import { label, place, shift } from "./widgets";

const BADGE_STYLES = { home: "GUIStarIconBright", driven: "SpectateIcon", locked: "LockIcon" };
/** In heights of the row. */
const NAME_RISE = 0.2;
const CAPTION_DROP = 0.22;
const BADGE_SIZE = 0.5;
const FRAME_PIXELS = 2;

/** One of the game's rows. Its name, colours and buttons stay as `AddCharacterToCrewList` made them. */
export class MarkedRow {
  private readonly name: GUITextBlock;
  private readonly ownToolTip: RichString | undefined;
  private shown: Marks | undefined;
  private parts: GUIComponent[] = [];

  constructor(private readonly row: GUIComponent) {
    this.name = row.FindChild("name", true) as GUITextBlock;
    this.ownToolTip = row.ToolTip;
  }

  show(marks: Marks, toolTip: readonly string[]): void {
    const { row, shown } = this;
    const lines = [this.ownToolTip?.NestedStr.Value ?? "", ...toolTip];
    row.ToolTip = staticsOf("RichString").Rich(lines.filter((line) => line !== "").join("\n"));
    if (shown?.caption === marks.caption && shown.badge === marks.badge && shown.framed === marks.framed)
      return;
    this.removeParts();
    this.shown = marks;
    if (marks.framed) this.addFrame();
    if (marks.caption !== "") this.addCaption(marks.caption);
    if (marks.badge !== undefined) this.addBadge(marks.badge);
  }

  /** As the game made it. */
  clear(): void {
    this.removeParts();
    this.row.ToolTip = this.ownToolTip;
  }

  private add(role: string, part: GUIComponent): GUIComponent {
    part.CanBeFocused = false;
    part.UserData = `crewswap.${role}`;
    this.parts.push(part);
    return part;
  }

  private addFrame(): void {
    const frame = staticsOf("GUIFrame").__new(place(this.row, 1, 1), undefined);
    frame.OutlineColor = Color.White;
    frame.OutlineThickness = FRAME_PIXELS;
    this.add("frame", frame);
  }

  private addCaption(text: string): void {
    const { Width, Height } = this.name.Rect;
    const caption = label(place(this.name, 1, 1), "", "SmallFont");
    caption.Text = ToolBox.LimitString(text, caption.Font, Width);
    caption.TextColor = Color.White;
    this.name.TextOffset = Vector2.__new(0, -Math.floor(NAME_RISE * Height));
    shift(this.add("caption", caption), 0, CAPTION_DROP * Height);
  }

  /** Left of the caption, where it lies on a corner of the job's icon. */
  private addBadge(badge: keyof typeof BADGE_STYLES): void {
    const { Width, Height } = this.name.Rect;
    const where = place(this.name, (BADGE_SIZE * Height) / Width, BADGE_SIZE, "BottomLeft");
    const image = staticsOf("GUIImage").__new(where, BADGE_STYLES[badge], true);
    // The style of this one gives no colour, which makes it transparent.
    if (badge === "driven") image.Color = Color.White;
    shift(this.add("badge", image), -0.8 * BADGE_SIZE * Height, 0);
  }

  private removeParts(): void {
    for (const part of this.parts) part.RectTransform.Parent = undefined;
    this.parts = [];
    this.shown = undefined;
    this.name.TextOffset = Vector2.__new(0, 0);
  }
}
