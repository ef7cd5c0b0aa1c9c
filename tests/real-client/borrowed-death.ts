import { lacks, like, same } from "../expect";
import type { Play } from "../world/play";
import type { RealPlayer } from "../world/real-player";

/** The player takes a bot, which then dies. They must be home, and not told that they died. Returns their chat. */
export function outliveABot(play: Play, player: RealPlayer): string {
  const bot = player.name === "Alice" ? "Omar" : "Pia";
  player.take(bot);
  play.kill(bot);
  // The death screen opens a second after a death.
  play.wait(2);
  same(play.driving(player.name), player.name);
  like(player.view(), { deathPrompt: false, deadForGood: false });
  const chat = player.read("chat");
  lacks(chat, player.text("DeathChatNotification"));
  return chat;
}
