import { MOD_FOLDER, readReal } from "../../fakes/disk";
import { parseXml } from "../../fakes/xml";
import { textFileOf } from "../../src/core/languages";
import { same } from "../expect";
import type { Play } from "./play";
import { MOUSE } from "./real-client";
import type { RealGuest } from "./real-guest";
import type { ListName, ListRow, RowView, View } from "./view";
import { demand, eventually } from "./waiting";

const STRIDE = 60;

/** A player of a `Play` who has a real client, told in the play's names. The ledger checks each of their steps. */
export class RealPlayer {
  readonly name: string;

  constructor(
    private readonly play: Play,
    readonly client: RealGuest,
  ) {
    this.name = client.name;
  }

  /** Lets the server and both clients take in what was done with `client`, and checks that they agree. */
  settle(): void {
    this.play.wait(0);
  }

  // What they do.

  pointAtRow(label: string): RowView {
    this.client.pointAt(`the row of ${label}`, () => this.findRow(label));
    return this.row(label);
  }

  clickRow(label: string): void {
    this.pointAtRow(label);
    this.client.pressButton();
    this.settle();
  }

  orderByWheel(label: string): void {
    const { client } = this;
    client.click(`${label}'s order button`, () =>
      client.control(({ style, about }) => style === "crewlistcommandbutton" && about === label),
    );
    same(this.view().commandWheel, true);
    // The first choice of each ring, down to an order.
    for (const _ of $range(1, 4)) if (this.view().commandWheel) client.press("1");
  }

  /** `key` is an X keysym. */
  press(key: string): void {
    this.client.press(key);
    this.settle();
  }

  pressMouse(button: keyof typeof MOUSE): void {
    this.client.pressButton(MOUSE[button]);
    this.settle();
  }

  /** By the tag of its text. */
  clickButton(tag: string): void {
    this.client.clickButton(tag);
    this.settle();
  }

  /** Takes the body in the way that their game offers, or fails the scenario. */
  take(label: string): void {
    if (this.client.hasClientHalf) this.clickRow(label);
    else this.play.say(this.name, `!swap ${this.play.body(label).name}`);
    this.awaitDriving(label);
  }

  awaitDriving(label: string): void {
    eventually(() => {
      const driven = this.play.driving(this.name);
      if (driven !== label) this.settle();
      demand(driven === label, `${this.name} drives ${driven}, not ${label}`);
    });
  }

  /** The death screen's buttons come some seconds after the screen. */
  awaitDeathPrompt(): void {
    this.client.awaitView("the death screen", ({ deathPrompt }) => deathPrompt);
    this.client.pointAt("the death screen's first button", () =>
      this.client.ask("button", "respawnquestionpromptwait"),
    );
  }

  /** Whether `onlooker` sees their body walk, within two seconds of a key, one way or else the other. */
  canWalk(onlooker: RealPlayer): boolean {
    const id = this.view().controlled;
    const position = (): number => onlooker.view().bodies.find((body) => body.id === id)?.x ?? 0;
    return ["d", "a"].some((key) => {
      const start = position();
      const hasWalked = (): boolean => (position() - start) * (key === "d" ? 1 : -1) > STRIDE;
      this.client.setHeld(true, "keydown", key);
      const last = this.client.ask("input").frame + 120;
      while (!hasWalked() && this.client.ask("input").frame < last);
      this.client.setHeld(false, "keyup", key);
      this.settle();
      return hasWalked();
    });
  }

  openTab(tab: "crew" | "talents"): void {
    const { client } = this;
    if (!this.view().tabMenuOpen) client.press("Tab");
    client.click(`the ${tab} tab`, () =>
      client.control(({ style }) => style === `infoframetabbutton.${tab}`),
    );
  }

  /** Closes whatever they have open, but for the death screen. */
  closeMenus(): void {
    eventually(() => {
      const { counterOpen, tabMenuOpen, pauseMenuOpen, commandWheel, typing } = this.view();
      if (!counterOpen && !tabMenuOpen && !pauseMenuOpen && !commandWheel && typing === undefined) return;
      this.client.press("Escape");
      error(`${this.name}'s menus do not close`, 0);
    });
  }

