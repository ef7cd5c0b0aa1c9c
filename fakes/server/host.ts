import { asEnum } from "../bridge";
import { Clr, Dictionary, identifier, List, plain } from "../clr";
import { SAVE_FOLDER } from "../disk";
import type { Host } from "../luacs";
import { Packet } from "../message";
import { gameStringLibrary } from "../strings";
import { xmlStatics } from "../xml";
import type { Xml } from "../xml";
import { Character } from "./character";
import type { Client } from "./client";
import { CrewManager } from "./crew-manager";
import type { Engine } from "./engine";
import { eventStatics } from "./entity-events";
import {
  Ability,
  BodyEvent,
  Cause,
  ChatType,
  LogType,
  NetFlags,
  Permission,
  RespawnMode,
  TalentMoment,
  Team,
} from "./enums";
import { Info } from "./info";
import { itemStatics, saveItems, Slot } from "./items";
import type { BodyInventory } from "./items";
import { Mind } from "./mind";
import { POST_METHODS, postStatics } from "./posts";
import { HomeRecord } from "./record";
import { RespawnPhase } from "./respawns";
import { loadCampaign, saveGame } from "./save-util";
import { dataPath } from "./session";
import type { DataPath } from "./session";

type Callback = (this: void, ...values: unknown[]) => unknown;

const METHODS: Host["methods"] = {
  ...POST_METHODS,
  "Barotrauma.Character.Create": ["characterInfo", "isRemotePlayer", "hasAi"],
  "Barotrauma.Character.Kill": ["causeOfDeath"],
  "Barotrauma.Character.ServerEventRead": ["msg", "c"],
  "Barotrauma.CrewManager.InitializeCharacter": ["character", "mainSubWaypoint"],
  "Barotrauma.CrewManager.InitRound": [],
  "Barotrauma.CrewManager.ToggleReserveBenchStatus": ["characterInfo", "client", "confirmPendingHire"],
  "Barotrauma.Explosion.Explode": ["attacker"],
  "Barotrauma.GameSession.EndRound": [],
  "Barotrauma.GameSession.Save": [],
  "Barotrauma.MultiPlayerCampaign.LoadCampaign": ["path"],
  "Barotrauma.HumanAIController.RespondToAttack": ["attacker"],
  "Barotrauma.HumanoidAnimController.DragCharacter": ["target"],
  "Barotrauma.Item.ServerEventRead": ["msg", "c"],
  "Barotrauma.Items.Components.Fabricator.AnyOneHasRecipeForItem": ["user", "item"],
  "Barotrauma.Mission.GiveReward": [],
  "Barotrauma.MultiPlayerCampaign.ResetSalaries": ["sender"],
  "Barotrauma.MultiPlayerCampaign.DiscardClientCharacterData": ["client"],
  "Barotrauma.MultiPlayerCampaign.SavePlayers": [],
  "Barotrauma.MultiPlayerCampaign.ServerReadCrew": ["msg", "sender"],
  "Barotrauma.MultiPlayerCampaign.SendCrewState": ["firedCharacter"],
  "Barotrauma.Networking.ChatMessage.HandleSpamFilter": ["c", "messageText"],
  "Barotrauma.Networking.GameServer.BanPlayer": ["playerName"],
  "Barotrauma.Networking.GameServer.EndGame": [],
  "Barotrauma.Networking.GameServer.KickPlayer": ["playerName"],
  "Barotrauma.Networking.GameServer.ReadTakeOverBotMessage": ["inc", "sender"],
  "Barotrauma.Networking.GameServer.SetClientCharacter": ["client", "newCharacter"],
  "Barotrauma.Networking.GameServer.TryStartGame": [],
  "Barotrauma.Networking.RespawnManager.RespawnCharacters": ["teamSpecificState"],
  "Barotrauma.Networking.GameServer.SendChatMessage": ["senderClient", "senderCharacter"],
  "Barotrauma.Networking.GameServer.SendOrderChatMessage": ["message"],
  "Barotrauma.Networking.ServerEntityEventManager.InitClientMidRoundSync": ["client"],
  "Barotrauma.SaveUtil.SaveGame": ["filePath", "isSavingOnLoading"],
};

const CREATE = [
  ...[
    "Barotrauma.CharacterPrefab",
    "Microsoft.Xna.Framework.Vector2",
    "System.String",
    "Barotrauma.CharacterInfo",
  ],
  ...[
    "System.UInt16",
    "System.Boolean",
    "System.Boolean",
    "System.Boolean",
    "Barotrauma.RagdollParams",
    "System.Boolean",
  ],
];

/** LuaCs's `Game`. */
class LuaGame extends Clr {
  readonly clr = ["Game"];
  readonly SaveFolder = SAVE_FOLDER;

  constructor(private readonly game: Engine) {
    super();
  }

  get Server(): Clr {
    return this.game.server;
  }

  get ServerSettings(): Clr {
    return this.game.settings;
  }

  get RoundStarted(): boolean {
    return this.game.server.GameStarted;
  }

  get GameSession(): Clr | undefined {
    return this.game.session;
  }

  get NetLobbyScreen(): Clr {
    return plain("Barotrauma.NetLobbyScreen", { SelectedModeIdentifier: identifier(this.game.selectedMode) });
  }

  GetEnabledContentPackages(): Clr[] {
    return this.game.packages.map((Name) => plain("Barotrauma.ContentPackage", { Name }));
  }

