import { isIronman } from "../activity";
import type { Crew } from "../crew/crew";
import { livingBody } from "../crew/member";
import type { Member } from "../crew/member";
import type { Player } from "../crew/players";
import type { Mod } from "../mod";
import type { Control } from "../switching/control";
import { attribute, setAttribute } from "../xml";
import type { Campaign } from "./campaign";
import { recordsOf, recordFrom } from "./records";
import { stamp } from "./tags";

export type GiveRefusal = "campaign" | "player" | "taken" | "body";

function refusalOf(crew: Crew, member: Member, { client, round }: Player): GiveRefusal | undefined {
  if (crew.campaign === undefined || isIronman(crew)) return "campaign";
  const old = round.home;
  if (
    !client.InGame ||
    client.SpectateOnly !== (old?.info.PermanentlyDead === true && round.driving?.body?.IsDead !== false)
  )
    return "player";
  if (old === undefined || !(old.info.PermanentlyDead || livingBody(old) !== undefined)) return "player";
  if (member.resident !== undefined) return "taken";
  const waiting = member.record?.HasSpawned === false && !member.info.PermanentlyDead;
  return member.benched || !(waiting || livingBody(member) !== undefined) ? "body" : undefined;
}

/** An offline player's home that has no body this round: the same record, under the new owner's name. */
function reassign(
  crew: Crew,
  campaign: Campaign,
  home: Member,
  from: CharacterCampaignData,
  to: CharacterCampaignData,
): void {
  const saved = from.Save();
  const owner = to.Save();
  for (const name of ["name", "address", "accountid"]) setAttribute(saved, name, attribute(owner, name));
  const record = recordFrom(saved);
  const records = recordsOf(campaign);
  records.Remove(to);
  records.Remove(from);
  records.Add(record);
  crew.rehouse(home, record.CharacterInfo);
}

/** Makes a bot, or an offline player's home, this player's home. Their old home, if it lives, becomes a bot. */
export function giveHome(
  mod: Mod,
  control: Control,
  crew: Crew,
  member: Member,
  player: Player,
): GiveRefusal | undefined {
  const refusal = refusalOf(crew, member, player);
  const { campaign } = crew;
  const old = player.round.home;
  if (refusal !== undefined || campaign === undefined || old?.record === undefined) return refusal;
  const { record } = member;
  campaign.touch();
  if (member.body === undefined && record !== undefined) {
    reassign(crew, campaign, member, record, old.record);
  } else {
    // First, since it is the one step that can fail.
    if (record !== undefined) recordsOf(campaign).Remove(record);
    if (member.driver !== player) control.take(crew, player, member);
    campaign.game.SetClientCharacterData(player.client).HasSpawned = true;
    crew.unlist(member);
  }
  crew.list(old);
  // The game can leave a living home with an earlier round's cause of death, and drops a bot that has one.
  if (old.listed) old.info.CauseOfDeath = undefined;
  old.info.StartItemsGiven = true;
  old.unpaid = false;
  old.tag = { id: old.tag.id, wallet: 0 };
  member.info.StartItemsGiven = false;
  member.tag.last = undefined;
  crew.switched = true;
  mod.crews.fresh();
  stamp(crew, old);
  stamp(crew, member);
  return undefined;
}
