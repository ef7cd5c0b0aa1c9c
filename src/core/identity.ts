import type { Account, MemberId } from "./ids";
import { mintId } from "./keys";
import type { PlayerKeys } from "./keys";
import type { ForeignTag, Tag } from "./tag";

export interface Arrival {
  /** Whose home it is. A bot has none. */
  readonly account: Account | undefined;
  readonly stored: ForeignTag | undefined;
}

/**
 * The tags of those who are new to a crew in which the ids `taken` are in use. Another mod's copy of a character
 * carries the original's tag: the copy is somebody new, with no money.
 */
export function tagsFor(
  arrivals: readonly Arrival[],
  taken: readonly MemberId[],
  keys: PlayerKeys,
): { tags: Tag[]; minted: number } {
  const used = new LuaSet<MemberId>();
  for (const id of taken) used.add(id);
  const driven: ForeignTag[] = [];
  for (const { stored } of arrivals) if (stored?.driverAccount !== undefined) driven.push(stored);
  let minted = 0;
  const tags = arrivals.map(({ account, stored }): Tag => {
    const own = stored?.tag.id !== undefined && used.has(stored.tag.id) ? undefined : stored;
    const kept: Tag = own?.tag ?? { wallet: 0 };
    const { id = mintId(), wallet, salary, owner, revived } = kept;
    if (own?.tag.id === undefined) minted += 1;
    used.add(id);
    if (account === undefined)
      return {
        id,
        wallet,
        salary,
        revived,
        owner: own?.ownerAccount === undefined ? owner : keys.of(own.ownerAccount),
      };
    let { last, turn } = kept;
    // The Lua CrewSwap notes the last driver on the body; here it is noted on the driver's home.
    for (const { tag, driverAccount } of driven)
      if (driverAccount === account && (tag.turn ?? 0) >= (turn ?? 0)) [last, turn] = [tag.id, tag.turn];
    return { id, wallet, salary, owner: keys.of(account), last, turn };
  });
  return { tags, minted };
}
