import { CAMPAIGN } from "../world/world";
import type { Actions } from "../world/actions";
import type { Guest, Mode, Person, Rules } from "../world/world";
import { answer } from "./deeds";
import { bodyOf, infoOf } from "./events";
import { campaign, clients, enumOf, expose, Game, globals, id, liveList, session, statics } from "./game";
import type { Outgoing, Player } from "./game";
import { memory } from "./memory";
import { RealOtherMod } from "./other-mod";
import { chatPacket, clientAt, connect, deliver, enter, modPacket, newInfo, send } from "./players";

for (const setting of [
  "IronmanMode",
  "AllowBotTakeoverOnPermadeath",
  "BotCount",
  "RespawnInterval",
  "UseRespawnShuttle",
])
  expose("Networking.ServerSettings", "Property", setting);

expose("Networking.RespawnManager", "Field", "teamSpecificStates");

const SUBMARINE = "Barsuk";
const MANAGE_ROUND = 1;

function savePath(name: string): string {
  return `${Game.SaveFolder}/Multiplayer/${name}.save`;
}

/** For one packet, which the game takes only from someone who may manage the campaign. */
function asManager(client: Player, run: () => void): void {
  client.GivePermission(globals.ClientPermissions.ManageCampaign);
  run();
  client.RemovePermission(globals.ClientPermissions.ManageCampaign);
}

function humanResources(seat: number, write: (message: Outgoing) => void): void {
  const client = clientAt(seat);
  asManager(client, () => {
    send(client, "CREW", write);
  });
}

function writeFlags(message: Outgoing, ...flags: boolean[]): void {
  for (const flag of flags) message.WriteBoolean(flag);
}

function endRound(save: boolean): void {
  const client = clients()[0] ?? error("nobody is connected");
  asManager(client, () => {
    send(client, "SERVER_COMMAND", (message) => {
      message.WriteUInt16(MANAGE_ROUND);
      writeFlags(message, true, save, false);
    });
  });
}

