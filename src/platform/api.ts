import type { ApiType } from "../../types/api";
import type { Health } from "./health";
import { reasonOf } from "./log";

function descriptorOf(type: string): Descriptor {
  // The rewritten LuaCs refuses to register some types that it has itself registered.
  const known = LuaUserData.IsRegistered(type) ? Descriptors[type] : undefined;
  return known ?? LuaUserData.RegisterType(type);
}

/** Makes one declared type usable from Lua, and returns the declared members that this game lacks. */
export function missingMembers(type: ApiType): string[] {
  const global = (_G as unknown as Record<string, Record<string, unknown> | undefined>)[type.name];
  if (type.via === "enum") return type.members.filter((name) => global?.[name] === undefined);
  const holder = type.via === "global" ? global : descriptorOf(type.name);
  for (const name of type.hiddenFields) LuaUserData.MakeFieldAccessible(holder as Descriptor, name);
  for (const name of type.hiddenSetters) LuaUserData.MakePropertyAccessible(holder as Descriptor, name);
  for (const name of type.hiddenMethods) LuaUserData.MakeMethodAccessible(holder as Descriptor, name);
  // Another mod may have put a table of its own in front of a global.
  const inTable = (name: string): boolean => _G.type(global) === "table" && global?.[name] !== undefined;
  return type.members.filter((name) => !LuaUserData.HasMember(holder, name) && !inTable(name));
}

/** There is no version pin: a feature is off exactly when the game lacks something that it uses. */
export function probe<Feature extends string>(
  api: readonly ApiType<Feature>[],
  health: Health<Feature>,
): void {
  for (const type of api) {
    const [ok, result] = pcall(missingMembers, type);
    if (!ok) health.fail(type.feature, `cannot use ${type.name}: ${reasonOf(result)}`);
    else if (result.length > 0) health.fail(type.feature, `${type.name} has no ${result.join(", ")}`);
  }
}

export function markerPath(name: string): string {
  return `${Game.SaveFolder}/CrewSwap/${name}`;
}

/** Windows hides file endings, so a marker made in Notepad is `<name>.txt`. */
export function findMarker(name: string, folder?: string): string | undefined {
  const marker = folder === undefined ? markerPath(name) : `${folder}/${name}`;
  return [marker, `${marker}.txt`].find((path) => File.Exists(path));
}

/** For a marker that works once. Returns whether it was there. */
export function takeMarker(name: string): boolean {
  const marker = findMarker(name);
  if (marker !== undefined) File.Delete(marker);
  return marker !== undefined;
}

const statics = new LuaMap<string, object>();

export function staticsOf<Type extends keyof Statics>(type: Type): Statics[Type] {
  let found = statics.get(type);
  if (found === undefined) statics.set(type, (found = LuaUserData.CreateStatic(`Barotrauma.${type}`)));
  return found as Statics[Type];
}

/**
 * Lua gets a copy of a `List<T>` unless that type is registered. This registers it for the length of one read,
 * so as to get the game's own list; other mods go on getting tables.
 */
export function liveList<T>(itemType: string, read: () => readonly T[]): LiveList<T> {
  const type = `System.Collections.Generic.List\`1[[${itemType}]]`;
  LuaUserData.RegisterType(type);
  const [ok, list] = pcall(read);
  LuaUserData.UnregisterType(type, true);
  if (!ok) error(list, 0);
  return list as unknown as LiveList<T>;
}

/** An enum's values come as numbers only while its type is not registered. Of two names for a number, one is left. */
export function numbersOf(type: string): Record<string, number | undefined> {
  const registered = LuaUserData.IsRegistered(type);
  if (registered) LuaUserData.UnregisterType(type, true);
  const [ok, numbers] = pcall(LuaUserData.CreateEnumTable, type);
  if (registered) LuaUserData.RegisterType(type);
  if (!ok) error(numbers, 0);
  return numbers as unknown as Record<string, number | undefined>;
}
