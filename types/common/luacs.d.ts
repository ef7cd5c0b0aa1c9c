// Only what CrewSwap uses is declared. The build turns these declarations into the load-time probes, the
// selftest's member checks and the fake game's list of members; docs/development.md explains the tags.

declare const CSActive: boolean;

/** A C# enum value: a number under the older LuaCs, an object under the rewritten one. Compare, never index. */
type EnumValue = { readonly __enum: unique symbol };
type BodyId = number & { readonly __brand: "body" };
type SessionId = number & { readonly __brand: "session" };
type Descriptor = { readonly __descriptor: unique symbol };

/** The second argument of a patch callback. Its parameters are read through `argument` in platform/platform.ts. */
interface PatchCall {
  PreventExecution: boolean;
  ReturnValue: unknown;
}

/** @noSelf @global Hook */
interface HookApi {
  Add(event: string, id: string, callback: (this: void, ...values: never[]) => unknown): void;
  Patch(id: string, type: string, method: string, callback: PatchCallback, when: EnumValue): void;
  Patch(
    id: string,
    type: string,
    method: string,
    overload: readonly string[],
    callback: PatchCallback,
    when: EnumValue,
  ): void;
}
type PatchCallback = (this: void, instance: never, call: PatchCall) => void;
declare const Hook: HookApi & { readonly HookMethodType: Record<"Before" | "After", EnumValue> };

/** @noSelf @global Timer */
interface TimerApi {
  GetTime(): number;
  Wait(callback: (this: void) => void, milliseconds: number): void;
}
declare const Timer: TimerApi;

/** @noSelf @global File */
interface FileApi {
  Exists(path: string): boolean;
  Read(path: string): string;
  Write(path: string, text: string): void;
  Move(from: string, to: string): void;
  Delete(path: string): void;
  CreateDirectory(path: string): boolean;
}
declare const File: FileApi;

/** @noSelf */
interface UserDataApi {
  IsRegistered(type: string): boolean;
  RegisterType(type: string): Descriptor;
  UnregisterType(type: string, forget: boolean): void;
  CreateStatic(type: string): object;
  CreateEnumTable(type: string): Record<string, EnumValue | undefined>;
  HasMember(holder: unknown, member: string): boolean;
  MakeFieldAccessible(type: Descriptor, field: string): void;
  MakeMethodAccessible(type: Descriptor, method: string): void;
  MakePropertyAccessible(type: Descriptor, property: string): void;
}
declare const LuaUserData: UserDataApi;
declare const Descriptors: Record<string, Descriptor | undefined>;

/** @noSelf @global Networking @feature network */
interface NetworkingApi {
  Start(name: string): WriteMessage;
}
declare const Networking: NetworkingApi;

/** @noSelf @global Game */
interface GameApi {
  readonly SaveFolder: string;
  readonly RoundStarted: boolean;
  readonly GameSession: GameSession | undefined;
}
declare const Game: GameApi;

/** @noSelf @clr Barotrauma.Networking.IWriteMessage @feature network */
interface WriteMessage {
  WriteByte(value: number): void;
  WriteUInt16(value: number): void;
  WriteString(value: string): void;
}

/** @noSelf @clr Barotrauma.Networking.IReadMessage @feature network */
interface ReadMessage {
  BitPosition: number;
  readonly LengthBits: number;
  ReadByte(): number;
  ReadUInt16(): number;
  ReadString(): string;
}

/** @noSelf @clr Barotrauma.Character */
interface Character {
  readonly ID: BodyId;
  readonly IsDead: boolean;
  /** Dead, unconscious, paralysed, or stunned for over a second. */
  readonly IsKnockedDown: boolean;
  readonly Removed: boolean;
}

/** @noSelf @clr Barotrauma.GameSession */
interface GameSession {
  readonly CrewManager: CrewManager;
  readonly IsRunning: boolean;
}

/** @noSelf @clr Barotrauma.LocalizedString */
interface LocalizedString {
  readonly Value: string;
}

/** A `List<T>` itself, not a copy: see `liveList`. @noSelf */
interface LiveList<T> {
  readonly Count: number;
  Add(item: T): void;
  Remove(item: T): boolean;
  RemoveAt(index: number): void;
  Clear(): void;
}
