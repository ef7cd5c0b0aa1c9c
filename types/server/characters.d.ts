/** @noSelf @clr Barotrauma.Character */
interface Character {
  readonly Info: CharacterInfo | undefined;
  readonly TeamID: EnumValue;
  readonly IsIncapacitated: boolean;
  readonly IsHusk: boolean;
  readonly IsUnconscious: boolean;
  readonly GodMode: boolean;
  IsRemotePlayer: boolean;
  ClientDisconnected: boolean;
  readonly Wallet: Wallet;
  readonly CharacterHealth: CharacterHealth;
  readonly Inventory: Inventory;
  ClearInputs(): void;
  HasAbilityFlag(flag: EnumValue): boolean;
  /** @feature selftest */
  Remove(): void;
}

/** @noSelf @clr Barotrauma.Character @feature alerts */
interface Character {
  readonly Vitality: number;
  readonly Oxygen: number;
  /** Above nought while it is being crushed. */
  readonly PressureTimer: number;
}

/** It changes at every load. */
type InfoId = number & { readonly __brand: "info" };
type Vector2 = { readonly __vector: unique symbol };

/** @noSelf @clr Barotrauma.Character @static @feature selftest */
interface CharacterStatics {
  readonly CharacterList: Character[];
  Create(
    species: Identifier,
    at: Vector2,
    seed: string,
    info: CharacterInfo,
    id: number,
    player: boolean,
    ai: boolean,
    tellClients: boolean,
  ): Character;
}
declare const Character: CharacterStatics;

/** @noSelf @clr Microsoft.Xna.Framework.Vector2 @static @feature selftest */
interface Vector2Statics {
  readonly Zero: Vector2;
}
declare const Vector2: Vector2Statics;

/** @noSelf @clr Barotrauma.CharacterHealth */
interface CharacterHealth {
  readonly Unkillable: boolean;
  GetAfflictionStrengthByIdentifier(affliction: Identifier): number;
  ReduceAfflictionOnAllLimbs(affliction: Identifier, amount: number): void;
}

/** @noSelf @clr Barotrauma.CharacterInfo */
interface CharacterInfo {
  readonly ID: InfoId;
  readonly Name: string;
  readonly OriginalName: string;
  readonly Job: Job;
  readonly Character: Character | undefined;
  CauseOfDeath: CauseOfDeath | undefined;
  readonly PermanentlyDead: boolean;
  readonly IsOnReserveBench: boolean;
  StartItemsGiven: boolean;
  InventoryData: XElement | undefined;
  HealthData: XElement | undefined;
  OrderData: XElement | undefined;
  ApplyDeathEffects(): void;
  GetIdentifierUsingOriginalName(): number;
  Save(parent: XElement | undefined): XElement;
}

/** @noSelf @clr Barotrauma.CharacterInfo @static @feature screens */
interface CharacterInfoStatics {
  __new(species: Identifier, name: string): CharacterInfo;
}
declare const CharacterInfo: CharacterInfoStatics;

/** @noSelf @clr Barotrauma.Job */
interface Job {
  readonly Name: LocalizedString;
  readonly Prefab: JobPrefab;
}

/** @noSelf @clr Barotrauma.JobPrefab */
interface JobPrefab {
  readonly Identifier: Identifier;
}

/** @noSelf @clr Barotrauma.CauseOfDeath */
interface CauseOfDeath {
  readonly Type: EnumValue;
}

/** @noSelf @clr Barotrauma.Wallet */
interface Wallet {
  Balance: number;
  readonly RewardDistribution: number;
  Give(amount: number): void;
  SetRewardDistribution(percent: number): void;
  Save(): XElement;
}

/** @noSelf @clr Barotrauma.Entity @static */
interface EntityStatics {
  readonly Spawner: EntitySpawner | undefined;
}
declare const Entity: EntityStatics;

/** @noSelf @clr Barotrauma.EntitySpawner */
interface EntitySpawner {
  IsInRemoveQueue(body: Character): boolean;
}
