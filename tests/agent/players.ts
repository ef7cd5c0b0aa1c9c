import { FIELDS, KINDS } from "../../src/protocol/messages";
import { accountOf, seatOfAccount } from "../world/world";
import type { Guest, Person } from "../world/world";
import {
  campaignIfAny,
  clients,
  enumOf,
  expose,
  Game,
  globals,
  id,
  LuaUserData,
  patch,
  statics,
  Timer,
} from "./game";
import type { Incoming, Info, Outgoing, Player } from "./game";
import { memory } from "./memory";
import { isA } from "./reach";

expose("Networking.GameServer", "Method", "OnInitializationComplete");
expose("Networking.GameServer", "Method", "ReadDataMessage");
expose("CharacterInfo", "Property", "OriginalName");
expose("Networking.ServerEntityEventManager", "Field", "ID");

const HEADERS = enumOf("Networking.ClientPacketHeader");
const CHAT_SEGMENT = 1;

export function seatOf(client: Player): number {
  return seatOfAccount(client.AccountId?.StringRepresentation ?? "");
}

/** Whether a real game is at the other end. */
export function isReal(client: Player): boolean {
  return client.AccountId?.StringRepresentation !== accountOf(seatOf(client));
}

export function realClients(): Player[] {
  return clients().filter((client) => isReal(client));
}

export function simulatedClients(): Player[] {
  return memory.live === true ? clients().filter((client) => !isReal(client)) : clients();
}

export function clientAt(seat: number): Player {
  return clients().find((client) => seatOf(client) === seat) ?? error(`seat ${seat} is empty`);
}

export function shape(info: Info, person: Person): Info {
  info.Name = person.name;
  info.OriginalName = person.name;
  info.Salary = person.mark;
  info.Job = globals.Job.__new(globals.JobPrefab.Get(id(person.job)), false, globals.RandSync.Unsynced, 0);
  info.Job.GetSkill(id("helm")).Level = 100;
  memory.endowments[person.mark] = person;
  return info;
}

export function newInfo(person: Person): Info {
  return shape(globals.CharacterInfo.__new(id("human"), person.name), person);
}

export function connect({ seat, name, admin, language, person }: Guest): void {
  if (!realClients().some((client) => seatOf(client) === seat)) {
    const connection = statics("Networking.PipeConnection").__new(globals.AccountId.Parse(accountOf(seat)));
    connection.Language = globals.LanguageIdentifier.__new(id(language));
    Game.Server.OnInitializationComplete(connection, name);
  }
  const client = clientAt(seat);
  if (admin) client.GivePermission(globals.ClientPermissions.ManageSettings);
  client.PreferredTeam = globals.CharacterTeamType[person.team === 2 ? "Team2" : "Team1"];
  memory.made[seat] = person;
  client.CharacterInfo = campaignIfAny()?.GetClientCharacterData(client)?.CharacterInfo ?? newInfo(person);
}

/** Ready for `deliver`. */
export function packetOf(client: Player, write: (message: Outgoing) => void): Incoming {
  const message = globals.Networking.Start();
  write(message);
  const bytes = (message.Buffer as number[]).slice(0, message.LengthBytes);
  return statics("Networking.ReadOnlyMessage").__new(bytes, false, 0, bytes.length, client.Connection);
}

export function deliver(client: Player, packet: Incoming): void {
  Game.Server.ReadDataMessage(client.Connection, packet);
}

/** Older builds give enums to Lua as numbers, newer ones as objects. */
function numberOf(value: unknown): number {
  return typeof value === "number" ? value : globals.Int32.__new(value).Value;
}

/** Sends real bytes into the server, as its network peer would. */
export function send(
  client: Player,
  header: string,
  write: (message: Outgoing) => void = () => undefined,
): void {
  deliver(
    client,
    packetOf(client, (message) => {
      message.WriteByte(numberOf(HEADERS[header]));
      write(message);
    }),
  );
}

/** A `SegmentTable` of one chat segment, or of none. */
function writeSegments(message: Outgoing, writeChat?: () => void): void {
  const start = message.BitPosition;
  message.WriteInt32(0);
  writeChat?.();
  const table = message.BitPosition;
  message.BitPosition = start;
  message.WriteInt32(table - start);
  message.BitPosition = table;
  message.WriteUInt16(writeChat === undefined ? 0 : 1);
  if (writeChat === undefined) return;
  // `INetSerializableStruct` puts a struct's enum in a bit field, whose last byte has its top bit set, and the offset after it.
  for (const byte of [0x80 + CHAT_SEGMENT, 32, 0, 0, 0]) message.WriteByte(byte);
}

export function enter(client: Player): void {
  send(client, "UPDATE_INGAME", (message) => {
    message.WriteBoolean(true);
    message.WritePadBits();
    writeSegments(message);
  });
}

export function chatPacket(client: Player, text: string): Incoming {
  return packetOf(client, (message) => {
    message.WriteByte(numberOf(HEADERS.UPDATE_LOBBY));
    writeSegments(message, () => {
      message.WriteUInt16((client.LastSentChatMsgID as number) + 1);
      message.WriteRangedInteger(0, 0, Object.keys(globals.ChatMessageType).length - 1);
      message.WriteRangedInteger(0, 0, Object.keys(globals.ChatMode).length - 1);
      message.WriteString(text);
    });
  });
}

