import { enumOf } from "../clr";

export const Keys = enumOf(["None", "Z", "X", "F", "Home", "End"]);
export const MouseButton = enumOf(["None", "MouseButton4"]);
export const InputType = enumOf(["Use", "SelectNextCharacter", "SelectPreviousCharacter"]);
export const InfoFrameTab = enumOf(["Crew", "Talents"]);
export const Anchor = enumOf(["TopLeft", "BottomLeft", "CenterRight"]);
export const NumberType = enumOf(["Int"]);
