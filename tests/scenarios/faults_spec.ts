import { contains, lacks, same } from "../expect";
import type { Play } from "../world/play";
import { fakeScenario, scenario } from "../world/scenario";

const TWO = ["Alice", "Boris"];

const PATCHES = [
  ...["Character.Create:Before", "Character.Kill:Before", "Character.Kill:After", "Character.Create:After"],
  ...[
    "CrewManager.InitRound:Before",
    "CrewManager.InitializeCharacter:After",
    "CrewManager.ToggleReserveBenchStatus:Before",
    "CrewManager.ToggleReserveBenchStatus:After",
  ],
  ...[
    "AIObjectiveManager.SetOrder:After",
    "GameSession.EndRound:Before",
    "GameSession.Save:Before",
    "Items.Components.Fabricator.AnyOneHasRecipeForItem:After",
  ],
  ...[
    "Character.ServerEventRead",
    "Explosion.Explode",
    "HumanAIController.RespondToAttack",
    "HumanoidAnimController.DragCharacter",
    "Item.ServerEventRead",
    "Mission.GiveReward",
    "Networking.GameServer.BanPlayer",
    "Networking.GameServer.KickPlayer",
    "MultiPlayerCampaign.ResetSalaries",
  ].flatMap((method) => [`${method}:Before`, `${method}:After`]),
  ...[
    "DiscardClientCharacterData:Before",
    "LoadCampaign:Before",
    "LoadCampaign:After",
    "SavePlayers:Before",
    "SavePlayers:After",
    "ServerReadCrew:Before",
    "ServerReadCrew:After",
    "SendCrewState:Before",
    "SendCrewState:After",
  ].map((id) => `MultiPlayerCampaign.${id}`),
  ...["EndGame", "ReadTakeOverBotMessage", "SetClientCharacter", "TryStartGame"].map(
    (method) => `Networking.GameServer.${method}:Before`,
  ),
  ...["Networking.ChatMessage.HandleSpamFilter:Before", "Networking.RespawnManager.RespawnCharacters:Before"],
  ...["SaveUtil.SaveGame:Before", "SaveUtil.SaveGame:After"],
  ...["SendChatMessage", "SendOrderChatMessage"].map((method) => `Networking.GameServer.${method}:After`),
];
/** Only a client's own game makes this one run, so tests/client has an error in it. */
const CATCH_UP = "Networking.ServerEntityEventManager.InitClientMidRoundSync:Before";
const HOOKS = [
  "roundStart",
  "chatMessage",
  "client.connected",
  "client.disconnected",
  "stop",
  "timer:0",
  "timer:1000",
];
const ALSO_ON_THE_SERVER = [
  "MultiPlayerCampaign.SavePlayers:Before",
  "SaveUtil.SaveGame:Before",
  "Character.Kill:Before",
  "Networking.GameServer.TryStartGame:Before",
];

/** Makes every callback run, with a switch before each if the mod still allows one. The ledger judges the saves. */
function playThroughEverything(play: Play): void {
  const borrow = (): void => {
    play.say("Alice", "!swap Mira");
    play.say("Boris", "!swap Noor");
  };
  borrow();
  play.say("Boris", "On my way");
  play.act("callOut", play.mark("Mira"), "Hello");
  play.moveMoney("Alice", "Mira", 10);
  play.moveItem("Boris", "Mira");
  play.wait(1.5);
  play.act("attack", play.mark("Mira"), play.mark("Otto"));
  play.act("grab", play.mark("Otto"), play.mark("Mira"));
  for (const how of ["use", "drop"] as const)
    play.act("pickPocket", play.seat("Boris"), play.mark("Otto"), how);
  // Or a real bot might tidy it away.
  play.moveItem("Otto", "Otto");
  play.act("explode", play.mark("Alice"), play.mark("Otto"), false);
  play.act("order", play.mark("Otto"));
  play.act("craft", play.mark("Otto"));
  play.act("resetSalaries", play.seat("Alice"));
  play.kill("Noor");
  for (const _ of $range(1, 2)) play.act("toggleFreeCamera", play.seat("Boris"));
  play.hire("Alice", "Pia");
  play.join("Chen");
  play.act("respawn");
  play.act("takeOverBot", play.seat("Chen"), play.mark("Otto"));
  play.createNewCharacter("Chen", "Cora");
  play.act("expel", "Chen", "KickPlayer");
  play.connect("Dana");
  play.act("expel", "Dana", "BanPlayer");
  play.completeMission();
  play.transition();
  borrow();
  play.kill("Otto");
  play.act("endUnsaved");
  play.act("startFromMemory");
  play.wait(0.5);
  borrow();
  play.completeMission();
  play.act("reloadLua");
  play.saveAndQuit();
  play.errors = play.errors.filter(
    (line) => !line.includes("take over a bot") && !line.includes("Permadeath"),
  );
  same([play.savedAs("home"), play.savedAs("bot")], [TWO, ["Mira", "Noor", "Otto", "Pia"]]);
}