  AddCommand(name: string, _: string, run: Callback): void {
    this.game.lua.commands.set(name, run);
  }

  SendDirectChatMessage(_from: string, text: string, _body: undefined, type: unknown, to: Client): void {
    if (asEnum(type, ChatType) !== ChatType.Default) throw "clients would parse this type of message";
    if (gameStringLibrary().len(text) > 200) this.game.error("Maximum packet size exceeded");
    this.game.outputs.chat(to, text);
  }

  Log(line: string, type: unknown): void {
    this.game.log(line, asEnum(type, LogType));
  }

  SaveGame(path: string): void {
    saveGame(this.game, dataPath(path));
  }

  LoadCampaign(path: string): void {
    loadCampaign(this.game, dataPath(path));
  }

  EndGame(): void {
    this.game.rounds.endGame();
  }
}

function networking(game: Engine): Clr {
  return plain("Networking", {
    Start(channel: string) {
      return new Packet(channel);
    },
    Receive(channel: string, callback: Callback) {
      game.lua.receivers.set(channel, callback);
    },
    Send(packet: Packet, to: { client: Client }) {
      game.outputs.packet(to.client, packet);
    },
  });
}

function globalStatics(game: Engine): Record<string, Clr> {
  return {
    ...xmlStatics(),
    Entity: plain("Barotrauma.Entity", { Spawner: game.spawner }),
    Vector2: plain("Microsoft.Xna.Framework.Vector2", { Zero: plain("Microsoft.Xna.Framework.Vector2", {}) }),
    Identifier: plain("Barotrauma.Identifier", {
      __new(text: string) {
        return identifier(text);
      },
    }),
    CharacterInfo: plain("Barotrauma.CharacterInfo", {
      __new(_: unknown, name: string) {
        return new Info(name);
      },
    }),
    Character: plain("Barotrauma.Character", {
      CharacterList: new List("Barotrauma.Character, DedicatedServer", game.characters),
      SaveInventory({ body }: BodyInventory, into: Xml) {
        saveItems("", body.items, into);
      },
      Create(
        _species: unknown,
        _at: unknown,
        _seed: string,
        info: Info,
        _id: number,
        isRemotePlayer: boolean,
        hasAi: boolean,
        tellClients: boolean,
      ) {
        if (tellClients && game.level === undefined && game.roundCount > 0)
          game.error("Can't create an entity event for EntitySpawner");
        return Character.create(game, info, isRemotePlayer, hasAi);
      },
    }),
  };
}

function otherStatics(game: Engine): Host["statics"] {
  return {
    ...eventStatics(),
    ...itemStatics(game),
    "Barotrauma.MultiPlayerCampaign": plain("Barotrauma.MultiPlayerCampaign", {
      LoadCampaign(path: DataPath) {
        loadCampaign(game, path);
      },
    }),
    "Barotrauma.SaveUtil": game.saveUtil,
    "Barotrauma.DebugConsole": plain("Barotrauma.DebugConsole", {
      NewMessage(line: string) {
        game.outputs.console(line);
      },
    }),
    "Barotrauma.ConversationAction": plain("Barotrauma.ConversationAction", {
      lastActiveAction: new Dictionary(game.conversations),
    }),
    "Barotrauma.CampaignDataPath": plain("Barotrauma.CampaignDataPath", {
      __new(from: string, to: string) {
        return dataPath(to, from);
      },
      CreateRegular(path: string) {
        return dataPath(path);
      },
    }),
    "Barotrauma.CharacterCampaignData": plain("Barotrauma.CharacterCampaignData", {
      __new(saved: Xml) {
        return HomeRecord.load(saved);
      },
    }),
    "Barotrauma.HumanAIController": plain("Barotrauma.HumanAIController", {
      __new(body: Character) {
        return new Mind(body);
      },
    }),
    "Barotrauma.CrewManager": plain("Barotrauma.CrewManager", {
      __new() {
        return new CrewManager(game);
      },
    }),
  };
}

export function serverHost(game: Engine): Host {
  return {
    side: "server",
    methods: METHODS,
    overloads: {
      "Barotrauma.Character.Create": CREATE,
      "Barotrauma.Networking.RespawnManager.RespawnCharacters": [
        "Barotrauma.Networking.RespawnManager+TeamSpecificState",
      ],
    },
    objects: {
      ...globalStatics(game),
      Game: new LuaGame(game),
      File: game.disk,
      Networking: networking(game),
    },
    statics: { ...otherStatics(game), ...postStatics() },
    enums: {
      "Barotrauma.Networking.RespawnManager+State": RespawnPhase,
      "Barotrauma.Networking.RespawnMode": RespawnMode,
      "Barotrauma.MultiPlayerCampaign+NetFlags": NetFlags,
      "Barotrauma.Character+EventType": BodyEvent,
    },
    enumGlobals: {
      CharacterTeamType: Team,
      CauseOfDeathType: Cause,
      ChatMessageType: ChatType,
      ClientPermissions: Permission,
      ServerLogMessageType: LogType,
      AbilityFlags: Ability,
      InvSlotType: Slot,
      AbilityEffectType: TalentMoment,
    },
    now: () => game.time,
    print: (line) => {
      game.outputs.console(line);
      // LuaCs's logger passes it on to everyone.
      for (const client of game.server.ConnectedClients) game.server.SendConsoleMessage(line, client);
    },
    escaped: (line) => {
      game.error(`LUA ERROR ${line}`);
    },
  };
}
