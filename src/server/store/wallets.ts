import type { Crew } from "../crew/crew";
import type { Bot, Member } from "../crew/member";
import { setMoney } from "./tags";

// A bot's money is its tag's `wallet` plus its body's balance. It is only ever moved between the two, by one call into
// the game, so doing a step twice, half or not at all neither makes nor loses any.

/** From the tag to a body that has just spawned, or has just been saved in mid-round. */
export function payOut(crew: Crew, bot: Bot, body: Character): void {
  const { tag } = bot;
  if (tag.salary !== undefined) body.Wallet.SetRewardDistribution(tag.salary);
  bot.round.paid = true;
  if (tag.wallet === 0) return;
  crew.campaign?.noteUnsaved();
  body.Wallet.Balance += tag.wallet;
  setMoney(crew, bot, 0);
}

/** For a bot that is found with a body, whose salary is then its own. */
export function notePaid(bot: Bot): void {
  bot.round.paid = bot.body !== undefined;
}

/** From the body, also a dead or removed one, to the tag. */
export function collect(crew: Crew, member: Member): void {
  const { tag, body } = member;
  if (body === undefined) {
    setMoney(crew, member, tag.wallet);
    return;
  }
  const wallet = body.Wallet;
  const paid = member.kind === "home" || member.round.paid === true;
  const salary = paid || tag.salary === undefined ? wallet.RewardDistribution : tag.salary;
  const money = tag.wallet + wallet.Balance;
  wallet.Balance = 0;
  setMoney(crew, member, money, salary);
}

/** From the tag to the bank. */
export function bank(crew: Crew, member: Member): void {
  const { tag } = member;
  if (crew.campaign === undefined || tag.wallet === 0) return;
  crew.campaign.noteUnsaved();
  crew.campaign.game.Bank.Give(tag.wallet);
  setMoney(crew, member, 0);
}
