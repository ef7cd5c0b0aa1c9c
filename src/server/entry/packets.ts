import { now } from "../../platform/platform";
import { decode, rewind } from "../../protocol/codec";
import { CHANNEL } from "../../protocol/messages";
import type { Player, Players } from "../crew/players";
import { send } from "../feed/feed";
import type { Feed } from "../feed/feed";
import type { Switch } from "../flows/switch";
import type { Sync } from "../flows/sync";
import type { Chat } from "../game/chat";
import type { ServerPlatform } from "../game/features";

const FROM_CLIENTS = ["hello", "request"] as const;

/** What the client half sends. */
export function listen(
  platform: ServerPlatform,
  players: Players,
  sync: Sync,
  feed: Feed,
  switching: Switch,
  chat: Chat,
): void {
  const request = platform.guard("switching", "request", (player: Player, body: BodyId) =>
    switching.request(player, { body }),
  );
  const receive = platform.guard("network", "message", (input: ReadMessage, client: Client | undefined) => {
    const player = client && players.of(client);
    const message = player?.packets.allows(now()) === true ? decode(input, FROM_CLIENTS) : undefined;
    if (player === undefined || message === undefined) return;
    if (message.kind === "request") {
      if (feed.accepts(player, message)) request(player, message.body as BodyId);
    } else if (!feed.welcome(sync.update(), player, message.version)) {
      chat.say(player, "mismatch", {});
    }
  });
  platform.attempt("network", "listen", () => {
    Networking.Receive(CHANNEL, (input, client) => {
      receive(input, client);
      pcall(rewind, input);
    });
    send({ kind: "call" }, players.reread());
  });
}
