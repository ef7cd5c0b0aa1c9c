import type { Account, PlayerKey } from "../../core/ids";
import { isKey } from "../../core/keys";
import { recognise, useOfMirror } from "../../core/mirror";
import type { Likeness } from "../../core/mirror";
import { FORMAT_VERSION, readForeignTag, readTag } from "../../core/tag";
import type { ForeignTag } from "../../core/tag";
import { log, reasonOf } from "../../platform/log";
import type { Crew } from "../crew/crew";
import type { Member } from "../crew/member";
import type { Campaign } from "../game/campaign";
import { writeWhole } from "../game/files";
import { attribute, attributesOf, children, elementOf, setAttribute } from "../game/xml";
import { tagElement } from "./tags";

export const MIRROR_ENDING = "_CrewSwap.xml";

/** How each mod spells an entry. */
const SPELLINGS = {
  all: { entry: "Crew", hash: "hash", originalName: "originalname", read: readTag },
  foreign: { entry: "c", hash: "h", originalName: "on", read: readForeignTag },
};
const PLAYER_FIELDS = ["key", "account"] as const;
const UNUSABLE = {
  "other-campaign": "it does not belong to this campaign",
  "other-version": "it is in another format version",
};

function likenessOf({ info }: Member): Likeness {
  return { hash: `${info.GetIdentifierUsingOriginalName()}`, originalName: info.OriginalName };
}

export function writeMirror(crew: Crew, campaign: Campaign): void {
  const root = elementOf("CrewSwapMirror", ["version", "campaign", "save"], {
    version: FORMAT_VERSION,
    campaign: campaign.read("campaign"),
    save: campaign.read("save"),
  });
  for (const member of crew.members) {
    const { hash, originalName } = likenessOf(member);
    const entry = tagElement(member.tag, "Crew");
    setAttribute(entry, "hash", hash);
    setAttribute(entry, "originalname", originalName);
    root.Add(entry);
  }
  for (const [account, key] of crew.keys.byAccount)
    root.Add(elementOf("Player", PLAYER_FIELDS, { key, account }));
  const [ok, caught] = pcall(writeWhole, campaign.beside(MIRROR_ENDING), tostring(root));
  if (!ok) log(`mirror: cannot be written: ${reasonOf(caught)}`);
}

/** The next save writes a new mirror, so one that cannot be used is kept under another name. */
function setAside(path: string, why: string): void {
  const [moved] = pcall(File.Move, path, `${path}.old`);
  log(`mirror: not used, because ${why}${moved ? "; kept with the ending .old" : ""}`);
}

/** Learns the players' keys, and returns the mirror if its entries apply too. */
function openMirror(
  crew: Crew,
  campaign: Campaign,
): { root: XElement; use: keyof typeof SPELLINGS } | undefined {
  const path = campaign.beside(MIRROR_ENDING);
  if (!File.Exists(path)) return undefined;
  const [ok, root] = pcall(XElement.Parse, File.Read(path));
  if (!ok) {
    setAside(path, `it is not whole XML (${reasonOf(root)})`);
    return undefined;
  }
  const head = attributesOf(root);
  const use = useOfMirror(
    {
      foreign: head("campaignguid") !== undefined,
      version: head("version"),
      campaign: head("campaign"),
      save: head("save"),
    },
    {
      campaign: campaign.read("campaign"),
      save: campaign.read("save"),
      backup: campaign.loadPath() !== campaign.savePath(),
    },
  );
  if (use === "other-campaign" || use === "other-version") {
    setAside(path, UNUSABLE[use]);
    return undefined;
  }
  for (const player of children(root, "Player")) {
    const [account, key] = [attribute(player, "account") ?? "", attribute(player, "key") ?? ""];
    if (isKey(key)) crew.keys.learn(account as Account, key as PlayerKey);
  }
  return use === "all" || use === "foreign" ? { root, use } : undefined;
}

/** Adds to `stored` the tags that saves made without the mod have dropped. */
export function restoreFromMirror(crew: Crew, stored: LuaMap<Member, ForeignTag>): void {
  const mirror = crew.campaign && openMirror(crew, crew.campaign);
  const untagged = crew.members.filter((member) => stored.get(member)?.tag.id === undefined);
  // After a Lua reload in mid-round, whoever has no tag is a new hire and not a fired namesake.
  if (mirror === undefined || crew.phase !== "lobby" || untagged.length === 0) return;
  const taken = new LuaSet<string>();
  for (const [, { tag }] of stored) if (tag.id !== undefined) taken.add(tag.id);
  const spelling = SPELLINGS[mirror.use];
  const entries = children(mirror.root, spelling.entry).map((each) => ({
    hash: attribute(each, spelling.hash) ?? "",
    originalName: attribute(each, spelling.originalName) ?? "",
    stored: spelling.read(attributesOf(each), isKey),
  }));
  const pairs = recognise(
    untagged.map((member) => ({ ...likenessOf(member), member })),
    entries.filter(({ stored: { tag } }) => tag.id !== undefined && !taken.has(tag.id)),
  );
  // The Lua CrewSwap leaves no sign on a save made without it; only a bot that matches in full shows the campaign.
  const isCertain = pairs.some((pair) => pair.by === "hash" && pair.member.member.kind === "bot");
  if (mirror.use === "foreign" && !isCertain) return;
  for (const { member, entry } of pairs) stored.set(member.member, entry.stored);
  log(`mirror: restored ${pairs.length} of ${untagged.length} crew who had no id`);
}
