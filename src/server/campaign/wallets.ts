import type { Crew } from "../crew/crew";
import type { Member } from "../crew/member";
import { stamp } from "./tags";

// A bot's money is its tag's `wallet` plus its body's balance. It is only ever moved between the two, never
// copied, so doing either step twice, or not at all, neither makes nor loses a mark.

/** From the tag to a body that has just spawned, or has just been saved in mid-round. */
export function payOut(crew: Crew, bot: Member, body: Character): void {
  const { tag } = bot;
  bot.unpaid = false;
  if (tag.salary !== undefined) body.Wallet.SetRewardDistribution(tag.salary);
  if (tag.wallet === 0) return;
  crew.campaign?.touch();
  const amount = tag.wallet;
  tag.wallet = 0;
  stamp(crew, bot);
  body.Wallet.Balance += amount;
}

/** From the body, also a dead or removed one, to the tag. The caller stamps it. */
export function collect({ tag, body, unpaid }: Member): void {
  if (body === undefined) return;
  const wallet = body.Wallet;
  tag.wallet += wallet.Balance;
  wallet.Balance = 0;
  if (unpaid !== true || tag.salary === undefined) tag.salary = wallet.RewardDistribution;
}

/** From the tag to the bank. */
export function bank(crew: Crew, member: Member): void {
  const amount = member.tag.wallet;
  if (crew.campaign === undefined || amount === 0) return;
  crew.campaign.touch();
  member.tag.wallet = 0;
  stamp(crew, member);
  crew.campaign.game.Bank.Give(amount);
}
