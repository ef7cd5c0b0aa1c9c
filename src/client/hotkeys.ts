import { cycle } from "../core/rules";
import { staticsOf } from "../platform/api";
import { argument } from "../platform/platform";
import type { Asking } from "./asking";
import { bodiesInList } from "./crew-list";
import type { Journey } from "./journey";
import { text } from "./mod";
import type { ClientPlatform } from "./mod";
import type { Notices } from "./notices";
import type { KnownCrew } from "./known-crew";

type Wish = "next" | "previous" | "home" | "back";

export interface Hotkey {
  readonly wish: Wish;
  readonly binding: KeyOrMouse;
  readonly key: EnumValue;
  readonly isMouse: boolean;
}

/** The overlays of graphics drivers take Alt+Z before the game sees it, so these do the same as Alt and a key. */
const SPARE_KEYS = [
  ["Home", "home"],
  ["End", "back"],
] as const;

export function readHotkeys(): Hotkey[] {
  const inputs = LuaUserData.CreateEnumTable("Barotrauma.InputType");
  const keys = LuaUserData.CreateEnumTable("Microsoft.Xna.Framework.Input.Keys");
  const noButton = LuaUserData.CreateEnumTable("Barotrauma.MouseButton").None;
  const [hotkeys, bound]: [Hotkey[], EnumValue[]] = [[], []];
  for (const [input, binding] of staticsOf("GameSettings").currentConfig.KeyMap.Bindings) {
    bound.push(binding.Key);
    if (input !== inputs.SelectNextCharacter && input !== inputs.SelectPreviousCharacter) continue;
    const wish = input === inputs.SelectNextCharacter ? "next" : "previous";
    hotkeys.push({ wish, binding, key: binding.Key, isMouse: binding.MouseButton !== noButton });
  }
  for (const [name, wish] of SPARE_KEYS) {
    const key = keys[name];
    if (key !== undefined && !bound.includes(key))
      hotkeys.push({ wish, binding: staticsOf("KeyOrMouse").__new(key), key, isMouse: false });
  }
  return hotkeys;
}

function hintOf(hotkeys: readonly Hotkey[]): string {
  const namesOf = (wishes: readonly Wish[]): string =>
    hotkeys.flatMap(({ wish, binding }) => (wishes.includes(wish) ? [binding.Name.Value] : [])).join(" / ");
  const names = { next: namesOf(["next", "home"]), previous: namesOf(["previous", "back"]) };
  return hotkeys.length === 0 ? "" : text("row.keys", names);
}

/** The game's next and previous character keys, which it reads only in singleplayer. With Alt they go home and back. */
export class Hotkeys {
  private heard: Hotkey[] = [];
  private polled: Hotkey[] = [];
  private readonly pollNextFrame: (this: void) => void;

  constructor(
    private readonly platform: ClientPlatform,
    private readonly crew: KnownCrew,
    private readonly journey: Journey,
    private readonly asking: Asking,
    private readonly notices: Notices,
    private readonly onBound: (this: void, hint: string) => void,
  ) {
    this.pollNextFrame = platform.timer("hotkeys", "poll", 0, () => {
      // `Game.RoundStarted` turns true only some frames after `roundStart`.
      if (this.polled.length === 0 || Game.GameSession?.IsRunning !== true || !Game.IsMultiplayer) return;
      for (const { binding, wish } of this.polled) if (binding.IsHit()) this.press(wish);
      this.pollNextFrame();
    });
  }

  install(): void {
    const press = this.platform.guard("hotkeys", "press", (wish: Wish) => {
      this.press(wish);
    });
    this.platform.patch({
      feature: "key-events",
      namespace: "EventInput",
      type: "KeyboardDispatcher",
      method: "EventInput_KeyDown",
      before: (_, call) => {
        const pressed = (argument(call, "e") as KeyEventArgs).KeyCode;
        // A held key repeats its event. `IsDown` tells of the frame before, so it is false at a true press.
        for (const { key, wish, binding } of this.heard)
          if (key === pressed && !binding.IsDown()) press(wish, undefined);
      },
    });
    this.platform.patch({
      feature: "hotkeys",
      type: "GameSettings",
      method: "SaveCurrentConfig",
      after: () => {
        this.rebind();
      },
    });
  }

  /** Mouse buttons fire no event, so only a player who has bound one pays for a look on each frame of a round. */
  rebind(): void {
    const { health } = this.platform;
    const hotkeys = health.off.hotkeys !== true && health.off["crew-list"] !== true ? readHotkeys() : [];
    this.heard = hotkeys.filter(({ isMouse }) => !isMouse && health.off["key-events"] !== true);
    this.polled = hotkeys.filter((hotkey) => !this.heard.includes(hotkey));
    if (this.polled.length > 0) this.pollNextFrame();
    this.onBound(hintOf(hotkeys));
  }

  private press(wish: Wish): void {
    const { asking } = this;
    const gui = staticsOf("GUI");
    if (!asking.isPossible() || gui.KeyboardDispatcher.Subscriber !== undefined) return;
    // `GUI.InputBlockingMenuOpen` counts the Tab menu, where singleplayer's keys go from one's talents to the next's.
    if (gui.InputBlockingMenuOpen && staticsOf("GameSession").TabMenuInstance === undefined) return;
    // The game's own use of Alt only shows labels, whereas Shift and Ctrl are held for running and crouching.
    const withAlt = staticsOf("PlayerInput").IsAltDown();
    if (wish === "home" || (wish === "next" && withAlt)) asking.goHome();
    else if (wish === "back" || withAlt) asking.goBack();
    else this.step(wish === "next" ? 1 : -1);
  }

  private step(step: 1 | -1): void {
    const { crew, asking } = this;
    const bodies = bodiesInList();
    const destination = this.journey.destination();
    const current = bodies.findIndex((body) => body.ID === destination) + 1;
    const next = cycle(bodies, current, step, (body) =>
      crew.refusal(body) === undefined ? body : undefined,
    );
    if (next === undefined) this.notices.show("switch.none", {});
    else asking.ask(next);
  }
}
