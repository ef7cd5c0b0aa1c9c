import { MEMBERS } from "../generated/members";
import { Dictionary, Enumerable, EnumMember, List } from "./clr";
import type { Clr } from "./clr";

export type Dialect = "older" | "rewritten";
export type Side = "server" | "client";

type Fields = Record<string, unknown>;

const TARGET = {};
const luaType = type;
const LIST_MEMBERS: Record<string, string | undefined> = {
  Count: "readonly",
  Add: "method",
  Remove: "method",
  RemoveAt: "method",
  Clear: "method",
};

/** The older LuaCs registers a fixed list of types. These are the ones in use that are not on it. */
const UNLISTED = [
  "Barotrauma.CharacterCampaignData",
  "Barotrauma.CampaignDataPath",
  "Barotrauma.ConversationAction",
  "Barotrauma.CoroutineHandle",
  "Barotrauma.CoroutineManager",
  "Barotrauma.DeathPrompt",
  "Barotrauma.GameSettings+Config",
  "Barotrauma.GameSettings+Config+KeyMapping",
  "Barotrauma.HintManager",
  "Barotrauma.KeyOrMouse",
];

function unwrapped(value: unknown): unknown {
  if (value === undefined || luaType(value) !== "table") return value;
  const fields = value as Fields;
  return rawget(fields, TARGET as string) ?? rawget(fields, "boxed") ?? value;
}

/**
 * What MoonSharp does between C# and Lua, and as strictly: a member that types/ does not declare, a private one
 * that was not made accessible, a write to a read-only one and an object of an unregistered type all throw.
 */
export class Bridge {
  /** Reads, writes and calls that the mod has made. */
  accesses = 0;
  failedAccess: string | undefined;
  private failingAccess = 0;
  /** `Type.member`s that this game lacks, as after an update. */
  readonly removed = new LuaSet<string>();
  readonly opened = new LuaSet<string>();
  readonly registered = new LuaMap<string, boolean>();
  private readonly byDefault = new LuaMap<string, boolean>();
  private readonly enums = new LuaMap<EnumMember, object>();
  private readonly kinds = new LuaMap<string, Record<string, string | undefined>>();
  private readonly metatable: LuaMetatable<object>;

  constructor(
    readonly side: Side,
    readonly dialect: Dialect,
  ) {
    const targetOf = (proxy: object): Clr => (proxy as LuaMap<object, Clr>).get(TARGET) as Clr;
    this.metatable = {
      __index: ((proxy: object, key: string) => this.read(targetOf(proxy), key)) as never,
      __newindex: ((proxy: object, key: string, value: unknown) => {
        this.write(targetOf(proxy), key, value);
      }) as never,
      __tostring: ((proxy: object) => tostring(targetOf(proxy))) as never,
    };
  }

  /** Makes the mod's nth access from now throw, before it has any effect. */
  failAccess(nth: number): void {
    this.failingAccess = this.accesses + nth;
  }

  /** Returns whether it came to that. */
  stopFailing(): boolean {
    this.failingAccess = 0;
    return this.failedAccess !== undefined;
  }

  isRegistered(type: string): boolean {
    const registered =
      this.registered.get(type) ??
      this.byDefault.get(type) ??
      (!type.startsWith("System.Collections") &&
        type !== "Barotrauma.SaveUtil" &&
        (this.dialect === "rewritten" || !UNLISTED.includes(type)));
    if (!this.registered.has(type)) this.byDefault.set(type, registered);
    return registered;
  }

  kindOf(types: readonly string[], key: string): string | undefined {
    for (const type of types) {
      const members = type.startsWith("System.Collections") ? LIST_MEMBERS : MEMBERS[this.side][type];
      const kind = type === "Barotrauma.SaveUtil" && key === "MaxBackupCount" ? "writable" : members?.[key];
      const name = `${type}.${key}`;
      if (kind === undefined || this.removed.has(name)) continue;
      if (kind === "hidden-field") return this.opened.has(name) ? "readonly" : undefined;
      if (kind === "hidden-method") return this.opened.has(name) ? "method" : undefined;
      if (kind === "hidden-setter") return this.opened.has(name) ? "writable" : "readonly";
      return kind;
    }
    return undefined;
  }

