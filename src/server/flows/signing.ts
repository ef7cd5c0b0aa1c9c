import { signatureOf } from "../../core/signing";
import { withoutMarkup } from "../../core/text";
import type { Crew } from "../crew/crew";
import { driverOf } from "../crew/facts";

/**
 * After the game has queued a line for each client, and has sent it unsigned to any circuit that listens to
 * the radio. `ClientRead` replaces the sender's name with the body's, so the signature goes into the text.
 */
export function signChat(crew: Crew | undefined, speaker: Character | undefined, scripted: boolean): void {
  const member = speaker && crew?.byBody.get(speaker.ID);
  if (crew === undefined || member === undefined) return;
  const signature = signatureOf({ kind: member.kind, driver: driverOf(member), scripted });
  if (signature === "nothing") return;
  const name = signature === "player" ? member.driver?.client.Name : undefined;
  for (const { client, phrases } of crew.players.all) {
    const queue = client.ChatMsgQueue;
    const message = queue[queue.length - 1];
    // Clients show nothing for an order that has no text.
    if (message === undefined || message.Sender !== speaker || message.Text === "") continue;
    const mark = `(${withoutMarkup(name ?? phrases.texts["chat.ai"]({}))}) `;
    if (!message.Text.startsWith(mark)) message.Text = mark + message.Text;
  }
}
