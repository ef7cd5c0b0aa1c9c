import { endedDead, isHome, isTakenForCorpse, MISSION_MONEY, savedIn } from "./accounts";
import type { Ending, Round } from "./accounts";
import { broken } from "./excuses";
import type { Excuse } from "./excuses";
import type { Save, Saved } from "./saves";
import type { ObservedBody, Observation } from "./world";

function moneyIn({ crew, bank }: Save): number {
  return crew.reduce((sum, { money }) => sum + money, bank);
}

/** Follows the bank and the wallets through one round. Only newcomers and missions add to them. */
export class MoneyLedger {
  private total: number;

  constructor(private readonly round: Round) {
    this.total = moneyIn(round.save);
  }

  private correct(difference: number, excuse: Excuse): void {
    if (difference !== 0) this.round.excuse(excuse);
    this.total += difference;
  }

  open({ bank }: Observation): void {
    const { save, fromMemory } = this.round;
    if (bank !== save.bank && !fromMemory) broken(`the bank was saved with ${save.bank} and has ${bank}`);
    this.correct(bank - save.bank, "start from memory");
  }

  /** `endowment` is what they have just been given to begin with. */
  noteFirstSight({ mark, money }: ObservedBody, endowment: number): void {
    const { withMod } = this.round.terms();
    const saved = this.round.saved(mark);
    const due = (saved?.money ?? 0) + endowment;
    this.total += endowment;
    if (this.round.fromMemory) this.correct(money - due, "start from memory");
    else if (!isHome(saved) && saved !== undefined && (saved.id === undefined || !withMod))
      this.correct(money - due, "wallet of a bot");
    // The mod leaves a bot's money in its tag while it is inactive.
    else if (money !== due && (isHome(saved) || money !== endowment))
      broken(`${mark} should have ${due} marks and spawned with ${money}`);
  }

  noteRespawn(corpse: ObservedBody, body: ObservedBody): void {
    this.correct(body.money - corpse.money, "wallet at a respawn");
  }

  /** The game's losses whose size can be read from the save. */
  private writeOff(body: ObservedBody, saved: Saved | undefined, ending: Ending): void {
    const { withMod, faulty, last } = ending;
    const lost = Math.max(0, body.money - (saved?.money ?? 0));
    const wasHome = saved === undefined ? isHome(this.round.saved(body.mark)) : isHome(saved);
    // The mod banks a permanently dead home's money as it dies, unless that very callback fails.
    const keepsIt = withMod && (saved?.store === "grave" ? !faulty : this.round.switched || !wasHome);
    if (!withMod && !wasHome) this.correct(-lost, "wallet of a bot");
    else if (saved !== undefined && !keepsIt && endedDead(body, last))
      this.correct(-lost, "wallet of the dead");
    else if (!keepsIt && isTakenForCorpse(body, ending)) this.correct(-lost, "old corpse");
  }

  /** The most that the game may have lost besides, for each reason. */
  private allowances({ how, save, last, withMod }: Ending): [Excuse, number][] {
    const { seen, leavers, switched, missions, fromMemory } = this.round;
    const pay = missions * MISSION_MONEY;
    const allowed: [Excuse, number][] = [];
    for (const { mark, money, store } of this.round.save.crew) {
      if (seen.has(mark) || savedIn(save, mark) !== undefined) continue;
      if (fromMemory) allowed.push(["start from memory", money]);
      else if (store === "grave") allowed.push(["wallet of the discarded", money]);
      else if (!withMod) allowed.push(["wallet of a bot", money]);
    }
    const isDriven = (mark: number): boolean => last.players.some(({ body }) => body === mark);
    for (const [mark, body] of seen) {
      const store = this.round.saved(mark)?.store;
      if (savedIn(save, mark) !== undefined) continue;
      // It banks nothing for a discarded home that was saved dead, or that was itself a replacement.
      if (!endedDead(body, last) && isDriven(mark))
        allowed.push(["wallet of the discarded", body.money + pay]);
      else if (endedDead(body, last) && store !== "bot" && store !== "bench")
        allowed.push(["wallet of the discarded", body.money]);
    }
    // It saves homes, and banks a discarded character's money, before a save and quit pays them.
    const keepsPay = switched && withMod && !last.players.some(({ body }) => leavers.has(body));
    if (how === "saveAndQuit" && !keepsPay) allowed.push(["pay at save and quit", pay]);
    return allowed.filter(([, amount]) => amount > 0);
  }

  close(ending: Ending): void {
    const { round } = this;
    for (const [mark, body] of round.seen) this.writeOff(body, savedIn(ending.save, mark), ending);
    for (const { mark, money, store } of round.fromMemory ? ending.save.crew : [])
      if (!round.seen.has(mark) && (store === "home" || store === "grave"))
        this.correct(money - (round.saved(mark)?.money ?? 0), "start from memory");
    const due = this.total + round.missions * MISSION_MONEY;
    const total = moneyIn(ending.save);
    if (total === due) return;
    const allowed = this.allowances(ending);
    const least = allowed.reduce((left, [, amount]) => left - amount, due);
    const most = due + round.leftBehind;
    if (total < least || total > most)
      broken(`the save holds ${total} marks, and should hold ${least} to ${most}`);
    if (total > due) round.excuse("discard from memory");
    for (const [excuse] of allowed) round.excuse(excuse);
  }
}
