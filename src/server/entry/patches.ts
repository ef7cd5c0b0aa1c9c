import { argument, doNothing, replaceArgument } from "../../platform/platform";
import type { Patch } from "../../platform/platform";
import type { Control } from "../control/control";
import type { Players } from "../crew/players";
import { logAttack } from "../flows/attack-log";
import type { Death, Killing } from "../flows/death";
import type { Guards } from "../flows/guards";
import type { Load } from "../flows/load";
import type { Lobby } from "../flows/lobby";
import type { Presence } from "../flows/presence";
import type { RoundStart } from "../flows/round-start";
import type { Purse, Save } from "../flows/save";
import type { Screens } from "../flows/screens";
import type { Sync } from "../flows/sync";
import type { Watch } from "../flows/watch";
import type { Write } from "../flows/write";
import type { Feature } from "../game/features";
import type { Commands } from "./commands";

const CREATE_FROM_PREFAB = [
  "Barotrauma.CharacterPrefab",
  "Microsoft.Xna.Framework.Vector2",
  "System.String",
  "Barotrauma.CharacterInfo",
  "System.UInt16",
  "System.Boolean",
  "System.Boolean",
  "System.Boolean",
  "Barotrauma.RagdollParams",
  "System.Boolean",
];

/** Whom the patches forward to. */
export interface Receivers {
  readonly players: Players;
  readonly sync: Sync;
  readonly control: Control;
  readonly presence: Presence;
  readonly death: Death;
  readonly roundStart: RoundStart;
  readonly save: Save;
  readonly write: Write;
  readonly load: Load;
  readonly lobby: Lobby;
  readonly guards: Guards;
  readonly screens: Screens;
  readonly watch: Watch;
}

function allow(call: PatchCall, allowed: boolean): void {
  if (!allowed) call.PreventExecution = true;
}

/** Beside another crew-switching mod, only these are installed. docs/development.md is made from the comments here. */
export function commandPatches(commands: Commands): Patch<Feature>[] {
  return [
    /** The filter runs before the chat hook, and mutes and then kicks whoever repeats a command. */
    {
      feature: "spam-filter",
      type: "Networking.ChatMessage",
      method: "HandleSpamFilter",
      before: (_, call) =>
        allow(
          call,
          !commands.skipsSpamFilter(
            argument(call, "messageText") as string,
            () => argument(call, "c") as Client,
          ),
        ),
    },
  ];
}

