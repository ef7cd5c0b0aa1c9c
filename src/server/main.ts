import { SERVER_API } from "../../generated/server-api";
import { VERSION } from "../../generated/version";
import { probe } from "../platform/api";
import { Health } from "../platform/health";
import { log, logThrough } from "../platform/log";
import { Platform } from "../platform/platform";
import { scheduleSelftest } from "../selftest/runner";
import { Control } from "./control/control";
import { reconcileMinds } from "./control/minds";
import { reconcileRoster } from "./control/roster";
import { Activity } from "./crew/activity";
import type { Crew } from "./crew/crew";
import { isAdmin, Players } from "./crew/players";
import { serverChecks } from "./entry/checks";
import { commandHandlers, Commands } from "./entry/commands";
import { addHooks } from "./entry/hooks";
import { namePatches } from "./entry/name-patches";
import { listen } from "./entry/packets";
import { commandPatches, crewPatches } from "./entry/patches";
import { postPatches } from "./entry/post-patches";
import type { Receivers } from "./entry/receivers";
import { signingPatches } from "./entry/signing-patches";
import { Feed } from "./feed/feed";
import { Death } from "./flows/death";
import { Grace } from "./flows/grace";
import { Guards } from "./flows/guards";
import { Handling } from "./flows/handling";
import { Load } from "./flows/load";
import { Lobby } from "./flows/lobby";
import { Managing } from "./flows/managing";
import { Moves } from "./flows/moves";
import { Permanence } from "./flows/permanence";
import { Posts } from "./flows/posts";
import { Presence } from "./flows/presence";
import { recover } from "./flows/recovery";
import { Repairing } from "./flows/repairing";
import { Reports } from "./flows/reports";
import { Respawn } from "./flows/respawn";
import { RoundStart } from "./flows/round-start";
import { Save } from "./flows/save";
import { Screens } from "./flows/screens";
import { Switch } from "./flows/switch";
import { Sync } from "./flows/sync";
import { Watch } from "./flows/watch";
import { Write } from "./flows/write";
import { Chat } from "./game/chat";
import { toConsole } from "./game/clients";
import { LASTING } from "./game/features";
import type { Feature } from "./game/features";
import { Phrasebooks } from "./game/phrasebook";
import { Rivals } from "./game/rivals";
import { loaderName } from "./game/roster";
import { keepMoreBackups } from "./game/server";
import { undoInterruptedSaves } from "./store/journal";
import { loadConfig } from "./store/settings-file";

const [folder = ""] = [...$vararg];
logThrough(toConsole);
const health = new Health<Feature>();
const platform = new Platform<Feature>(health, LASTING);
const { overrides } = platform;
probe(SERVER_API, health);
platform.attempt("switching", "probe", loaderName);

const books = new Phrasebooks(folder);
const players = new Players(books);
const chat = new Chat(books, () => players.reread());
const { settings, closed } = loadConfig(chat);
const rivals = new Rivals();
const activity = new Activity(settings, health, rivals);
const feed = new Feed(activity);
const feedAll = platform.guard("network", "review", (crew: Crew | undefined) => feed.review(crew));

const sync = new Sync(platform, players, rivals, (crew) => {
  if (crew.phase === "playing") {
    reconcileMinds(activity, crew, crew.members);
    reconcileRoster(activity, crew, crew.members);
    for (const player of players.all) {
      presence.review(crew, player);
      roundStart.greet(crew, player);
    }
    watch.wakeIfNeeded(crew);
  }
  feedAll(crew);
});
const control = new Control(activity, chat);
const posts = new Posts(platform, sync, activity);
const screens = new Screens(platform, sync);
const presence: Presence = new Presence(sync, activity, control);
const respawn = new Respawn(sync, control, chat);
const watch: Watch = new Watch(platform, sync, activity, presence, new Grace(activity, chat), respawn, chat);
const roundStart: RoundStart = new RoundStart(platform, sync, activity, presence, chat);
const switching = new Switch(platform, sync, activity, control, chat);
const lobby = new Lobby(platform, sync, chat);
const save = new Save(sync, activity, overrides);
const load = new Load(platform, chat);
control.follower = new Moves(platform, screens, feed, watch);
const handlers = commandHandlers(
  new Reports(sync, activity, health.faults, closed, chat),
  switching,
  respawn,
  new Managing(sync, activity, settings, control, chat),
  new Repairing(sync, activity, lobby, save, overrides, chat),
);
const commands = new Commands(platform, players, chat, handlers);
const receivers: Receivers = {
  ...{ players, sync, control, overrides, presence, respawn, screens, watch, roundStart, save, load, lobby },
  permanence: new Permanence(platform, sync, activity, control, chat),
  death: new Death(sync, activity, control, presence, screens, overrides, chat),
  guards: new Guards(sync, activity, control, screens, overrides, chat),
  handling: new Handling(sync, activity, overrides, chat),
  write: new Write(sync, save, load, lobby, overrides, chat),
};

health.onFailure = (_, fault) => {
  pcall(recover, sync, activity, control);
  if (fault === undefined) return;
  for (const player of players.reread()) if (isAdmin(player)) chat.say(player, "status.fault", { fault });
  feedAll(sync.crew);
};

commands.install();
for (const patch of commandPatches(commands)) platform.patch(patch);
// Beside a rival, this mod only answers commands.
if (rivals.mod === undefined) {
  for (const patch of [
    ...crewPatches(receivers),
    ...namePatches(receivers),
    ...postPatches(posts),
    ...signingPatches(sync),
  ]) {
    const unless = (): boolean => rivals.current() !== undefined || patch.unless?.() === true;
    platform.patch(rivals.canChange ? { ...patch, unless } : patch);
  }
  addHooks(platform, receivers, feed);
  listen(platform, players, sync, feed, switching, commands, chat);
  platform.attempt("backups", "backups", keepMoreBackups);
  platform.attempt("files", "load", undoInterruptedSaves);
  platform.attempt("switching", "load", () => recover(sync, activity, control));
  platform.attempt("saving", "load", () => lobby.afterLuaStarts());
}
const rival = rivals.current();
if (rival !== undefined) log(`OFF: "${rival}" also switches crew; enable only one of the two`);
log(`${VERSION} loaded, ${platform.summary()}`);
scheduleSelftest(platform, SERVER_API, () => serverChecks(books), folder);