/** Plays the real game, through real packets wherever a player would act. */
export class RealActions
  extends RealOtherMod
  implements Omit<Actions, "poison" | "failCall" | "crashAt" | "reloadLua">
{
  configure(rules: Rules): void {
    const settings = Game.ServerSettings;
    settings.RespawnMode = enumOf("Networking.RespawnMode")[rules.respawn] ?? error(rules.respawn);
    settings.IronmanMode = rules.ironman;
    settings.AllowBotTakeoverOnPermadeath = rules.takeover;
    settings.AutoRestart = rules.autoRestart;
    settings.KarmaEnabled = rules.karma;
    settings.UseRespawnShuttle = false;
    // Anything above zero puts the button for reporting a traitor in the crew list. An admin's lobby rounds it away.
    if (memory.live === true) settings.TraitorProbability = 0.001;
    this.setRespawnInterval(180);
  }

  /** From the next round in open water. */
  useShuttle(): void {
    Game.ServerSettings.UseRespawnShuttle = true;
  }

  /** Answers whether it is out, and whether it has been called back. */
  observeShuttle(): void {
    for (const [, state] of Game.RespawnManager.teamSpecificStates as LuaMap) {
      const { Transporting } = enumOf("Networking.RespawnManager+State");
      answer(state.CurrentState === Transporting, state.ReturnCountdownStarted);
    }
  }

  setRespawnInterval(seconds: number): void {
    Game.ServerSettings.RespawnInterval = seconds;
  }

  wait(seconds: number): void {
    this.frames = Math.ceil(seconds * 4) * 15;
  }

  connect(guest: Guest): void {
    connect(guest);
  }

  enterRound(seat: number): void {
    memory.slow[seat] = undefined;
    enter(clientAt(seat));
  }

  loadSlowly(seat: number): void {
    memory.slow[seat] = true;
  }

  returnToLobby(seat: number): void {
    send(clientAt(seat), "ENDROUND_SELF");
  }

  disconnect(seat: number, kicked: boolean): void {
    const client = clientAt(seat);
    memory.slow[seat] = undefined;
    if (kicked) client.Kick("test");
    else
      Game.Server.DisconnectClient(
        client,
        statics("Networking.PeerDisconnectPacket").WithReason(globals.DisconnectReason.Disconnected),
      );
  }

  chat(seat: number, text: string): void {
    deliver(clientAt(seat), chatPacket(clientAt(seat), text));
  }

  console(line: string): void {
    Game.ExecuteCommand(line);
  }

  packet(seat: number, bytes: number[]): void {
    deliver(clientAt(seat), modPacket(clientAt(seat), bytes));
  }

  toggleFreeCamera(seat: number): void {
    const command = globals.LuaUserData.CreateStatic("Barotrauma.DebugConsole").FindCommand("freecam");
    command.OnClientRequestExecute(clientAt(seat), globals.Vector2.Zero, []);
  }

  spectate(seat: number, on: boolean): void {
    send(clientAt(seat), "UPDATE_CHARACTERINFO", (message) => {
      writeFlags(message, on, false, false);
    });
  }

  respawn(): void {
    for (const client of clients()) {
      if (!client.InGame || client.Character?.IsDead === false) continue;
      send(client, "READY_TO_SPAWN", (message) => {
        writeFlags(message, client.SpectateOnly, false);
      });
    }
    const manager = Game.RespawnManager;
    // `Game.DispatchRespawnSub` does nothing in the rewritten LuaCs.
    for (const [, state] of (manager?.teamSpecificStates ?? {}) as LuaMap) {
      if (state.TeamID === globals.CharacterTeamType.Team1) manager.DispatchShuttle(state);
    }
  }

  createNewCharacter(seat: number, person: Person): void {
    const client = clientAt(seat);
    campaign().DiscardClientCharacterData(client);
    if (campaign().GetClientCharacterData(client) !== undefined) return;
    client.SpectateOnly = false;
    memory.made[seat] = person;
    client.CharacterInfo = newInfo(person);
  }

  takeOverBot(seat: number, mark: number): void {
    send(clientAt(seat), "TAKEOVERBOT", (message) => message.WriteUInt16(infoOf(mark).ID));
  }

  putInBody(seat: number, mark: number): void {
    Game.Server.SetClientCharacter(clientAt(seat), bodyOf(mark));
  }

  newGame(mode: Mode, bots: Person[]): void {
    memory.newBots = bots;
    Game.ServerSettings.BotCount = bots.filter(({ team }) => team !== 2).length;
    Game.NetLobbyScreen.SelectedModeIdentifier = id(mode);
    if (mode !== "multiplayercampaign") {
      Game.NetLobbyScreen.LevelSeed = "crewswap";
      Game.StartGame();
      return;
    }
    const settings = statics("CampaignSettings").Empty;
    statics("MultiPlayerCampaign").StartNewCampaign(
      savePath(CAMPAIGN),
      `Content/Submarines/${SUBMARINE}.sub`,
      "crewswap",
      settings,
    );
    campaign().Bank.Balance = 0;
  }

  loadCampaign(name: string, backup: number | false): void {
    const from =
      backup === false ? savePath(name) : `${Game.SaveFolder}/Multiplayer/.${name}.save.bk${backup}`;
    memory.nextLevel = "outpost";
    statics("MultiPlayerCampaign").LoadCampaign(
      statics("CampaignDataPath").__new(from, savePath(name)),
      undefined,
    );
  }

  startFromMemory(): void {
    Game.StartGame();
  }

  transition(to: "outpost" | "open water"): void {
    memory.nextLevel = to;
    const level = globals.Level.Loaded;
    if (
      level.StartLocation === campaign().Map.CurrentLocation &&
      level.LevelData !== campaign().Map.CurrentLocation.LevelData
    ) {
      globals.Submarine.MainSub.SetPosition(level.StartExitPosition);
    } else {
      campaign().Map.SelectRandomLocation(false);
    }
    campaign().LoadNewLevel();
  }

  saveAndQuit(): void {
    endRound(true);
  }

  endUnsaved(): void {
    Game.EndGame();
  }

  saveInMidRound(): void {
    Game.SaveGame(session().DataPath.SavePath);
  }

  hire(seat: number, person: Person): void {
    const info = newInfo(person);
    info.BotStatus = enumOf("BotStatus").PendingHireToActiveService;
    const location = campaign().Map.CurrentLocation;
    liveList("CharacterInfo", () => location.HireManager.AvailableCharacters).Add(info);
    campaign().TryHireCharacter(location, info, false, clientAt(seat), false);
    humanResources(seat, (message) => {
      writeFlags(message, false, false, false, false);
    });
  }

  fire(seat: number, mark: number): void {
    humanResources(seat, (message) => {
      writeFlags(message, false, false, false, true);
      message.WriteUInt16(infoOf(mark).ID);
    });
  }

  rename(seat: number, mark: number, name: string): void {
    humanResources(seat, (message) => {
      writeFlags(message, false, false, true);
      message.WriteUInt16(infoOf(mark).ID);
      message.WriteString(name);
      writeFlags(message, true, false);
    });
  }

  toggleBench(seat: number, mark: number): void {
    asManager(clientAt(seat), () => {
      send(clientAt(seat), "TOGGLE_RESERVE_BENCH", (message) => {
        message.WriteUInt16(infoOf(mark).ID);
        message.WriteBoolean(false);
      });
    });
  }
}
