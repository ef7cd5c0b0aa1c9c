import { contains, like, same } from "../expect";
import { eachPlayerScenario } from "../world/client-scenario";
import type { ClientStaging } from "../world/client-scenario";
import type { Play } from "../world/play";
import type { RealPlayer } from "../world/real-player";
import { eventually } from "../world/waiting";

/** Carol, who is simulated, keeps the round going. */
const LATE: ClientStaging = { players: ["Carol"], bots: ["Mira", "Noor", "Omar"] };

function spawn(play: Play, { client, name }: RealPlayer): void {
  if (client.place !== "away") return;
  play.join(name);
  play.act("respawn");
}

eachPlayerScenario(
  "[SW-14 DE-10] one who joins in mid-round takes a bot, and later gets their own character",
  LATE,
  (player, _, { play }) => {
    play.join(player.name);
    same(play.driving(player.name), "nobody");
    player.take("Mira");
    same(player.canWalk(player), true);
    player.screenshot("a joiner in a bot");
    play.act("respawn");
    player.awaitDriving(player.name);
    like(play.body("Mira"), { state: "well", bot: true });
  },
);

eachPlayerScenario(
  "[DE-10] a dead player drives a bot while they wait, and then respawns",
  LATE,
  (player, _, { play }) => {
    spawn(play, player);
    play.kill(player.name);
    player.awaitDeathPrompt();
    player.clickButton("deathprompt.respawnnow");
    player.take("Noor");
    same(player.canWalk(player), true);
    player.screenshot("in a bot while waiting to respawn");
    play.act("respawn");
    player.awaitDriving(player.name);
    same(player.view().controlled, player.idOf(player.name));
    same(play.bodies(player.name).filter(({ state }) => state === "well").length, 1);
    like(play.body("Noor"), { state: "well", bot: true });
  },
);

eachPlayerScenario("[SW-16] chat from a borrowed body names the player", LATE, (player, other, { play }) => {
  for (const each of [player, other]) spawn(play, each);
  player.take("Omar");
  contains(play.say(player.name, "help me"), `(public) (${player.name}) help me`);
  // Whether the other is within earshot is up to the level, and so they listen by radio.
  play.say(player.name, "r; in the ballast");
  eventually(() => contains(other.texts(), `(${player.name})`));
  other.screenshot(`chat from a body that ${player.name} has borrowed`);
});

eachPlayerScenario("[SW-16] an order from a borrowed body names the player", LATE, (player, _, { play }) => {
  spawn(play, player);
  player.take("Noor");
  player.orderByWheel("Mira");
  eventually(() => contains(player.texts(), `(${player.name}) Mira`));
  player.screenshot("an order from a borrowed body");
});
