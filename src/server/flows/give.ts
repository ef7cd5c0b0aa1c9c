import { refuseGift } from "../../core/giving";
import type { Gift, GiveRefusal, Receiver } from "../../core/giving";
import { carryThrough } from "../../platform/steps";
import type { Control } from "../control/control";
import type { Crew } from "../crew/crew";
import { isParked, livingBody } from "../crew/member";
import type { Bot, Home, Member } from "../crew/member";
import type { Player } from "../crew/players";
import { recordFrom } from "../game/campaign";
import type { Campaign } from "../game/campaign";
import { attribute, setAttribute } from "../game/xml";
import { setTag } from "../store/tags";
import { notePaid } from "../store/wallets";
import type { Sync } from "./sync";

function receiverOf({ client, home, driving }: Player): Receiver {
  const died = home?.body !== undefined && !isParked(home) ? "dead" : "neither";
  const lives = livingBody(home) === undefined ? died : "alive";
  return {
    inRound: client.InGame,
    spectating: client.SpectateOnly,
    drivesLivingBody: livingBody(driving) !== undefined,
    home: home?.info.PermanentlyDead === true ? "lost" : lives,
  };
}

function giftOf(member: Member): Gift {
  const home = member.kind === "home" ? member : undefined;
  const stored = home?.record?.HasSpawned === false && !member.info.PermanentlyDead;
  const lives = livingBody(member) === undefined ? "neither" : "alive";
  return {
    ownerConnected: home?.resident !== undefined,
    benched: member.benched,
    body: stored ? "stored" : lives,
  };
}

/** An offline player's home that has no body this round: the same record, under the new owner's name. */
function reassigning(
  crew: Crew,
  campaign: Campaign,
  home: Home,
  from: CharacterCampaignData,
  to: CharacterCampaignData,
): (() => void)[] {
  const [saved, owner] = [from.Save(), to.Save()];
  for (const name of ["name", "address", "accountid"]) setAttribute(saved, name, attribute(owner, name));
  const [record, records] = [recordFrom(saved), campaign.records()];
  return [
    () => records.Remove(to),
    () => records.Remove(from),
    () => records.Add(record),
    () => crew.rehouse(home, record.CharacterInfo),
  ];
}

/** Makes a bot, or an offline player's home, this player's home. Their old one becomes a bot, unless it is dead for good. */
export function give(
  sync: Sync,
  control: Control,
  crew: Crew,
  member: Member,
  player: Player,
): GiveRefusal | undefined {
  const { campaign } = crew;
  const { client, home: old } = player;
  const refusal = refuseGift(
    campaign === undefined ? "no-campaign" : crew.mortality(),
    receiverOf(player),
    giftOf(member),
  );
  if (refusal !== undefined || campaign === undefined || old?.record === undefined) return refusal;

  crew.noteSwitch();
  const record = member.kind === "home" ? member.record : undefined;
  const oldBody = livingBody(old);
  const leavesCorpse = oldBody === undefined && !old.info.PermanentlyDead;
  let handOver: (() => void)[];
  if (member.kind === "home" && member.body === undefined && record !== undefined) {
    handOver = reassigning(crew, campaign, member, record, old.record);
  } else {
    const records = record && campaign.records();
    if (member.driver !== player) control.take(crew, player, member);
    handOver = [
      () => record && records?.Remove(record),
      () => (campaign.game.SetClientCharacterData(client).HasSpawned = true),
    ];
  }
  carryThrough([
    ...handOver,
    () => oldBody && crew.manager.AddCharacter(oldBody),
    () => leavesCorpse && crew.manager.AddCharacterInfo(old.info),
    () => (client.WaitForNextRoundRespawn = undefined),
    // The game can leave a living home with an earlier round's cause of death, and drops a bot that has one.
    () => oldBody && (old.info.CauseOfDeath = undefined),
    () => (old.info.StartItemsGiven = true),
    () => (member.info.StartItemsGiven = false),
    () => sync.reread(),
    () => notePaid(old as unknown as Bot),
    () => setTag(crew, old, { id: old.tag.id, wallet: 0 }),
    () =>
      setTag(crew, member, {
        id: member.tag.id,
        wallet: member.tag.wallet,
        owner: crew.keyOf(player),
        turn: 0,
      }),
    () => control.changed(crew, [old, member]),
  ]);
  return undefined;
}
