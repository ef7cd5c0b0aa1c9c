/** @noSelf @clr Barotrauma.GameSession */
interface GameSession {
  readonly RoundEnding: boolean;
  readonly Campaign: MultiPlayerCampaign | undefined;
  DataPath: CampaignDataPath;
  /** @feature files */
  readonly SubmarineInfo: SubmarineInfo;
}

/** @noSelf @clr Barotrauma.SubmarineInfo @feature files */
interface SubmarineInfo {
  readonly IsFileCorrupted: boolean;
}

/** @noSelf @clr Barotrauma.MultiPlayerCampaign @static @feature files */
interface MultiPlayerCampaignStatics {
  LoadCampaign(path: CampaignDataPath, client: undefined): void;
}

/** @noSelf @clr Barotrauma.CampaignDataPath */
interface CampaignDataPath {
  readonly LoadPath: string;
  readonly SavePath: string;
}

/** @noSelf @clr Barotrauma.CampaignDataPath @static */
interface CampaignDataPathStatics {
  /** @feature files */
  __new(load: string, save: string): CampaignDataPath;
  CreateRegular(path: string): CampaignDataPath;
}

/** @noSelf @clr Barotrauma.CrewManager */
interface CrewManager {
  HasBots: boolean;
  GetCharacterInfos(includeBench: boolean): LuaIterable<CharacterInfo>;
  AddCharacter(body: Character): void;
  AddCharacterInfo(info: CharacterInfo): void;
  /** @unprobed */
  AddCharacterElements(parent: XElement): void;
  /** Its name in game 1.15. @unprobed */
  LoadCharacterElements(parent: XElement): void;
  RemoveCharacterInfo(info: CharacterInfo): void;
  SaveMultiplayer(parent: undefined): XElement;
}

/** @noSelf @clr Barotrauma.CrewManager @static @feature selftest */
interface CrewManagerStatics {
  __new(singleplayer: boolean): CrewManager;
}

/** @noSelf @clr Barotrauma.MultiPlayerCampaign */
interface MultiPlayerCampaign {
  readonly CampaignID: number;
  /** @feature files */
  readonly TotalPlayTime: number;
  readonly Bank: Wallet;
  readonly CampaignMetadata: CampaignMetadata;
  /** @hiddenField */
  readonly characterData: CharacterCampaignData[];
  GetClientCharacterData(client: Client): CharacterCampaignData | undefined;
  SetClientCharacterData(client: Client): CharacterCampaignData;
  RefreshCharacterCampaignData(body: Character, withHealth: boolean): void;
  SaveSingleCharacter(record: CharacterCampaignData): void;
  SaveExperiencePoints(client: Client): void;
  ClearSavedExperiencePoints(client: Client): void;
}

/** @noSelf @clr Barotrauma.CampaignMetadata */
interface CampaignMetadata {
  GetValue(key: Identifier): unknown;
  SetValue(key: Identifier, value: string): void;
}

/** @noSelf @clr Barotrauma.CharacterCampaignData */
interface CharacterCampaignData {
  readonly CharacterInfo: CharacterInfo;
  readonly AccountId: AccountId | undefined;
  readonly ClientAddress: Address;
  readonly HasItemData: boolean;
  HasSpawned: boolean;
  readonly OrderData: XElement | undefined;
  WalletData: XElement | undefined;
  ApplyPermadeath(): void;
  SpawnInventoryItems(body: Character, inventory: Inventory): void;
  ApplyHealthData(body: Character): void;
  ApplyOrderData(body: Character): void;
  ApplyWalletData(body: Character): void;
  Save(): XElement;
}

/** @noSelf @clr Barotrauma.CharacterCampaignData @static */
interface CharacterCampaignDataStatics {
  __new(element: XElement): CharacterCampaignData;
}

/** @noSelf @clr Barotrauma.ConversationAction @feature dialogue */
interface ConversationAction {
  readonly SelectedOption: number;
  /** @hiddenField */
  readonly dialogOpened: boolean;
  /** @hiddenField */
  readonly lastActiveTime: number;
}

/** @noSelf @clr Barotrauma.ConversationAction @static @feature dialogue */
interface ConversationActionStatics {
  /** @hiddenField */
  readonly lastActiveAction: LuaMap<Client, ConversationAction>;
}

/** Outside the sandbox only, so it is not probed. @noSelf */
interface SaveUtilStatics {
  MaxBackupCount: number;
}

/** The static sides of the types that LuaCs has no global for. */
interface Statics {
  CampaignDataPath: CampaignDataPathStatics;
  CharacterCampaignData: CharacterCampaignDataStatics;
  ConversationAction: ConversationActionStatics;
  CrewManager: CrewManagerStatics;
  MultiPlayerCampaign: MultiPlayerCampaignStatics;
  SaveUtil: SaveUtilStatics;
}