  private demandKind(target: Clr, key: string): string {
    this.accesses += 1;
    const type = target.clr[0] ?? "";
    if (this.accesses === this.failingAccess) {
      this.failedAccess = `${type}.${key}`;
      error("injected", 0);
    }
    const cached = this.kinds.get(type)?.[key];
    if (cached !== undefined) return cached;
    const known = this.kinds.get(type) ?? {};
    const kind = this.kindOf(target.clr, key);
    if (kind === undefined) error(`cannot access field ${key} of userdata<${type}>`, 3);
    known[key] = kind;
    this.kinds.set(type, known);
    return kind;
  }

  private read(target: Clr, key: string): unknown {
    const kind = this.demandKind(target, key);
    const value = (target as unknown as Fields)[key];
    if (kind !== "method") return this.toLua(value);
    if (value === undefined) error(`the fake ${target.clr[0]} has no ${key}`, 2);
    return (
      a: unknown,
      b: unknown,
      c: unknown,
      d: unknown,
      e: unknown,
      f: unknown,
      g: unknown,
      h: unknown,
    ) => {
      const method = value as (
        this: void,
        ...values: [Clr, unknown, unknown, unknown, unknown, unknown, unknown, unknown, unknown]
      ) => unknown;
      if ((c ?? d ?? e ?? f ?? g ?? h) === undefined)
        return this.toLua(method(target, unwrapped(a), unwrapped(b), c, d, e, f, g, h));
      const from = unwrapped;
      return this.toLua(
        method(target, from(a), from(b), from(c), from(d), from(e), from(f), from(g), from(h)),
      );
    };
  }

  private write(target: Clr, key: string, value: unknown): void {
    if (this.demandKind(target, key) !== "writable")
      error(`${target.clr[0]}.${key} cannot be assigned to`, 2);
    (target as unknown as Fields)[key] = this.fromLua(value);
  }

  toLua(value: unknown): unknown {
    if (value === undefined || luaType(value) !== "table") return value;
    const object = value as Clr;
    // Nothing extends these classes, and `instanceof` is slow.
    const made: unknown = getmetatable(object);
    if (object.proxyOwner === this && made !== List.prototype) return object.proxy;
    if (made === EnumMember.prototype) return this.enumToLua(value as EnumMember);
    if (made === Enumerable.prototype) {
      let index = 0;
      return () => this.toLua((value as Enumerable).items[index++]);
    }
    if (made === Dictionary.prototype) {
      const table = new LuaMap<AnyNotNil, unknown>();
      for (const [key, entry] of (value as Dictionary).entries)
        table.set(this.toLua(key) as AnyNotNil, this.toLua(entry));
      return table;
    }
    const type = (object.clr as readonly string[] | undefined)?.[0];
    if (type === undefined) return (value as unknown[]).map((item) => this.toLua(item));
    if (!this.isRegistered(type)) {
      if (value instanceof List) return this.toLua(value.items);
      error(`cannot convert clr type ${type}`, 0);
    }
    const proxy = new LuaMap<object, Clr>();
    proxy.set(TARGET, object);
    object.proxy = setmetatable(proxy, this.metatable);
    object.proxyOwner = this;
    return object.proxy;
  }

  private enumToLua(member: EnumMember): unknown {
    if (this.dialect === "older") return member.number;
    const boxed = this.enums.get(member) ?? { boxed: member };
    this.enums.set(member, boxed);
    return boxed;
  }

  /** Under the older LuaCs an enum comes back as a number: see `isEnum`. */
  fromLua(value: unknown): unknown {
    return unwrapped(value);
  }
}

export function isEnum(value: unknown, member: EnumMember): boolean {
  return value === member || value === member.number;
}

export function asEnum(value: unknown, members: Record<string, EnumMember>): EnumMember {
  for (const [, member] of pairs(members)) if (isEnum(value, member)) return member;
  throw "cannot convert a value to an enum";
}
