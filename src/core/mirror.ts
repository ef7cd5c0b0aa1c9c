import { isKnownFormat } from "./tag";

/** What a save, or the mirror beside it, says that it is. */
export interface Stamps {
  readonly campaign: string | undefined;
  readonly save: string | undefined;
}

export interface MirrorHead extends Stamps {
  /** Written by the Lua CrewSwap. */
  readonly foreign: boolean;
  readonly version: string | undefined;
}

/** `keys` takes only the players' keys from it. Saves made without the mod keep the stamps, so it applies to them. */
export function useOfMirror(
  mirror: MirrorHead,
  save: Stamps & { readonly backup: boolean },
): "all" | "keys" | "foreign" | "nothing" | "other-campaign" | "other-version" {
  if (mirror.foreign) return save.campaign === undefined && !save.backup ? "foreign" : "nothing";
  if (save.campaign === undefined || mirror.campaign !== save.campaign) return "other-campaign";
  if (!isKnownFormat(mirror.version)) return "other-version";
  return mirror.save === save.save ? "all" : "keys";
}

/** What is left to know a character by after the game has dropped its tag. */
export interface Likeness {
  /** `CharacterInfo.GetIdentifierUsingOriginalName`: a hash of original name, looks and job. */
  readonly hash: string;
  readonly originalName: string;
}

export interface Recognition<Member, Entry> {
  readonly member: Member;
  readonly entry: Entry;
  readonly by: keyof Likeness;
}

/** Pairs crew with mirror entries by hash, then by original name. Whatever is ambiguous stays unmatched. */
export function recognise<Member extends Likeness, Entry extends Likeness>(
  members: readonly Member[],
  entries: readonly Entry[],
): Recognition<Member, Entry>[] {
  const pairs: Recognition<Member, Entry>[] = [];
  const paired = new LuaSet<Likeness>();
  const loners = <T extends Likeness>(list: readonly T[], by: keyof Likeness): LuaMap<string, T | false> => {
    const found = new LuaMap<string, T | false>();
    for (const one of list) if (!paired.has(one)) found.set(one[by], found.has(one[by]) ? false : one);
    return found;
  };
  for (const by of ["hash", "originalName"] as const) {
    const loneMembers = loners(members, by);
    const loneEntries = loners(entries, by);
    for (const member of members) {
      const entry = loneEntries.get(member[by]);
      if (loneMembers.get(member[by]) !== member || entry === undefined || entry === false) continue;
      pairs.push({ member, entry, by });
      paired.add(member);
      paired.add(entry);
    }
  }
  return pairs;
}
