// The agent reaches far more of the game than the mod does, and only a real server can judge it, so the game
// is untyped here. A `Dynamic` is whatever LuaCs hands over, and its functions are called without `self`.

/** @noSelf */
export interface Dynamic {
  (this: void, ...values: any[]): any;
  [member: string]: any;
}

export const globals = _G as unknown as Dynamic;
/** As they are before the instrument stands in for them. */
export const { Hook, Timer, Game, File, LuaUserData } = globals;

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
  return LuaUserData.CreateStatic(`Barotrauma.${name}`);
}

export function enumOf(name: string): any {
  return LuaUserData.CreateEnumTable(`Barotrauma.${name}`);
}

export function expose(type: string, how: "Field" | "Method" | "Property", member: string): void {
  // In the rewritten LuaCs, a computed index into `LuaUserData` finds a type and not a method.
  const open = {
    Field: LuaUserData.MakeFieldAccessible,
    Method: LuaUserData.MakeMethodAccessible,
    Property: LuaUserData.MakePropertyAccessible,
  };
  open[how](globals.Descriptors[`Barotrauma.${type}`], member);
}

export function id(text: string): any {
  return globals.Identifier.__new(text);
}

export function collect(enumerable: any): any[] {
  const items: any[] = [];
  for (const item of enumerable as LuaIterable<any>) items.push(item);
  return items;
}

/** The game's own `List<T>`, where a plain read gives a copy. */
export function liveList(itemType: string, read: () => any): any {
  const type = `System.Collections.Generic.List\`1[[Barotrauma.${itemType}, DedicatedServer]]`;
  LuaUserData.RegisterType(type);
  const list = read();
  LuaUserData.UnregisterType(type, true);
  return list;
}

export interface Call {
  readonly get: (this: void, name: string) => any;
  readonly set: (this: void, name: string, value: any) => void;
  readonly skip: (this: void) => void;
  readonly answer: (this: void, value: any) => void;
}

export function patch(
  type: string,
  method: string,
  when: "Before" | "After",
  run: (instance: any, call: Call) => void,
  overload?: string[],
): void {
  const callback = (instance: any, table: any): void => {
    run(instance, {
      get: (name) => table[name],
      set: (name, value) => (table[name] = value),
      skip: () => (table.PreventExecution = true),
      answer: (value) => (table.ReturnValue = value),
    });
  };
  const [name, phase] = [`agent.${type}.${method}`, Hook.HookMethodType[when]];
  if (overload === undefined) Hook.Patch(name, `Barotrauma.${type}`, method, callback, phase);
  else Hook.Patch(name, `Barotrauma.${type}`, method, overload, callback, phase);
}

export function clients(): any[] {
  return Game.Server.ConnectedClients;
}

export function characters(): any[] {
  return globals.Character.CharacterList;
}

export function campaign(): any {
  return Game.GameSession?.Campaign;
}
