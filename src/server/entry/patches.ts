import { argument, doNothing, replaceArgument } from "../../platform/platform";
import type { Patch } from "../../platform/platform";
import type { Player } from "../crew/players";
import type { Killing } from "../flows/death";
import { borrowedBotKnows, withCulprit } from "../flows/deeds";
import type { Purse } from "../flows/save";
import type { Feature } from "../game/features";
import type { Commands } from "./commands";
import type { Receivers } from "./receivers";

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
  const { players, sync, control, overrides, presence, death, guards, handling, screens, watch } = to;
  const { respawn, permanence, roundStart, save, write, load, lobby } = to;
  const { nobodySwitched } = sync;
  const sender = (call: PatchCall): Player => players.of(argument(call, "c") as Client);
  const blame = (_: unknown, call: PatchCall): void => {
    const mask = withCulprit(sync.crew, argument(call, "attacker") as Character | undefined);
    if (mask !== undefined) overrides.put(mask);
  };
  return [
    /** Checks that the campaign's files belong together, and brings back the newest that do if not. */
    {
      feature: "files",
      type: "MultiPlayerCampaign",
      method: "LoadCampaign",
      before: (_, call) => load.before(argument(call, "path") as CampaignDataPath),
      finish: () => load.after(),
    },
    /** Decides whether a round may start, and from what. */
    {
      feature: "saving",
      type: "Networking.GameServer",
      method: "TryStartGame",
      before: (_, call) => allow(call, !load.forbidsUse() && lobby.mayStart()),
    },
    /** Gives a player's body an AI, which cannot be added later, and takes it out until the body is left. */
    {
      feature: "switching",
      type: "Character",
      method: "Create",
      overload: CREATE_FROM_PREFAB,
      before: (_, call) => {
        if (argument(call, "isRemotePlayer") !== true) return undefined;
        const lacksAi = argument(call, "hasAi") === false;
        replaceArgument(call, "hasAi", true);
        sync.spawning();
        return lacksAi;
      },
      finish: (_, call, given: boolean | undefined) =>
        given === true && sync.minds.detach(call.ReturnValue as Character),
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
        const body = argument(call, "newCharacter") as Character | undefined;
        if (client === undefined) return;
        const instead = presence.redirect(players.of(client), body);
        if (instead !== undefined) replaceArgument(call, "newCharacter", instead.body);
        else if (body !== undefined) permanence.noticeMove(players.of(client), body);
      },
    },
    /** Puts returning players in their working homes, or they would get a second body, and takes those who are due out of their bots. */
    {
      feature: "switching",
      type: "Networking.RespawnManager",
      method: "RespawnCharacters",
      overload: ["Barotrauma.Networking.RespawnManager+TeamSpecificState"],
      before: (_, call) => {
        respawn.release(argument(call, "teamSpecificState") as RespawnState);
        presence.beforeRespawn();
      },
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
      finish: (body: Character, _, killing: Killing | undefined) => killing && death.after(body, killing),
    },
    /** Lets a player walk out of a grab, and keeps a protected home from being led away. */
    {
      feature: "grabs",
      type: "HumanoidAnimController",
      method: "DragCharacter",
      before: (grabber: AnimController, call) =>
        handling.beforeGrab(grabber, argument(call, "target") as Character),
      finish: (_, __, undo: (() => void) | undefined) => undo?.(),
    },
    /** Keeps others out of a protected home's inventory and talents, and a borrower out of a bot's talents. */
    {
      feature: "protection",
      type: "Character",
      method: "ServerEventRead",
      before: (body: Character, call) =>
        allow(call, handling.request(sender(call), body, argument(call, "msg") as ReadMessage)),
      finish: doNothing,
    },
    /** Keeps others from using or emptying what a protected home carries. */
    {
      feature: "protection",
      type: "Item",
      method: "ServerEventRead",
      before: (_, call) => handling.shieldHomes(sender(call)),
      finish: doNothing,
    },
    /** Lays an explosion on the player who has just left the body that caused it. */
    {
      feature: "blame",
      type: "Explosion",
      method: "Explode",
      unless: nobodySwitched,
      before: blame,
      finish: doNothing,
    },
    /** The same for a blow, to which the victim and the guards respond up to a second late. */
    {
      feature: "blame",
      type: "HumanAIController",
      method: "RespondToAttack",
      unless: nobodySwitched,
      before: blame,
      finish: doNothing,
    },
    /** The crew shares only bots' recipes, and a borrowed bot is still one. */
    {
      feature: "recipes",
      type: "Items.Components.Fabricator",
      method: "AnyOneHasRecipeForItem",
      unless: nobodySwitched,
      after: (_, call) => {
        if (call.ReturnValue === false && borrowedBotKnows(sync.crew, argument(call, "item") as ItemPrefab))
          call.ReturnValue = true;
      },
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
      finish: () => guards.afterHumanResources(),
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
      finish: doNothing,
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
      finish: doNothing,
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
    /** Shows everyone at home, so that each player is paid there, and each character gets experience once. */
    {
      feature: "saving",
      type: "Mission",
      method: "GiveReward",
      before: () => save.beforePay(),
      finish: doNothing,
    },
    /** Shows everyone at home, where their salaries are. */
    {
      feature: "wallets",
      type: "MultiPlayerCampaign",
      method: "ResetSalaries",
      before: () => save.beforePay(),
      finish: doNothing,
    },
    /** Shows everyone at home, or a borrowed body would be stored as its driver's. Afterwards, revives bots. */
    {
      feature: "saving",
      type: "MultiPlayerCampaign",
      method: "SavePlayers",
      before: () => save.beforePlayersAreStored(),
      finish: (_, __, purses: Purse[] | undefined) => save.afterPlayersAreStored(purses),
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
      finish: (_, __, written: boolean | undefined) => written === true && write.after(),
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