  /** With `--screenshots`, keeps a picture of their screen. */
  screenshot(name: string): void {
    if (os.getenv("CREWSWAP_SCREENSHOTS") !== undefined) this.client.screenshot(name);
  }

  // What they see.

  view(): View {
    return this.client.view();
  }

  /** The entity id of a living body, or else of a corpse. */
  idOf(label: string): number {
    const { bodies, entities } = this.play.sight;
    const mark = this.play.mark(label);
    const living = bodies.findIndex((body) => body.mark === mark && body.state !== "dead");
    return (entities[living] ?? entities.find(([each]) => each === mark))?.[1] ?? 0;
  }

  private findRow(label: string): RowView | undefined {
    return this.view().rows.find(({ body, shown }) => shown && body === this.idOf(label));
  }

  row(label: string): RowView {
    return this.findRow(label) ?? error(`${this.name}'s crew list lacks ${label}`, 2);
  }

  /** The labels in their crew list, from the top. */
  crewList(): string[] {
    const { entities } = this.play.sight;
    return this.view()
      .rows.filter(({ shown }) => shown)
      .map(({ body }) => this.play.label(entities.find(([, id]) => id === body)?.[0] ?? 0));
  }

  /** The rows that the next key goes through, beginning after the player's home and ending with it. */
  tour(): string[] {
    const rows = this.crewList().filter((label) => ["none", "star"].includes(this.row(label).badge));
    const after = rows.indexOf(this.name) + 1;
    return [...rows.slice(after), ...rows.slice(0, after)];
  }

  /** The rows of the crew list that have the button for blaming a traitor. */
  rowsWithBlameButton(): string[] {
    const blame = this.text("traitor.blamebutton");
    return this.client
      .ask("controls")
      .filter(({ toolTip }) => toolTip.startsWith(blame))
      .map(({ about }) => about);
  }

  list(name: ListName): ListRow[] {
    return this.client.ask("list", name);
  }

  /** Who is in that list, in the order of the alphabet. */
  namesIn(name: ListName): string[] {
    return this.list(name)
      .map(({ about }) => about)
      .sort();
  }

  /** The messages at the top of their screen, the one that shows first. */
  messages(): string {
    return this.view().messages.join("\n");
  }

  /** Every text of their menus and HUD. */
  texts(): string {
    return this.client.ask("texts").join("\n");
  }

  /** The game's own text for a tag, in their language. */
  text(tag: string): string {
    return this.client.ask("translate", tag);
  }

  /** One of the mod's texts. */
  modText(key: string, language = this.client.language): string {
    const pack = parseXml(readReal(`${MOD_FOLDER}/Texts/${textFileOf(language)}`));
    return pack.Element(`crewswap.${key}`)?.Value ?? error(`the mod has no text ${key}`);
  }

  /** Waits for it in the chat or at the top of the screen, where a client half answers by itself. */
  awaitTold(part: string): void {
    let told = "";
    eventually(() => {
      told = `${told}${this.play.heard(this.name)}\n`;
      const all = told + this.messages();
      if (!all.includes(part)) this.settle();
      demand(all.includes(part), `${this.name} was not told "${part}", but: ${all.split("\n").join(" ")}`);
    });
  }

  /** Waits for it in their console, and returns what has appeared there since it was last read. */
  awaitInConsole(part: string): string {
    let lines = "";
    return eventually(() => {
      this.settle();
      lines = `${lines}${this.read("console")}\n`;
      demand(lines.includes(part), `${this.name}'s console lacks "${part}"`);
      return lines;
    });
  }

  /** The lines that have appeared there since this was last asked. */
  read(where: "chat" | "console"): string {
    const { client } = this;
    const isWanted = (place: string): boolean => (place === "chat") === (where === "chat");
    const lines = client.news.filter((news) => isWanted(news.where)).map(({ text }) => text);
    client.news = client.news.filter((news) => !isWanted(news.where));
    return lines.join("\n");
  }
}
