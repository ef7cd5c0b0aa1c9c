import { cycle } from "../core/rules";
import { staticsOf } from "../platform/api";
import { argument } from "../platform/platform";
import type { Asking } from "./asking";
import { bodiesInList } from "./crew-list";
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

/** The game's next and previous character keys, which it reads only in singleplayer. */
export class Hotkeys {
  private heard: Hotkey[] = [];
  private polled: Hotkey[] = [];
  private readonly pollNextFrame: (this: void) => void;

  constructor(
    private readonly platform: ClientPlatform,
    private readonly crew: KnownCrew,
    private readonly asking: Asking,
    private readonly notices: Notices,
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
        for (const { key, step } of this.heard) if (key === pressed) press(step, undefined);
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
  }

  private press(step: 1 | -1): void {
    const { crew, asking } = this;
    const gui = staticsOf("GUI");
    if (!asking.isPossible() || gui.KeyboardDispatcher.Subscriber !== undefined) return;
    // `GUI.InputBlockingMenuOpen` counts the Tab menu, where singleplayer's keys go from one's talents to the next's.
    if (gui.InputBlockingMenuOpen && staticsOf("GameSession").TabMenuInstance === undefined) return;
    const bodies = bodiesInList();
    const current = bodies.findIndex((body) => crew.isMine(crew.rows.get(body.ID))) + 1;
    const next = cycle(bodies, current, step, (body) =>
      crew.refusal(body) === undefined ? body : undefined,
    );
    if (next === undefined) this.notices.show("switch.none", {});
    else asking.ask(next);
  }
}
