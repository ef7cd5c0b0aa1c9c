import { Clr, plain } from "../clr";
import { Xml } from "../xml";

export class Wallet extends Clr {
  readonly clr = ["Barotrauma.Wallet"];
  Balance: number;
  RewardDistribution: number;
  /** The gain that clients will be shown when the wallet is next sent. */
  unsent = 0;

  constructor(
    saved?: Xml,
    private readonly owner?: { lastSalary?: number },
  ) {
    super();
    this.Balance = saved?.number("balance") ?? 0;
    this.RewardDistribution = saved?.number("rewarddistribution") ?? 0;
  }

  Give(amount: number): void {
    this.Balance += amount;
    this.unsent += amount;
  }

  DequeueAndMergeTransactions(): Clr {
    this.unsent = 0;
    return plain("Barotrauma.NetWalletTransaction", {});
  }

  SetRewardDistribution(percent: number): void {
    this.RewardDistribution = percent;
    if (this.owner !== undefined) this.owner.lastSalary = percent;
  }

  ForceUpdate(): void {
    // It only makes the game send the wallet to clients.
  }

  Save(): Xml {
    return new Xml("Wallet", [
      ["balance", this.Balance],
      ["rewarddistribution", this.RewardDistribution],
    ]);
  }
}
