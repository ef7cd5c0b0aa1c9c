// What both agents use to reach past the members that types/ declares.

/** @noSelf */
interface Reflection {
  IsTargetType(value: unknown, type: string): boolean;
  MakeMethodAccessible(type: Descriptor, method: string, parameters?: string[]): void;
}

const userData = LuaUserData as UserDataApi & Reflection;
/** As it is before the instrument stands in for it. */
const hook = Hook;

export function isA(value: unknown, type: string): boolean {
  return userData.IsTargetType(value, `Barotrauma.${type}`);
}

export function staticsOf(type: string): unknown {
  return userData.CreateStatic(`Barotrauma.${type}`);
}

export function expose(
  type: string,
  how: "Field" | "Method" | "Property",
  member: string,
  parameters?: string[],
): void {
  const descriptor = Descriptors[`Barotrauma.${type}`] ?? error(`${type} is not registered`);
  if (how === "Field") userData.MakeFieldAccessible(descriptor, member);
  else if (how === "Property") userData.MakePropertyAccessible(descriptor, member);
  else userData.MakeMethodAccessible(descriptor, member, parameters);
}

export function collect<T>(enumerable: LuaIterable<T>): T[] {
  const items: T[] = [];
  for (const item of enumerable) items.push(item);
  return items;
}

/** @noSelf */
export interface Call<Value = unknown> {
  get(name: string): Value;
  set(name: string, value: unknown): void;
  skip(): void;
  answer(value: unknown): void;
}

export function patch<Value = unknown>(
  type: string,
  method: string,
  when: "Before" | "After",
  run: (this: void, instance: unknown, call: Call<Value>) => void,
  overload?: string[],
): void {
  const callback = (instance: unknown, call: PatchCall): void => {
    // Only a computed index finds a parameter.
    const table = call as unknown as Record<string, unknown>;
    run(instance, {
      get: (name) => table[name] as Value,
      set: (name, value) => (table[name] = value),
      skip: () => (call.PreventExecution = true),
      answer: (value) => (table.ReturnValue = value),
    });
  };
  const [name, phase] = [`agent.${type}.${method}`, hook.HookMethodType[when]];
  if (overload === undefined) hook.Patch(name, `Barotrauma.${type}`, method, callback, phase);
  else hook.Patch(name, `Barotrauma.${type}`, method, overload, callback, phase);
}
