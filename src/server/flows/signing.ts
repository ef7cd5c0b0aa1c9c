import { signatureOf } from "../../core/signing";
import { withoutMarkup } from "../../core/text";
import type { Crew } from "../crew/crew";
import { driverOf } from "../crew/facts";

/**
 * After `SendChatMessage` has queued a line for each client, and has sent it unsigned to any circuit that listens to
 * the radio. `ClientRead` replaces the sender's name with the body's, so the signature goes into the text.
 */
export function signChat(crew: Crew | undefined, speaker: Character | undefined): void {
  const member = speaker && crew?.byBody.get(speaker.ID);
  if (crew === undefined || member === undefined) return;
  const signature = signatureOf({ kind: member.kind, driver: driverOf(member) });
  if (signature === "nothing") return;
  for (const { client, phrases } of crew.players.all) {
    const queue = client.ChatMsgQueue;
    const message = queue[queue.length - 1];
    if (message === undefined || message.Sender !== speaker) continue;
    const mark = `(${withoutMarkup(member.driver?.client.Name ?? phrases.texts["chat.ai"]({}))}) `;
    if (!message.Text.startsWith(mark)) message.Text = mark + message.Text;
  }
}
