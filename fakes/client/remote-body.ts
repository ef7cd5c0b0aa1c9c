import { Clr, plain } from "../clr";
import type { Character } from "../server/character";
import type { Info } from "../server/info";

/** A `CharacterInfo` as a client knows it. One that came in the roster, and not with a body, never gets one. */
export class RemoteInfo extends Clr {
  readonly clr = ["Barotrauma.CharacterInfo"];

  constructor(
    readonly onServer: Info,
    public Character: RemoteBody | undefined,
  ) {
    super();
  }
}

/** A body as a client knows it. */
export class RemoteBody extends Clr {
  readonly clr = ["Barotrauma.Character", "Barotrauma.AICharacter"];
  AIController: Clr | undefined;
  readonly ID: number;
  readonly info: RemoteInfo;
  readonly Wallet: Clr & { Balance: number };
  IsDead: boolean;
  IsRemotePlayer = false;
  SelectedItem: Clr | undefined;
  SelectedCharacter: RemoteBody | undefined;
  /** `LastNetworkUpdateID` */
  inputs = 0;

  constructor(
    readonly onServer: Character,
    info: Info,
    private readonly seen: { readonly controlled: RemoteBody | undefined },
  ) {
    super();
    this.ID = onServer.ID;
    if (onServer.madeWithAi) this.AIController = plain("Barotrauma.HumanAIController", {});
    this.Wallet = plain("Barotrauma.Wallet", { Balance: onServer.Wallet.Balance });
    this.IsDead = onServer.IsDead;
    this.info = new RemoteInfo(info, this);
  }

  get Name(): string {
    return this.onServer.LogName;
  }

  get IsKnockedDown(): boolean {
    return this.onServer.IsKnockedDown;
  }

  /** `Character.Update` keeps it at 5 for whoever is incapacitated. */
  get Stun(): number {
    return this.IsKnockedDown ? 5 : 0;
  }

  get Removed(): boolean {
    return this.onServer.Removed;
  }

  get IsPlayer(): boolean {
    return this.IsRemotePlayer || this.seen.controlled === this;
  }

  get IsBot(): boolean {
    return this.AIController !== undefined && !this.IsPlayer;
  }

  SetAI(ai: Clr | undefined): void {
    this.AIController = ai;
  }
}
