import { argument } from "../../platform/platform";
import type { Patch } from "../../platform/platform";
import { signChat } from "../flows/signing";
import type { Sync } from "../flows/sync";
import type { Feature } from "../game/features";

export function signingPatches(sync: Sync): Patch<Feature>[] {
  const { nobodySwitched } = sync;
  return [
    /** Says who is speaking from a borrowed body or an idle home. */
    {
      feature: "signing",
      type: "Networking.GameServer",
      method: "SendChatMessage",
      unless: nobodySwitched,
      after: (_, call) =>
        signChat(
          sync.crew,
          argument(call, "senderCharacter") as Character | undefined,
          argument(call, "senderClient") === undefined,
        ),
    },
    /** The same for an order or a report. */
    {
      feature: "signing",
      type: "Networking.GameServer",
      method: "SendOrderChatMessage",
      unless: nobodySwitched,
      after: (_, call) => signChat(sync.crew, (argument(call, "message") as ChatMessage).Sender, false),
    },
  ];
}
