import type { Connection } from "./connection";
import { bodyWithId, gameText, text } from "./mod";
import type { ClientPlatform } from "./mod";
import { messageBox } from "./widgets";

/** The question whether a borrowed bot is to become the player's own character. */
export class Offer {
  private box: GUIMessageBox | undefined;

  constructor(
    private readonly platform: ClientPlatform,
    private readonly connection: Connection,
  ) {}

  open(id: number): void {
    const { platform } = this;
    platform.attempt("offer", "open", () => {
      this.close();
      const body = bodyWithId(id);
      if (body === undefined) return;
      this.box = messageBox(text("offer.question", { name: body.Name }), [gameText("Yes"), gameText("No")]);
      this.box.Buttons.forEach((button, index) => {
        button.OnClicked = platform.guard("offer", "answer", () => {
          this.close();
          if (index === 0) this.connection.command(`adopt #${id}`);
          return true;
        });
      });
    });
  }

  close(): void {
    this.box?.Close();
    this.box = undefined;
  }
}