const STAGING = { players: TWO, bots: ["Mira", "Noor", "Otto"], expectsFault: true };

for (const id of [...PATCHES, ...HOOKS]) {
  const name = `[SF-3 SF-1] with an error in ${id} every save is whole, and the admin is told`;
  const script = (play: Play): void => {
    play.act("poison", id);
    play.told = "";
    playThroughEverything(play);
    contains(play.told, "CrewSwap fault in");
    // Each feature has timers of its own, and parts in a move.
    same(play.logged("injected").length <= (id === "timer:0" || id.includes("SetClient") ? 8 : 4), true);
  };
  if (ALSO_ON_THE_SERVER.includes(id)) scenario(name, STAGING, script);
  else fakeScenario("FD-2", name, STAGING, script);
}

for (const id of [...PATCHES, CATCH_UP]) {
  const name = `[SF-1] with ${id} gone from the game every save is whole, and status says what is off`;
  const staging = { ...STAGING, boot: { failingPatch: id } };
  const script = (play: Play): void => {
    contains(play.logged("patches installed")[0], `${PATCHES.length}/${PATCHES.length + 1}`);
    contains(play.say("Alice", "!crewswap"), `cannot patch ${id}`);
    playThroughEverything(play);
  };
  if (ALSO_ON_THE_SERVER.slice(0, 2).includes(id)) scenario(name, staging, script);
  else fakeScenario("FD-2", name, staging, script);
}

fakeScenario(
  "FD-3",
  "[SF-1] a member that the game has lost turns off only the feature that uses it",
  { mode: "lobby", expectsFault: true },
  (play, world) => {
    world.lacking = [
      "Barotrauma.ConversationAction.dialogOpened",
      "Barotrauma.Networking.GameServer.EndRoundDelay",
    ];
    play.restart(["Alice"]);
    play.newGame(["Mira"]);
    contains(play.say("Alice", "!crewswap"), "Switching is on.");
    contains(play.say("Alice", "!crewswap"), "grace: Barotrauma.Networking.GameServer has no EndRoundDelay");
    play.swap("Alice", "Mira");
    world.lacking = ["Barotrauma.Networking.Client.NeedsMidRoundSync"];
    play.saveAndQuit();
    play.restart(["Alice"]);
    play.load();
    contains(play.heard("Alice"), "Switching is off to keep the campaign safe");
  },
);

scenario(
  "[SF-1] beside another crew-switching mod it only says that it is off",
  { boot: { otherPackage: "Multiplayer crew manager" } },
  (play) => {
    contains(play.say("Alice", "!swap Mira"), "another mod or");
    contains(play.say("Alice", "!crewswap"), "Multiplayer crew manager");
    play.saveAndQuit();
    same(play.saved("Mira").id, undefined);
  },
);

for (const sandbox of [true, false]) {
  scenario(
    `[ST-1 ST-2 SF-2] the selftest passes with the sandbox ${sandbox ? "on" : "off"}, and leaves nothing behind`,
    { mode: "lobby", boot: { sandbox }, files: { "CrewSwap/selftest": "" } },
    (play) => {
      const config = play.world.read("CrewSwap/config.txt");
      play.wait(1.5);
      const lines = play.logged("SELFTEST");
      lacks(lines.join("\n"), "FAIL");
      same(
        lines[lines.length - 1],
        `[CrewSwap] SELFTEST done: ${lines.length - 1} passed, 0 failed, 0 skipped`,
      );
      same([lines.length > 30, play.world.read("CrewSwap/config.txt") === config], [true, true]);
      play.newGame(["Mira"]);
      play.act("reloadLua");
      play.wait(1.5);
      contains(play.logged("SELFTEST done")[1], "0 failed, 4 skipped");
      play.transition();
    },
  );
}

fakeScenario(
  "FD-3",
  "[ST-1 ST-2] the selftest fails for a member or a patch that is gone",
  { mode: "lobby", expectsFault: true, files: { "CrewSwap/selftest.txt": "" } },
  (play, world) => {
    world.lacking = ["Barotrauma.Character.AllowInput", "Barotrauma.CrewManager.InitRound"];
    play.restart([]);
    play.wait(1.5);
    contains(play.logged("SELFTEST FAIL patch CrewManager.InitRound:Before")[0], "not found");
    contains(play.logged("SELFTEST FAIL members Barotrauma.Character for grabs")[0], "no AllowInput");
    contains(play.logged("SELFTEST done")[0], "2 failed");
  },
);
