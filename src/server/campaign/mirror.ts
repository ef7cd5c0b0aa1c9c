import { recognise } from "../../core/mirror";
import type { Likeness } from "../../core/mirror";
import { FORMAT_VERSION, readForeignTag, readTag } from "../../core/tag";
import type { ForeignTag } from "../../core/tag";
import { log, reasonOf } from "../../platform/log";
import type { Crew } from "../crew/crew";
import type { Member } from "../crew/member";
import { writeWhole } from "../settings-file";
import { attribute, attributesOf, children, element, setAttribute } from "../xml";
import type { Campaign } from "./campaign";
import { writeTagTo } from "./tags";

const ENDING = "_CrewSwap.xml";

interface Entry extends Likeness {
  readonly stored: ForeignTag;
}

function likenessOf({ info }: Member): Likeness {
  return {
    hash: string.format("%.0f", info.GetIdentifierUsingOriginalName()),
    originalName: info.OriginalName,
  };
}

export function writeMirror(crew: Crew, campaign: Campaign): void {
  const root = element("CrewSwapMirror");
  setAttribute(root, "version", FORMAT_VERSION);
  setAttribute(root, "campaign", campaign.read("campaign"));
  setAttribute(root, "save", campaign.read("save"));
  for (const member of crew.members) {
    const entry = writeTagTo(element("Crew"), member.tag);
    const { hash, originalName } = likenessOf(member);
    setAttribute(entry, "hash", hash);
    setAttribute(entry, "originalname", originalName);
    root.Add(entry);
  }
  for (const [account, key] of crew.keys.byAccount) {
    const entry = element("Player");
    setAttribute(entry, "key", key);
    setAttribute(entry, "account", account);
    root.Add(entry);
  }
  const [ok, caught] = pcall(writeWhole, campaign.beside(ENDING), tostring(root));
  if (!ok) log(`mirror: cannot be written: ${reasonOf(caught)}`);
}

/** The next save writes a new mirror, so one that cannot be used is kept under another name. */
function setAside(path: string, why: string): void {
  const [moved] = pcall(File.Move, path, `${path}.old`);
  log(`mirror: not used, because ${why}${moved ? "; kept with the ending .old" : ""}`);
}

function entriesOf(
  root: XElement,
  name: string,
  hash: string,
  originalName: string,
  read: typeof readTag,
): Entry[] {
  return children(root, name).map((each) => ({
    hash: attribute(each, hash) ?? "",
    originalName: attribute(each, originalName) ?? "",
    stored: read(attributesOf(each)),
  }));
}

/** The mirror's entries, if it mirrors this very save or a later one made without the mod. */
function readMirror(
  crew: Crew,
  campaign: Campaign,
): { entries: (this: void) => Entry[]; foreign: boolean } | undefined {
  const path = campaign.beside(ENDING);
  if (!File.Exists(path)) return undefined;
  const [ok, root] = pcall(() => XElement.Parse(File.Read(path)));
  const id = campaign.read("campaign");
  if (!ok) {
    setAside(path, `it is not whole XML (${reasonOf(root)})`);
  } else if (attribute(root, "campaignguid") !== undefined) {
    const applies = id === undefined && !campaign.isBackup();
    return applies
      ? { entries: () => entriesOf(root, "c", "h", "on", readForeignTag), foreign: true }
      : undefined;
  } else if (id === undefined || attribute(root, "campaign") !== id) {
    setAside(path, "it does not belong to this campaign");
  } else if (attribute(root, "version") !== `${FORMAT_VERSION}`) {
    setAside(path, "it is in another format version");
  } else {
    for (const player of children(root, "Player")) {
      const [account, key] = [attribute(player, "account") ?? "", attribute(player, "key") ?? ""];
      if (readTag((name) => (name === "owner" ? key : undefined)).garbled.length === 0)
        crew.keys.learn(account, key);
    }
    const applies = attribute(root, "save") === campaign.read("save");
    return applies
      ? { entries: () => entriesOf(root, "Crew", "hash", "originalname", readTag), foreign: false }
      : undefined;
  }
  return undefined;
}

/** Adds to `stored` the tags that saves made without the mod have dropped. */
export function restoreFromMirror(crew: Crew, stored: LuaMap<Member, ForeignTag>): void {
  const mirror = crew.campaign && readMirror(crew, crew.campaign);
  // After a Lua reload in mid-round, whoever has no tag is a new hire and not a fired namesake.
  if (mirror === undefined || crew.phase !== "lobby") return;
  const taken = new LuaSet<string>();
  for (const [, { tag }] of stored) if (tag.id !== undefined) taken.add(tag.id);
  const untagged = crew.members.filter((member) => stored.get(member)?.tag.id === undefined);
  if (untagged.length === 0) return;
  const pairs = recognise(
    untagged.map((member) => ({ ...likenessOf(member), member })),
    mirror.entries().filter(({ stored: { tag } }) => tag.id !== undefined && !taken.has(tag.id)),
  );
  // The Lua CrewSwap leaves no mark on a save made without it; only a bot that matches in full shows the campaign.
  if (mirror.foreign && !pairs.some((pair) => pair.by === "hash" && pair.member.member.account === undefined))
    return;
  for (const { member, entry } of pairs) stored.set(member.member, entry.stored);
  log(`mirror: restored ${pairs.length} of ${untagged.length} crew who had no id`);
}
