import { encode } from "../../protocol/codec";
import { CHANNEL } from "../../protocol/messages";
import type { Message } from "../../protocol/messages";

export function send(message: Message, to: readonly NetworkConnection[]): void {
  if (to.length === 0) return;
  const built = encode(Networking.Start(CHANNEL), message);
  const { Send } = Networking;
  for (const connection of to) Send(built, connection);
}
