import { SERVER_API } from "../../generated/server-api";
import { VERSION } from "../../generated/version";
import { probe } from "../platform/api";
import { Health } from "../platform/health";
import { log, logThrough } from "../platform/log";
import { doNothing, Platform } from "../platform/platform";
import { scheduleSelftest } from "../selftest/runner";
import { Control } from "./control/control";
import { reconcileMinds } from "./control/minds";
import { putRolesDown, takeRole } from "./control/roles";
import { reconcileRoster } from "./control/roster";
import { Activity } from "./crew/activity";
import type { Crew } from "./crew/crew";
import type { Member } from "./crew/member";
import { isAdmin, isBorrowing, Players } from "./crew/players";
import { serverChecks } from "./entry/checks";
import { commandHandlers, Commands } from "./entry/commands";
import { listen } from "./entry/packets";
import { commandPatches, crewPatches } from "./entry/patches";
import { postPatches } from "./entry/post-patches";
import { Feed } from "./feed/feed";
import { Death } from "./flows/death";
import { Grace } from "./flows/grace";
import { Guards } from "./flows/guards";
import { Handling } from "./flows/handling";
import { Load } from "./flows/load";
import { Lobby } from "./flows/lobby";
import { Managing } from "./flows/managing";
import { Posts } from "./flows/posts";
import { Presence } from "./flows/presence";
import { beforeLuaStops, recover } from "./flows/recovery";
import { Repairing } from "./flows/repairing";
import { Reports } from "./flows/reports";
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
import { loaderName } from "./game/roster";
import { findRival, keepMoreBackups } from "./game/server";
import { undoInterruptedSaves } from "./store/journal";
import { loadConfig } from "./store/settings-file";

const [folder] = [...$vararg];
logThrough(toConsole);
const health = new Health<Feature>();
const platform = new Platform<Feature>(health, LASTING);
const { overrides } = platform;
probe(SERVER_API, health);
platform.attempt("switching", "probe", loaderName);

const players = new Players();
const chat = new Chat(folder ?? "", () => players.reread());
const { settings, closed } = loadConfig(chat);
const rival = findRival();
const activity = new Activity(settings, health, rival);
const feed = new Feed(activity, players);
const feedChanges = platform.guard("network", "changes", (crew: Crew, members: readonly Member[]) =>
  feed.changed(crew, members),
);
const feedAll = platform.guard("network", "review", (crew: Crew | undefined) => feed.review(crew));
const finishRoles = platform.guard("events", "arrive", (crew: Crew) => {
  if (putRolesDown(crew)) screens.remindTraitors(doNothing);
});

const startRoles = platform.guard("events", "leave", takeRole);
const postOf = platform.guard("posts", "leave", (body: Character) => posts.postOf(body));
const vacated: [Member, unknown][] = [];

const control = new Control(
  activity,
  chat,
  (crew, player) => {
    const { driving } = player;
    startRoles(crew, player);
    if (driving?.body !== undefined) vacated.push([driving, postOf(driving.body)]);
  },
  (crew, members) => {
    for (const [member, post] of vacated.splice(0, vacated.length))
      platform.attempt("posts", "left", () => posts.left(crew, member, post as never));
    finishRoles(crew);
    feedChanges(crew, members);
    watch.wake();
  },
  (crew, player) => screens.showOwnDeath(crew, player),
);
const sync = new Sync(platform, players, rival === undefined, (crew) => {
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
const posts: Posts = new Posts(platform, sync, activity);
const screens: Screens = new Screens(platform, sync);
const presence: Presence = new Presence(sync, activity, control);
const watch: Watch = new Watch(platform, sync, activity, presence, new Grace(activity, chat), chat);
const roundStart: RoundStart = new RoundStart(platform, sync, activity, presence, chat);
const switching = new Switch(sync, activity, control, chat);
const death = new Death(sync, activity, control, presence, screens, overrides, chat);
const guards = new Guards(sync, activity, control, screens, overrides, chat);
const lobby = new Lobby(platform, sync, chat);
const save = new Save(sync, activity, overrides);
const load = new Load(platform, chat);
const write = new Write(sync, save, load, lobby, overrides, chat);
const handlers = commandHandlers(
  new Reports(sync, activity, health.faults, closed, chat),
  switching,
  new Managing(sync, activity, settings, control, chat),
  new Repairing(sync, activity, lobby, save, overrides, chat),
);
const commands = new Commands(platform, players, chat, handlers);

health.onFailure = (_, fault) => {
  pcall(recover, sync, activity, control);
  if (fault === undefined) return;
  for (const player of players.reread()) if (isAdmin(player)) chat.say(player, "status.fault", { fault });
  feedAll(sync.crew);
};

commands.install();
for (const patch of commandPatches(commands)) platform.patch(patch);
// Two mods that both rearrange a save would spoil it, so beside another this one only answers commands.
if (rival === undefined) {
  for (const patch of crewPatches({
    players,
    sync,
    control,
    presence,
    death,
    roundStart,
    save,
    write,
    load,
    lobby,
    guards,
    screens,
    watch,
    handling: new Handling(sync, activity, overrides, chat),
    overrides,
  }))
    platform.patch(patch);
  for (const patch of postPatches(posts)) platform.patch(patch);
  platform.on("roundStart", "switching", () => roundStart.started());
  platform.on("client.connected", "switching", (client: Client) => {
    presence.connected(players.of(client));
    screens.showAtHome(players.of(client));
    watch.wakeIfNeeded(sync.crew);
  });
  platform.on("client.disconnected", "switching", (client: Client) => {
    const player = players.of(client);
    const borrowed = isBorrowing(player);
    feed.forget(player);
    presence.disconnected(player);
    if (borrowed) screens.showAtHome(player);
    players.forget(player);
  });
  platform.on("stop", "saving", () => {
    lobby.beforeLuaStops();
    beforeLuaStops(sync);
  });
  listen(platform, players, sync, feed, switching, chat);
  platform.attempt("backups", "backups", keepMoreBackups);
  platform.attempt("files", "load", undoInterruptedSaves);
  platform.attempt("switching", "load", () => recover(sync, activity, control));
  platform.attempt("saving", "load", () => lobby.afterLuaStarts());
} else {
  log(`OFF: "${rival}" also switches crew; enable only one of the two`);
}
log(`${VERSION} loaded, ${platform.summary()}`);
scheduleSelftest(platform, SERVER_API, () => serverChecks(chat));
