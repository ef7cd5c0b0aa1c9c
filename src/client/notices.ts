import type { TextKey, TextValues } from "../../generated/texts";
import { staticsOf } from "../platform/api";
import { text } from "./mod";
import type { ClientPlatform } from "./mod";

/** The mod's line at the top of the screen. `GUI.UpdateMessages` shows its queue in turn, so each ends the last. */
export class Notices {
  private last: string | undefined;

  constructor(private readonly platform: ClientPlatform) {}

  show<K extends TextKey>(key: K, values: TextValues[K]): void {
    const line = text(key, values);
    if (line !== this.last) this.withdraw();
    this.last = line;
    staticsOf("GUI").AddMessage(line, Color.White);
  }

  withdraw(): void {
    const { last, platform } = this;
    this.last = undefined;
    if (last === undefined) return;
    platform.attempt("notices", "withdraw", () => {
      for (const message of staticsOf("GUI").messages) if (message.Text === last) message.Timer = 0;
    });
  }
}
