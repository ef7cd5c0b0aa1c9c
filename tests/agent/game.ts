// The agent reaches far more of the game than the mod does. What types/ declares has its declared type here, and
// the rest is untyped: only a real server can judge it. The game's functions are called without `self`.

import { patch as patchMethod, staticsOf } from "./reach";
import type { Call } from "./reach";

export { collect, expose } from "./reach";

/** @noSelf */
export interface Dynamic {
  (this: void, ...values: any[]): any;
  [member: string]: any;
}

/** A declared type with all else that the game's has. The agent also sets what the mod only reads. */
export type Whole<T> = T extends string | number | boolean | undefined | EnumValue
  ? T
  : T extends readonly (infer Element)[]
    ? Whole<Element>[]
    : T extends LuaIterable<infer Element>
      ? LuaIterable<Whole<Element>>
      : T extends (...values: never[]) => infer Result
        ? (this: void, ...values: any[]) => Whole<Result>
        : T extends object
          ? { -readonly [Member in keyof T]: Whole<T[Member]> } & Record<string, any>
          : T;

export type Player = Whole<Client>;
export type Body = Whole<Character>;
export type Info = Whole<CharacterInfo>;
export type Campaign = Whole<MultiPlayerCampaign>;
export type Outgoing = Whole<WriteMessage>;
export type Incoming = Whole<ReadMessage>;

export const globals = _G as unknown as Dynamic;
/** As they are before the instrument stands in for them. */
export const { Hook, Timer, Game, File, LuaUserData } = _G as unknown as {
  Hook: Whole<HookApi>;
  Timer: Whole<TimerApi>;
  Game: Whole<GameApi>;
  File: Whole<FileApi>;
  LuaUserData: UserDataApi;
};

const NEEDED = [
  ...[
    "Timing",
    "CampaignDataPath",
    "CampaignSettings",
    "CharacterCampaignData",
    "ConversationAction",
    "CoroutineManager",
  ],
  ...["PipeConnection", "ReadOnlyMessage", "PeerDisconnectPacket", "ServerEntityEventManager"].map(
    (name) => `Networking.${name}`,
  ),
];
for (const name of NEEDED) LuaUserData.RegisterType(`Barotrauma.${name}`);

export function statics(name: string): any {
  return staticsOf(name);
}

export function enumOf(name: string): Record<string, EnumValue | undefined> {
  return LuaUserData.CreateEnumTable(`Barotrauma.${name}`);
}

export function id(text: string): Identifier {
  return globals.Identifier.__new(text);
}

/** The game's own `List<T>`, where a plain read gives a copy. */
export function liveList(itemType: string, read: () => unknown): LiveList<unknown> {
  const type = `System.Collections.Generic.List\`1[[Barotrauma.${itemType}, DedicatedServer]]`;
  LuaUserData.RegisterType(type);
  const list = read();
  LuaUserData.UnregisterType(type, true);
  return list as LiveList<unknown>;
}

export const patch: (
  type: string,
  method: string,
  when: "Before" | "After",
  run: (this: void, instance: any, call: Call<any>) => void,
  overload?: string[],
) => void = patchMethod;

export function clients(): Player[] {
  return Game.Server.ConnectedClients;
}

export function characters(): Body[] {
  return globals.Character.CharacterList;
}

export function session(): Whole<GameSession> {
  return Game.GameSession ?? error("no game is loaded");
}

export function campaignIfAny(): Campaign | undefined {
  return Game.GameSession?.Campaign;
}

export function campaign(): Campaign {
  return campaignIfAny() ?? error("no campaign is loaded");
}
