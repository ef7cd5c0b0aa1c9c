import { isEnum } from "../bridge";
import { Clr, identifier, plain } from "../clr";
import type { EnumMember } from "../clr";
import type { Character } from "./character";
import type { Engine } from "./engine";
import { Permission, RespawnMode, Team } from "./enums";
import type { CrewState } from "./human-resources";
import type { Info } from "./info";

export function accountId(account: string | undefined): Clr | undefined {
  return account === undefined
    ? undefined
    : plain("Barotrauma.Networking.AccountId", { StringRepresentation: account });
}

export function address(text: string): Clr {
  return plain("Barotrauma.Networking.Address", { StringRepresentation: text });
}

/** The player's own game, in the tests that have one. @noSelf */
export interface Machine {
  hearCrew(state: CrewState): void;
  /** The packet that has the list of players in it. */
  hearUpdate(): void;
}

export class Client extends Clr {
  readonly clr = ["Barotrauma.Networking.Client"];
  readonly AccountId: Clr | undefined;
  readonly Connection: Clr & { client: Client };
  readonly Language: Clr;
  TeamID: EnumMember = Team.None;
  InGame = false;
  NeedsMidRoundSync = false;
  HasSpawned = false;
  SpectateOnly = false;
  UsingFreeCam = false;
  WaitForNextRoundRespawn: boolean | undefined;
  CharacterInfo: Info | undefined;
  /** The character that the player's own game sends when a round starts. Here it counts only if the server has none to spawn. */
  answerStart: ((this: void) => Info) | undefined;
  previousCharacter: Character | undefined;
  machine: Machine | undefined;
  admin = false;
  readsServerLog = false;
  managesBotTalents = false;
  badKarma = false;
  blamed = false;
  preferredTeam: EnumMember = Team.Team1;
  readonly ChatMsgQueue: (Clr & { Text: string })[] = [];
  readonly spam = { speed: 0, timer: 0, count: 0, recent: [] as string[] };
  private character: Character | undefined;

  constructor(
    private readonly game: Engine,
    readonly SessionId: number,
    public Name: string,
    readonly account: string,
    language: string,
  ) {
    super();
    this.AccountId = accountId(account);
    const Endpoint = plain("Barotrauma.Networking.Endpoint", { Address: address("PIPE") });
    this.Connection = plain("Barotrauma.Networking.NetworkConnection", { Endpoint, client: this });
    this.Language = plain("Barotrauma.LanguageIdentifier", { Value: identifier(language) });
  }

  get Character(): Character | undefined {
    return this.character;
  }

  set Character(body: Character | undefined) {
    this.character = body;
    if (body !== undefined) this.UsingFreeCam = false;
  }

  HasPermission(permission: unknown): boolean {
    if (isEnum(permission, Permission.ManageBotTalents)) return this.managesBotTalents;
    return isEnum(permission, Permission.ServerLog) ? this.readsServerLog : this.admin;
  }

  TryTakeOverBot(body: Character): boolean {
    const allowed =
      this.game.settings.RespawnMode === RespawnMode.Permadeath &&
      this.CharacterInfo?.PermanentlyDead === true;
    if (!allowed || !body.isBot()) {
      this.game.error(`${this.Name} could not take over a bot`);
      return false;
    }
    if (body.Info !== undefined) body.Info.RenamingEnabled = true;
    const campaign = this.game.campaign();
    campaign?.discard(this);
    this.game.server.SetClientCharacter(this, body);
    if (campaign !== undefined) campaign.SetClientCharacterData(this).HasSpawned = true;
    this.SpectateOnly = false;
    return true;
  }
}
