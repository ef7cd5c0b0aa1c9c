import { MEMBERS } from "../generated/members";
import type { Bridge } from "./bridge";
import type { Clr, EnumMember } from "./clr";

export interface Types {
  readonly statics: Record<string, Clr | undefined>;
  readonly enums: Record<string, Record<string, EnumMember> | undefined>;
}

interface Descriptor {
  readonly describes: string;
}

function isAllowedInSandbox(type: string): boolean {
  if (
    ["Barotrauma.SaveUtil", "Barotrauma.IO", "Barotrauma.ToolBox", "Barotrauma.Lua"].some((banned) =>
      type.startsWith(banned),
    )
  )
    return false;
  return ["Barotrauma.", "System.Collections", "Microsoft.Xna"].some((allowed) => type.startsWith(allowed));
}

export function enumTable(
  bridge: Bridge,
  members: Record<string, EnumMember>,
  registered = true,
): Record<string, unknown> {
  const table: Record<string, unknown> = {};
  for (const [name, member] of pairs(members))
    table[name] = registered ? bridge.toLua(member) : member.number;
  return table;
}

/** `LuaUserData` and `Descriptors`, with each dialect's sandbox. */
export function userDataGlobals(bridge: Bridge, types: Types, sandbox: boolean): Record<string, unknown> {
  const exists = (type: string): boolean =>
    MEMBERS[bridge.side][type] !== undefined ||
    types.enums[type] !== undefined ||
    type.startsWith("System.Collections") ||
    type === "Barotrauma.SaveUtil";
  const open = (descriptor: Descriptor, member: string): void => {
    const name = `${descriptor.describes}.${member}`;
    if (MEMBERS[bridge.side][descriptor.describes]?.[member] === undefined || bridge.removed.has(name)) {
      throw `tried to make '${member}' accessible, but it doesn't exist.`;
    }
    bridge.opened.add(name);
  };
  const LuaUserData: Record<string, (this: void, ...values: never[]) => unknown> = {
    IsRegistered: (type: string) => exists(type) && bridge.isRegistered(type),
    RegisterType: (type: string): Descriptor => {
      const again = bridge.dialect === "older" && bridge.isRegistered(type);
      if (sandbox && !again && !isAllowedInSandbox(type)) throw `Couldn't register type ${type}.`;
      if (!exists(type)) throw `tried to register a type that doesn't exist: ${type}.`;
      bridge.registered.set(type, true);
      return { describes: type };
    },
    UnregisterType: (type: string) => {
      bridge.registered.set(type, false);
    },
    CreateStatic: (type: string) => bridge.toLua(types.statics[type] ?? error(`no static type ${type}`)),
    CreateEnumTable: (type: string) =>
      enumTable(bridge, types.enums[type] ?? error(`no enum ${type}`), bridge.isRegistered(type)),
    HasMember: (holder: unknown, member: string) => {
      const fields = bridge.fromLua(holder) as Partial<Descriptor & Clr>;
      const types = fields.clr ?? (fields.describes === undefined ? undefined : [fields.describes]);
      if (types === undefined) return (holder as Record<string, unknown>)[member] !== undefined;
      return bridge.kindOf(types, member === ".ctor" ? "__new" : member) !== undefined;
    },
    IsTargetType: (value: unknown, type: string) => (bridge.fromLua(value) as Clr).clr.includes(type),
    MakeFieldAccessible: open,
    MakeMethodAccessible: open,
    MakePropertyAccessible: open,
  };
  const describe = (_: unknown, type: string): Descriptor | undefined =>
    exists(type) && bridge.isRegistered(type) ? { describes: type } : undefined;
  return { LuaUserData, Descriptors: setmetatable({}, { __index: describe as never }) };
}
