import { plain } from "../clr";
import type { Clr } from "../clr";

/** `GUI.messages`: the notices at the top of the screen, which wait in line for their turn. */
export class Messages {
  queue: (Clr & { readonly Text: string; Timer: number })[] = [];

  add(Text: string): void {
    if (this.queue.some((each) => each.Text === Text)) return;
    this.queue.push(
      plain("Barotrauma.GUIMessage", { Text, Timer: Math.max(3, Math.min(10, Text.length / 5)) }),
    );
  }

  update(seconds: number): void {
    const [first] = this.queue;
    if (first !== undefined) first.Timer -= seconds;
    this.queue = this.queue.filter(({ Timer }) => Timer > 0);
  }

  texts(): string[] {
    return this.queue.map(({ Text }) => Text);
  }
}
