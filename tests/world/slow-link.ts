import type { Play } from "./play";
import type { RealPlayer } from "./real-player";
import { ask } from "./server-world";

/** Nothing else listens in the run's network namespace. */
const PORT = 27100;

/** Has the player join anew through tools/slow-link.ts, and directly again afterwards. */
export function overSlowLink(play: Play, player: RealPlayer, roundTripMs: number, run: () => void): void {
  const command = `node tools/slow-link.ts ${PORT} ${ask("port")} ${roundTripMs / 2}`;
  const link = io.popen(command, "w")[0] ?? error("the slow link did not start");
  const [ok, problem] = pcall(() => {
    play.disconnect(player.name);
    player.client.port = PORT;
    play.join(player.name);
    run();
    play.disconnect(player.name);
  });
  player.client.port = undefined;
  link.close();
  if (!ok) error(problem, 0);
  play.join(player.name);
}
