import type { Account, MemberId, PlayerKey } from "./ids";

/** 32 hex digits. The clock is in it because another mod may have given `math.random` a fixed seed. */
export function mintKey(): string {
  const seconds = Math.floor(os.time());
  let key = string.format("%04x%04x", Math.floor(seconds / 65536) % 65536, seconds % 65536);
  while (key.length < 32) key += string.format("%04x", math.random(0, 65535));
  return key;
}

export function isKey(text: string): boolean {
  if (text.length !== 32 || string.lower(text) !== text) return false;
  // eslint-disable-next-line no-restricted-syntax -- `%x` means the same in both, and a loop costs ten times as much
  const [start = 0] = string.find(text, "^%x+$");
  return start === 1;
}

export function mintId(): MemberId {
  return mintKey() as MemberId;
}

/** Each account's random key. The `.save`, which clients download, names players by key alone. */
export class PlayerKeys {
  readonly byAccount = new LuaMap<Account, PlayerKey>();

  of(account: Account): PlayerKey {
    const key = this.byAccount.get(account) ?? (mintKey() as PlayerKey);
    this.byAccount.set(account, key);
    return key;
  }

  learn(account: Account, key: PlayerKey): void {
    if (!this.byAccount.has(account)) this.byAccount.set(account, key);
  }
}
