import { MESSAGE_LENGTH } from "../../core/chat";
import { now } from "../../platform/platform";
import { decode, rewind } from "../../protocol/codec";
import { CHANNEL, HOME } from "../../protocol/messages";
import type { Player, Players } from "../crew/players";
import { send } from "../feed/feed";
import type { Feed } from "../feed/feed";
import type { Result, Switch } from "../flows/switch";
import type { Sync } from "../flows/sync";
import type { Chat } from "../game/chat";
import type { ServerPlatform } from "../game/features";
import type { Commands } from "./commands";

const FROM_CLIENTS = { hello: true, request: true, command: true } as const;

/** What the client half sends. */
export function listen(
  platform: ServerPlatform,
  players: Players,
  sync: Sync,
  feed: Feed,
  switching: Switch,
  commands: Commands,
  chat: Chat,
): void {
  const request = platform.guard("switching", "request", (player: Player, body: number) =>
    switching.request(player, body === HOME ? "home" : (body as BodyId), true),
  );
  const receive = platform.guard("network", "message", (input: ReadMessage, client: Client | undefined) => {
    const player = client && players.of(client);
    const message = player?.packets.allows(now()) === true ? decode(input, FROM_CLIENTS) : undefined;
    if (player === undefined || message === undefined) return;
    if (message.kind === "request") {
      if (!feed.accepts(player, message)) return;
      const result = request(player, message.body) as Result | undefined;
      if (result !== "moved") send({ kind: "declined", serial: message.serial }, [player]);
      if (result === "offered") send({ kind: "offer", body: message.body }, [player]);
    } else if (message.kind === "command") {
      if (message.text.length <= MESSAGE_LENGTH) commands.runLine(client, message.text);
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
