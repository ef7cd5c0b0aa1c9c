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

export interface Hotkey {
  readonly step: 1 | -1;
  readonly binding: KeyOrMouse;
  readonly key: EnumValue;
  readonly isMouse: boolean;
}

export function readHotkeys(): Hotkey[] {
  const inputs = LuaUserData.CreateEnumTable("Barotrauma.InputType");
  const noButton = LuaUserData.CreateEnumTable("Barotrauma.MouseButton").None;
  const hotkeys: Hotkey[] = [];
  for (const [input, binding] of staticsOf("GameSettings").currentConfig.KeyMap.Bindings) {
    if (input !== inputs.SelectNextCharacter && input !== inputs.SelectPreviousCharacter) continue;
    const step = input === inputs.SelectNextCharacter ? 1 : -1;
    hotkeys.push({ step, binding, key: binding.Key, isMouse: binding.MouseButton !== noButton });
  }
  return hotkeys;
}

function hintOf(hotkeys: readonly Hotkey[]): string {
  const nameOf = (wanted: number): string =>
    hotkeys.find(({ step }) => step === wanted)?.binding.Name.Value ?? "";
  return hotkeys.length === 0 ? "" : text("row.keys", { next: nameOf(1), previous: nameOf(-1) });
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
      for (const { binding, step } of this.polled) if (binding.IsHit()) this.press(step);
      this.pollNextFrame();
    });
  }

  install(): void {
    const press = this.platform.guard("hotkeys", "press", (step: 1 | -1) => {
      this.press(step);
    });
    this.platform.patch({
      feature: "key-events",
      namespace: "EventInput",
      type: "KeyboardDispatcher",
      method: "EventInput_KeyDown",
      before: (_, call) => {
        const pressed = (argument(call, "e") as KeyEventArgs).KeyCode;
        // A held key repeats its event. `IsDown` tells of the frame before, so it is false at a true press.
        for (const { key, step, binding } of this.heard)
          if (key === pressed && !binding.IsDown()) press(step, undefined);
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

  private press(step: 1 | -1): void {
    const { asking } = this;
    const gui = staticsOf("GUI");
    if (!asking.isPossible() || gui.KeyboardDispatcher.Subscriber !== undefined) return;
    // `GUI.InputBlockingMenuOpen` counts the Tab menu, where singleplayer's keys go from one's talents to the next's.
    if (gui.InputBlockingMenuOpen && staticsOf("GameSession").TabMenuInstance === undefined) return;
    // The game's own use of Alt only shows labels, whereas Shift and Ctrl are held for running and crouching.
    if (!staticsOf("PlayerInput").IsAltDown()) this.step(step);
    else if (step === 1) asking.goHome();
    else asking.goBack();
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
