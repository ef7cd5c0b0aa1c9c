import { literal, parseLiteral } from "./literal";
import { ask } from "./server-world";
import type { Control, News, Point, Requests, Target, View } from "./view";
import { AFTER_LOADING, demand, eventually, SOON } from "./waiting";

/** The game compares one frame's input with the last one's, and acts on a list's row a frame later. */
const FRAMES_OF_A_PRESS = 3;
export const MOUSE = { left: "1", middle: "2", right: "3", wheelUp: "4", wheelDown: "5", fourth: "8" };

/** One running game: its agent, its mouse and its keyboard. */
export class RealClient {
  constructor(readonly name: string) {}

  /** See tools/client/host.ts. */
  host(verb: string, ...words: string[]): string {
    return ask("client", this.name, verb, ...words);
  }

  /** Undefined if the agent does not take the request within that many seconds. */
  tryAsking<Name extends keyof Requests>(
    seconds: number,
    name: Name,
    ...values: Parameters<Requests[Name]>
  ): [ReturnType<Requests[Name]>] | undefined {
    return parseLiteral(this.host("ask", literal([name, ...values]), `${seconds}`)) as never;
  }

  ask<Name extends keyof Requests>(
    name: Name,
    ...values: Parameters<Requests[Name]>
  ): ReturnType<Requests[Name]> {
    return (this.tryAsking(AFTER_LOADING / 2, name, ...values) ??
      error(`no Lua runs in ${this.name}'s game`, 0))[0];
  }

  view(): View {
    return this.ask("view");
  }

  takeNews(): News[] {
    return parseLiteral(this.host("news")) as News[];
  }

  xdotool(...words: string[]): void {
    this.host("xdotool", ...words);
  }

  /** Each request takes a frame. */
  letFramesPass(frames: number): void {
    const last = this.ask("input").frame + frames;
    while (this.ask("input").frame < last);
  }

  /** Waits for the game to see it, however slowly that runs. */
  setHeld(held: boolean, ...command: string[]): void {
    this.xdotool(...command);
    eventually(() => {
      demand(this.ask("input").held === held, `${this.name}'s game did not notice: ${command.join(" ")}`);
    });
    this.letFramesPass(FRAMES_OF_A_PRESS);
  }

  /** `key` is an X keysym. */
  press(key: string): void {
    this.setHeld(true, "keydown", key);
    this.setHeld(false, "keyup", key);
  }

  /** About eight times a second, without waiting for the game. */
  tap(key: string, times: number): void {
    const words: string[] = [];
    for (const _ of $range(1, times))
      words.push("keydown", key, "sleep", "0.06", "keyup", key, "sleep", "0.06");
    this.xdotool(...words);
  }

  pressWithAlt(key: string): void {
    this.setHeld(true, "keydown", "Alt_L");
    for (const change of ["keydown", "keyup"]) {
      this.xdotool(change, key);
      this.letFramesPass(2 * FRAMES_OF_A_PRESS);
    }
    this.setHeld(false, "keyup", "Alt_L");
  }

  pressButton(button = MOUSE.left): void {
    this.setHeld(true, "mousedown", button);
    this.setHeld(false, "mouseup", button);
  }

  moveMouse({ x, y }: Point): void {
    this.xdotool("mousemove", literal(Math.floor(x)), literal(Math.floor(y)));
  }

  /** By one notch of the wheel. */
  scrollAt(point: Point, wheel: "wheelUp" | "wheelDown"): void {
    this.moveMouse(point);
    this.letFramesPass(FRAMES_OF_A_PRESS);
    this.xdotool("click", MOUSE[wheel]);
    this.letFramesPass(FRAMES_OF_A_PRESS);
  }

  /** Follows the target until nothing covers it: menus slide and fade in. */
  pointAt(what: string, find: () => Target | undefined): Point {
    let pointer: Point | undefined;
    return eventually(() => {
      const target = find() ?? error(`${this.name} sees no ${what}`, 0);
      if (target.hovered && pointer?.x === target.x && pointer.y === target.y) return target;
      pointer = target;
      this.moveMouse(target);
      return error(`on ${this.name}'s screen, something covers ${what}`, 0);
    });
  }

  click(what: string, find: () => Target | undefined): void {
    this.pointAt(what, find);
    this.pressButton();
  }

  /** Holds the left button down on the way, and leaves it so. */
  dragTo(from: Point, to: Point): void {
    this.setHeld(true, "mousedown", MOUSE.left);
    for (const part of [0.25, 0.5, 0.75, 1]) {
      this.moveMouse({ x: from.x + (to.x - from.x) * part, y: from.y + (to.y - from.y) * part });
      this.letFramesPass(FRAMES_OF_A_PRESS);
    }
  }

  drop(): void {
    this.setHeld(false, "mouseup", MOUSE.left);
  }

  /** The control that is drawn last of those that fit. */
  control(fits: (control: Control) => boolean): Control | undefined {
    return this.ask("controls")
      .filter((control) => control.enabled && fits(control))
      .pop();
  }

  clickButton(tag: string): void {
    this.click(`the button "${tag}"`, () => this.ask("button", tag));
  }

  /** Into the text box that has the keyboard. */
  type(text: string): void {
    this.xdotool("type", "--delay", "4", "--", text);
    eventually(() => {
      const { typing } = this.view();
      demand(typing === text, `${this.name} typed ${literal(text)}, and the box holds ${literal(typing)}`);
    });
  }

  awaitView(what: string, holds: (view: View) => boolean, seconds = SOON): View {
    return eventually(() => {
      const view = this.view();
      demand(holds(view), `${this.name} waited in vain for ${what}`);
      return view;
    }, seconds);
  }

  /** Returns the file. */
  screenshot(name: string): string {
    const drawn = this.tryAsking(2, "draw", true) !== undefined;
    // The first frames after a pause may lack the interface.
    while (drawn && this.ask("input").drawn < 4);
    const file = this.host("screenshot", `${name} ${this.name}`);
    if (drawn) this.ask("draw", false);
    return file;
  }
}
