// What tests/client-agent reports of a real client. A body goes by its entity id, with 0 for none.

export interface Point {
  readonly x: number;
  readonly y: number;
}

/** Something that the mouse can be put on. */
export interface Target extends Point {
  /** Whether a click now would land on it. */
  readonly hovered: boolean;
}

export interface BodyView {
  readonly id: number;
  readonly dead: boolean;
  /** Whether this client takes it to be another player's. */
  readonly remote: boolean;
  /** How far along the submarine it stands. */
  readonly x: number;
}

export interface RowView extends Target {
  readonly body: number;
  /** The other team's rows are there, and hidden. */
  readonly shown: boolean;
  readonly text: string;
  /** What the client half adds: the text under the name, an icon, and a frame round the row. */
  readonly caption: string;
  readonly badge: "none" | "star" | "eye" | "lock";
  readonly framed: boolean;
  readonly toolTip: string;
}

export interface View {
  readonly screen: "menu" | "lobby" | "loading" | "round";
  /** Whether the camera is on one of the game's own journeys, during which the player controls nobody. */
  readonly panning: boolean;
  readonly controlled: number;
  readonly bodies: BodyView[];
  /** The body of each connected player, by name. */
  readonly players: Record<string, number | undefined>;
  /** The crew list, from the top. */
  readonly rows: RowView[];
  /** The messages at the top of the screen. Only the first shows, and the rest wait for it. */
  readonly messages: string[];
  /** Whether the death screen is open, or about to open. */
  readonly deathPrompt: boolean;
  /** Whether this client takes its player's own character to be dead for good. */
  readonly deadForGood: boolean;
  readonly commandWheel: boolean;
  readonly dragging: boolean;
  readonly conversing: boolean;
  /** The button that closes the round summary. */
  readonly summaryButton: Target | undefined;
  /** The HR menu or the store. */
  readonly counterOpen: boolean;
  readonly tabMenuOpen: boolean;
  readonly pauseMenuOpen: boolean;
  /** What is in the text box that has the keyboard. */
  readonly typing: string | undefined;
  /** How many chat messages the server has yet to acknowledge. */
  readonly unsent: number;
}

/** A button, tick box or text box that is on the screen. */
export interface Control extends Target {
  readonly text: string;
  /** The name of its GUI style, in lower case. */
  readonly style: string;
  readonly toolTip: string;
  /** The name of the character, item or setting whose row it is in. */
  readonly about: string;
  readonly enabled: boolean;
  readonly ticked: boolean;
  readonly typable: boolean;
}

export type ListName = "hr" | "tab" | "summary" | "takeover";

export interface ListRow extends Target {
  readonly about: string;
  readonly texts: string[];
}

export interface Input {
  readonly frame: number;
  /** How many frames have been drawn in full since drawing was turned on. */
  readonly drawn: number;
  /** Whether any key or mouse button is down. */
  readonly held: boolean;
}

/** What this client believes of a body. */
export interface Traits {
  readonly traitor: boolean;
  readonly orders: string[];
  readonly hasMarkedItem: boolean;
}

/** A line that has appeared on the client. */
export interface News {
  readonly where: "chat" | "console" | "error";
  readonly sender?: string;
  readonly text: string;
}

/** A key's event, or a change of the row that is framed or of the body that is controlled. */
export interface Lap {
  readonly what: "key" | "framed" | "controlled";
  readonly body: number;
  readonly frame: number;
  readonly seconds: number;
}

export interface Reading {
  /** From the game into the mod's Lua. */
  readonly calls: number;
  readonly frames: number;
  readonly laps: Lap[];
}

/** What the agent can be asked. Whatever a player could do with the mouse or keyboard is done with those. */
export interface Requests {
  view(): View;
  input(): Input;
  controls(): Control[];
  /** The topmost enabled button that bears the game's text of this tag. */
  button(tag: string): Control | undefined;
  /** Every text of the interface that is on the screen. */
  texts(): string[];
  /** Every text of the topmost message box, also those that are scrolled out of sight. */
  panelTexts(): string[];
  startMeter(): void;
  stopMeter(): Reading;
  list(name: ListName): ListRow[];
  /** The first slot of the hotbar that holds an item. */
  slot(): Target | undefined;
  /** The game's text for a tag, in the player's language. */
  translate(tag: string): string;
  traits(body: number): Traits;
  /** As dragging that body's marked item to the hotbar does. */
  pickPocket(body: number): void;
  /** Nothing is drawn unless this is on. */
  draw(on: boolean): void;
  /** As talking to the outpost's staff does. */
  openCounter(counter: "Crew" | "Store"): void;
  /** As the settings menu's Apply button does. */
  setLanguage(language: string): void;
  bindNextCharacter(to: "Z" | "MouseButton4"): void;
  reloadLua(): void;
  /** To the main menu, with Lua started again there. */
  quit(): void;
  connect(port: number): void;
}