export function crewPatches(to: Receivers): Patch<Feature>[] {
  const {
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
  } = to;
  return [
    /** Checks that the campaign's files belong together, and brings back the newest that do if not. */
    {
      feature: "files",
      type: "MultiPlayerCampaign",
      method: "LoadCampaign",
      before: (_, call) => load.before(argument(call, "path") as CampaignDataPath),
      after: () => load.after(),
    },
    /** Decides whether a round may start, and from what. */
    {
      feature: "saving",
      type: "Networking.GameServer",
      method: "TryStartGame",
      before: (_, call) => allow(call, !load.forbidsUse() && lobby.mayStart()),
    },
    /** Gives a player's body an AI, which cannot be added later. */
    {
      feature: "switching",
      type: "Character",
      method: "Create",
      overload: CREATE_FROM_PREFAB,
      before: (_, call) => {
        if (argument(call, "isRemotePlayer") === true && roundStart.beforePlayerSpawns())
          replaceArgument(call, "hasAi", true);
      },
    },
    /** Lists absent players' homes, so that they spawn with the bots, and catches a round that began from an unsaved one. */
    {
      feature: "absentees",
      type: "CrewManager",
      method: "InitRound",
      before: () => {
        lobby.checkStart();
        roundStart.beforeBotsSpawn();
      },
    },
    /** Gives a bot its wallet, a revived one its gear, and an absent player's home its belongings. */
    {
      feature: "saving",
      type: "CrewManager",
      method: "InitializeCharacter",
      after: (_, call) =>
        roundStart.afterBotSpawns(
          argument(call, "character") as Character,
          () => argument(call, "mainSubWaypoint") as WayPoint,
        ),
    },
    /** Free camera, a body's removal, a rejoin, the console and other mods all move players through here. */
    {
      feature: "switching",
      type: "Networking.GameServer",
      method: "SetClientCharacter",
      unless: () => control.ownCall.underWay,
      before: (_, call) => {
        const client = argument(call, "client") as Client | undefined;
        const instead =
          client &&
          presence.redirect(players.of(client), argument(call, "newCharacter") as Character | undefined);
        if (instead !== undefined) replaceArgument(call, "newCharacter", instead.body);
      },
    },
    /** Puts returning players in their working homes, or they would get a second body. */
    {
      feature: "switching",
      type: "Networking.RespawnManager",
      method: "RespawnCharacters",
      overload: ["Barotrauma.Networking.RespawnManager+TeamSpecificState"],
      before: () => presence.beforeRespawn(),
    },
    /** Lays a death on the character who died, and not on its driver. */
    {
      feature: "switching",
      type: "Character",
      method: "Kill",
      before: (body: Character, call) =>
        death.before(
          body,
          () => argument(call, "causeOfDeath"),
          () => allow(call, false),
        ),
      after: (body: Character, _, killing: Killing | undefined) => killing && death.after(body, killing),
    },
    /** The game logs only attackers who have no AI. */
    {
      feature: "attack-log",
      type: "Character",
      method: "ApplyAttack",
      after: (victim: Character, call) =>
        logAttack(
          sync.crew,
          victim,
          argument(call, "attacker") as Character | undefined,
          () => call.ReturnValue as AttackResult,
        ),
    },
    /** Keeps the HR menu from firing or renaming a home, lets it reach a driven bot, and notices what it did. */
    {
      feature: "switching",
      type: "MultiPlayerCampaign",
      method: "ServerReadCrew",
      before: (_, call) =>
        allow(
          call,
          guards.humanResources(
            players.of(argument(call, "sender") as Client),
            argument(call, "msg") as ReadMessage,
          ),
        ),
      after: () => guards.afterHumanResources(),
    },
    /** Names every home in the roster that clients get, or they would drop one that nobody seems to drive. */
    {
      feature: "screens",
      type: "MultiPlayerCampaign",
      method: "SendCrewState",
      before: (_, call) => {
        const fired = screens.beforeRosterIsSent();
        if (fired !== undefined) replaceArgument(call, "firedCharacter", fired);
      },
      after: doNothing,
    },
    /** Tells a mid-round joiner who drives what. */
    {
      feature: "screens",
      type: "Networking.ServerEntityEventManager",
      method: "InitClientMidRoundSync",
      before: () => screens.beforeCatchUp(),
    },
    /** Keeps homes off the bench, sends a benched bot's driver home, and notes who hired a bot. */
    {
      feature: "switching",
      type: "CrewManager",
      method: "ToggleReserveBenchStatus",
      before: (_, call) => {
        const client = argument(call, "client") as Client | undefined;
        const info = argument(call, "characterInfo") as CharacterInfo;
        allow(
          call,
          guards.bench(client && players.of(client), info, argument(call, "confirmPendingHire") === true),
        );
      },
      after: doNothing,
    },
    /** Refuses a takeover that would discard a living home, or take somebody's body. */
    {
      feature: "switching",
      type: "Networking.GameServer",
      method: "ReadTakeOverBotMessage",
      before: (_, call) =>
        allow(
          call,
          guards.takeOver(
            players.of(argument(call, "sender") as Client),
            argument(call, "inc") as ReadMessage,
          ),
        ),
    },
    /** Refuses "Create new character" while a body is borrowed, and after a borrowed one has died. */
    {
      feature: "switching",
      type: "MultiPlayerCampaign",
      method: "DiscardClientCharacterData",
      before: (_, call) => allow(call, guards.discard(players.of(argument(call, "client") as Client))),
    },
    /** Fixes who is in the crew before the game despawns the dead, and credits retained experience to homes. */
    { feature: "saving", type: "GameSession", method: "EndRound", before: () => save.beforeRoundEnds() },
    /** Shows everyone at home, so that each character gets experience once. */
    {
      feature: "saving",
      type: "Mission",
      method: "DistributeExperienceToCrew",
      before: () => save.beforeExperience(),
      after: doNothing,
    },
    /** Shows everyone at home, or a borrowed body would be stored as its driver's. Afterwards, revives bots. */
    {
      feature: "saving",
      type: "MultiPlayerCampaign",
      method: "SavePlayers",
      before: () => save.beforePlayersAreStored(),
      after: (_, __, purses: Purse[] | undefined) => save.afterPlayersAreStored(purses),
    },
    /** Stores wallets and tags, checks the crew, and afterwards reads the files back and writes the mirror. */
    {
      feature: "saving",
      type: "SaveUtil",
      method: "SaveGame",
      unless: () => write.rescuing.underWay,
      before: (_, call) =>
        write.before(
          () => [
            (argument(call, "filePath") as CampaignDataPath).SavePath,
            argument(call, "isSavingOnLoading") === true,
          ],
          (writes) => (call.PreventExecution = !writes),
        ),
      after: (_, __, written: boolean | undefined) => written === true && write.after(),
    },
    /** Renames the campaign's files just before the game would write over them. */
    { feature: "files", type: "GameSession", method: "Save", within: () => write.beforeFiles() },
    /** Holds the round open for the grace period, or else ends it. LuaCs's `roundEnd` comes at no fixed point. */
    {
      feature: "switching",
      type: "Networking.GameServer",
      method: "EndGame",
      before: (_, call) => (watch.holdsRoundOpen() ? allow(call, false) : save.beforeGameEnds()),
    },
  ];
}
