import { SERVER_API } from "../../generated/server-api";
import { VERSION } from "../../generated/version";
import { probe } from "../platform/api";
import { Health } from "../platform/health";
import { log } from "../platform/log";
import { Platform } from "../platform/platform";
import { scheduleSelftest } from "../selftest/runner";
import { findRival } from "./activity";
import { installAttackLog } from "./attack-log";
import { installGuards } from "./campaign/guards";
import { Lobby } from "./campaign/lobby";
import { installRewards } from "./campaign/rewards";
import { loaderName } from "./campaign/roster";
import { installSaving, keepMoreBackups } from "./campaign/saving";
import { installSpawning } from "./campaign/spawning";
import { serverChecks } from "./checks";
import { installCommands } from "./commands/chat";
import { managingCommands } from "./commands/managing";
import { playingCommands } from "./commands/playing";
import { repairingCommands } from "./commands/repairing";
import { Crews } from "./crew/crews";
import type { Crew } from "./crew/crew";
import type { Member } from "./crew/member";
import { Players } from "./crew/players";
import { Feed } from "./feed/feed";
import type { Feature, Mod, Signals } from "./mod";
import { loadSettings } from "./settings-file";
import { installBodies } from "./switching/bodies";
import { Control } from "./switching/control";
import { Deaths } from "./switching/deaths";
import { isAdmin } from "./switching/facts";
import { Masks } from "./switching/masks";
import { Presence } from "./switching/presence";
import { Requests } from "./switching/requests";
import { Rounds } from "./switching/rounds";
import { Watch } from "./switching/watch";
import { Talk } from "./talk";

const [folder] = [...$vararg];
const health = new Health<Feature>();
const platform = new Platform(health);
probe(SERVER_API, health);
platform.attempt("switching", "probe", loaderName);

const players = new Players();
const rival = findRival();
const crews = new Crews(players, rival === undefined);
const talk = new Talk(folder ?? "", players);
const reread = platform.timer("switching", "resync", 0, () => crews.current());
const signals: Signals = {
  resync: () => {
    if (crews.last !== undefined) crews.last.stale = true;
    reread();
  },
  wake: () => {
    watch.wake();
  },
  changed: platform.guard("network", "changes", (members: readonly Member[]) => {
    feed.changed(members);
  }),
};
const mod: Mod = { platform, health, settings: loadSettings(), players, crews, talk, signals, rival };

const control = new Control(mod);
const masks = new Masks(players);
const requests = new Requests(mod, control);
const presence = new Presence(mod, control);
const watch = new Watch(mod, presence, masks);
const rounds = new Rounds(mod, control, masks, presence, watch);
const lobby = new Lobby(mod);
const feed = new Feed(mod, requests);

const tellAll = platform.guard("network", "review", (crew: Crew | undefined) => {
  feed.review(crew);
});
crews.onRefresh = (crew) => {
  rounds.review(crew);
  tellAll(crew);
};
health.onFailure = (feature, fault) => {
  if (feature === "switching" || feature === "saving") rounds.standDown();
  if (fault === undefined) return;
  for (const player of players.connected()) if (isAdmin(player)) talk.say(player, "status.fault", { fault });
  tellAll(crews.last);
};

installCommands(mod, {
  ...playingCommands(mod, requests),
  ...managingCommands(mod, control),
  ...repairingCommands(mod, lobby),
});
// Two mods that both rearrange a save would spoil it, so beside another this one only answers commands.
if (rival === undefined) {
  installBodies(mod, control);
  new Deaths(mod, control, masks, presence).install();
  presence.install();
  rounds.install();
  installSaving(mod, masks, lobby);
  installRewards(mod, masks);
  installSpawning(mod);
  installGuards(mod, control);
  lobby.install();
  installAttackLog(mod);
  feed.install();
  platform.attempt("backups", "backups", keepMoreBackups);
  platform.attempt("switching", "load", () => {
    crews.current();
    if (health.faults.length > 0) rounds.standDown();
  });
} else {
  log(`OFF: "${rival}" also switches crew; enable only one of the two`);
}
log(`${VERSION} loaded, ${platform.summary()}`);
scheduleSelftest(platform, SERVER_API, () => serverChecks(mod));
