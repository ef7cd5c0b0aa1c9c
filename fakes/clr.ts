type Getter = (this: void, object: unknown) => unknown;
type Prototype = Record<string, unknown>;

const quickened = new LuaSet<Prototype>();

/** For a class with a getter, the compiler's own lookup searches the whole chain at each read of a method or a nil. */
function quicken(made: Prototype): void {
  quickened.add(made);
  const getters = rawget(made, "_descriptors") as Record<string, { get?: Getter } | undefined> | undefined;
  if (getters === undefined || (getmetatable(made) as unknown) !== Clr.prototype) return;
  const members = { ...made };
  made.__index = (object: unknown, key: string): unknown => members[key] ?? getters[key]?.get?.(object);
}

/** A C# object. A mod never holds one directly, only what `Bridge.toLua` makes of it. */
export abstract class Clr {
  /** Its type, and then that type's base types and interfaces. */
  abstract readonly clr: readonly string[];
  proxy?: object;
  proxyOwner?: unknown;

  constructor() {
    const made = getmetatable(this) as Prototype;
    if (!quickened.has(made)) quicken(made);
  }
}

export class EnumMember {
  constructor(
    readonly name: string,
    readonly number: number,
  ) {}
}

export function enumOf<Name extends string>(names: readonly Name[]): Record<Name, EnumMember> {
  const members = {} as Record<Name, EnumMember>;
  names.forEach((name, index) => (members[name] = new EnumMember(name, index)));
  return members;
}

export class Enumerable {
  constructor(readonly items: readonly unknown[]) {}
}

export class Dictionary {
  constructor(readonly entries: readonly (readonly [unknown, unknown])[]) {}
}

export function remove<T>(list: T[], item: T): boolean {
  const index = list.indexOf(item);
  if (index >= 0) list.splice(index, 1);
  return index >= 0;
}

/** A `List<T>`: a fresh table at each read, unless its type is registered. */
export class List<T> extends Clr {
  readonly clr: readonly string[];

  constructor(
    itemType: string,
    readonly items: T[],
  ) {
    super();
    this.clr = [`System.Collections.Generic.List\`1[[${itemType}]]`];
  }

  get Count(): number {
    return this.items.length;
  }

  Add(item: T): void {
    this.items.push(item);
  }

  Remove(item: T): boolean {
    return remove(this.items, item);
  }

  RemoveAt(index: number): void {
    this.items.splice(index, 1);
  }

  Clear(): void {
    this.items.splice(0, this.items.length);
  }
}

/** An object of a type that has no behaviour worth modelling. */
export function plain<Members extends object>(type: string, members: Members): Clr & Members {
  const typed: unknown = Object.assign(members, { clr: [type] });
  return typed as Clr & Members;
}

export function identifier(text: string): Clr & { Value: string } {
  return plain("Barotrauma.Identifier", { Value: text });
}

export function localized(text: string): Clr & { Value: string } {
  return plain("Barotrauma.LocalizedString", { Value: text });
}