export function modPacket(client: Player, bytes: readonly number[]): Incoming {
  return packetOf(client, (message) => {
    const byName = 1;
    message.WriteByte(luaHeader("ClientPacketHeader"));
    message.WriteByte(byName);
    message.WriteString("crewswap");
    for (const byte of bytes) message.WriteByte(byte);
  });
}

/** The rewritten LuaCs adds no member to the game's enum, and uses the number after its last. */
function luaHeader(type: string): number {
  const headers = enumOf(`Networking.${type}`);
  return headers.LUA_NET_MESSAGE === undefined
    ? Object.keys(headers).length
    : numberOf(headers.LUA_NET_MESSAGE);
}

function readCells(message: Incoming, fields: (typeof FIELDS)["hello"], cells: (number | string)[]): void {
  for (const [, type] of fields) {
    if (type === "text") cells.push(message.ReadString());
    else cells.push(message.ReadByte());
    if (type === "count") cells.push(message.ReadByte());
  }
}

/** Nothing is sent to a simulated player. What they would get on the mod's channel is kept. */
export function catchPackets(): void {
  const header = luaHeader("ServerPacketHeader");
  const fromMod = new LuaSet();
  if (memory.measuring !== true) {
    const { Networking } = globals;
    const Start = (name?: string): any => {
      const message = name === undefined ? Networking.Start() : Networking.Start(name);
      if (name === "crewswap") fromMod.add(message);
      return message;
    };
    globals.Networking = setmetatable(
      {},
      { __index: ((_: any, key: string) => (key === "Start" ? Start : Networking[key])) as never },
    );
  }
  patch("Networking.LidgrenServerPeer", "Send", "Before", (_, call) => {
    if (memory.live === true && !isA(call.get("conn"), "Networking.PipeConnection")) return;
    call.skip();
    const sent = call.get("msg");
    if (!fromMod.has(sent)) return;
    const message = statics("Networking.ReadOnlyMessage").__new(
      (sent.Buffer as number[]).slice(0, sent.LengthBytes),
      false,
      0,
      sent.LengthBytes,
      call.get("conn"),
    );
    if (message.ReadByte() !== header) error("the mod's packet has another header");
    if (message.ReadByte() === 0) message.ReadUInt16();
    else message.ReadString();
    const cells: (number | string)[] = [message.ReadByte()];
    readCells(message, FIELDS[KINDS[(cells[0] as number) - 1] ?? "call"], cells);
    memory.output.packets.push({ seat: seatOf(call.get("conn").AccountInfo), cells });
  });
}

const CAMPAIGN_PARTS = Object.values(enumOf("MultiPlayerCampaign+NetFlags"));
const ACKNOWLEDGEMENTS =
  "System.Collections.Generic.Dictionary`2[[Barotrauma.MultiPlayerCampaign+NetFlags, DedicatedServer],[System.UInt16]]";
let acknowledged = "";

/** `MultiPlayerCampaign.ServerWrite` puts each part of the campaign in every packet until it is acknowledged. */
function acknowledgeCampaign(players: readonly Player[]): void {
  const current = campaignIfAny();
  if (current === undefined) return;
  const updates = CAMPAIGN_PARTS.map((part): number => current.GetLastUpdateIdForFlag(part));
  const state = [current.CampaignID, Game.Server.LastClientListUpdateID, ...updates].join();
  if (state === acknowledged) return;
  acknowledged = state;
  // Unless its type is registered, Lua gets a copy of a dictionary.
  LuaUserData.RegisterType(ACKNOWLEDGEMENTS);
  for (const { LastRecvCampaignUpdate: known } of players) {
    known.Clear();
    CAMPAIGN_PARTS.forEach((part, index) => {
      known.Add(part, globals.UInt16.__new(updates[index]));
    });
  }
  LuaUserData.UnregisterType(ACKNOWLEDGEMENTS, true);
}

/** What a real client's steady stream of packets does. */
export function keepClientsAlive(): void {
  const eventId = Game.Server.EntityEventManager.ID;
  const players = simulatedClients();
  acknowledgeCampaign(players);
  for (const client of players) {
    client.ReadyToStart = true;
    client.KickAFKTimer = 0;
    client.LastRecvEntityEventID = eventId;
    client.LastRecvClientListUpdate = Game.Server.LastClientListUpdateID;
    client.LastRecvCampaignSave = campaignIfAny()?.LastSaveID ?? 0;
    // `Character.ServerReadInput` does this at a client's first input. Nothing acts on a disabled body.
    if (client.InGame && client.Character !== undefined) client.Character.Enabled = true;
    // `ClientWrite` does this by the wall clock, and scenarios run faster than that.
    const body = client.InGame ? undefined : client.Character;
    if (body !== undefined && Game.RoundStarted && Timer.GetTime() - memory.roundStartedAt > 30)
      body.ClientDisconnected = true;
  }
}
