import type { Mortality } from "../../core/death";
import type { Account, MemberId, PlayerKey } from "../../core/ids";
import { PlayerKeys } from "../../core/keys";
import { Numbering } from "../../core/numbering";
import type { Countdown } from "../../core/respawn";
import type { Phase } from "../../core/saving";
import { teamOf } from "../game/bodies";
import type { TeamNumber } from "../game/bodies";
import type { Campaign } from "../game/campaign";
import type { Minds } from "../game/minds";
import { rosterOf } from "../game/roster";
import { campaignMortality } from "../game/server";
import { standingOf } from "./member";
import type { Bot, Home, Member, Writable } from "./member";
import { accountOfRecord, isBorrowing } from "./players";
import type { Player, Players } from "./players";
import { describe, homesOutsideCampaign, newMember } from "./reading";
import type { Entry } from "./reading";

/** Everyone in one game session's crew, and who drives whom. Its cost never depends on other characters. */
export class Crew {
  readonly manager: CrewManager;
  readonly keys = new PlayerKeys();
  /** In order of first sight. */
  members: readonly Member[] = [];
  byInfo = new LuaMap<InfoId, Member>();
  byBody = new LuaMap<BodyId, Member>();
  /** Who has come and gone since flows/sync.ts last dealt with them. */
  arrivals: Member[] = [];
  leavers: Member[] = [];
  /** While a round is `ending` the game takes the crew apart, so it is not read again. By flows/sync.ts. */
  phase: Phase = "lobby";
  /** The players who have taken up their roles and not put them down. By control/roles.ts. */
  carriers: Player[] = [];
  /** Each team's countdown in this round. By flows/respawn.ts. */
  respawns: { readonly state: RespawnState; countdown?: Countdown }[] | undefined;
  private turn = 0;
  private numbering = new Numbering(standingOf);

  /** `switched` says whether anyone has this round. */
  constructor(
    readonly session: GameSession,
    readonly campaign: Campaign | undefined,
    readonly players: Players,
    readonly minds: Minds,
    public switched: boolean,
  ) {
    this.manager = session.CrewManager;
  }

  /**
   * Returns whether anything differs, which is taken for granted if it is `expected`. An error on the way leaves who
   * is in the crew as it was.
   */
  reindex(expected: boolean): boolean {
    const players = this.players.reread();
    const [byInfo, byBody] = [new LuaMap<InfoId, Member>(), new LuaMap<BodyId, Member>()];
    const arrivals: Member[] = [];
    let [differs, staying] = [expected, 0];
    const enrol = (info: CharacterInfo, account?: Account, record?: CharacterCampaignData): void => {
      const id = info.ID;
      if (byInfo.has(id)) return;
      let member = this.byInfo.get(id);
      if (member === undefined) arrivals.push((member = newMember(info)));
      else staying += 1;
      if (describe(this, member, account, record)) differs = true;
      byInfo.set(id, member);
      const { body } = member;
      const present = body?.Removed === false;
      if (present) byBody.set(member.bodyId as BodyId, member);
      const dead = body !== undefined && (!present || body.IsDead);
      if (dead !== member.dead || (!present && this.byBody.get(member.bodyId as BodyId) === member))
        differs = true;
      (member as Entry).dead = dead;
    };
    const roster = rosterOf(this.manager);
    if (this.campaign === undefined)
      for (const [account, info] of homesOutsideCampaign(this.homes(), players, roster)) enrol(info, account);
    for (const record of this.campaign?.game.characterData ?? []) {
      const info = record.CharacterInfo;
      const known = this.byInfo.get(info.ID) as Entry | undefined;
      enrol(info, known?.record === record ? known.account : accountOfRecord(record), record);
    }
    for (const info of roster) enrol(info);
    const hasLeavers = staying < this.members.length;
    for (const { client, driving } of players) differs ||= client.Character !== driving?.body;
    if (!differs && !hasLeavers) return false;

    const leavers = hasLeavers ? this.members.filter(({ info }) => !byInfo.has(info.ID)) : [];
    for (const member of leavers) this.leavers.push(member);
    for (const member of arrivals) this.arrivals.push(member);
    if (hasLeavers || arrivals.length > 0)
      this.members = [...this.members.filter((member) => !leavers.includes(member)), ...arrivals];
    this.byInfo = byInfo;
    this.byBody = byBody;
    for (const member of this.members as readonly Entry[]) {
      member.driver = undefined;
      member.resident = undefined;
    }
    for (const player of players) this.locate(player);
    this.numbering.update(this.members, this.phase === "playing");
    return true;
  }

  /** Somebody has connected, which changes nobody else. */
  admit(player: Player): void {
    this.players.reread();
    this.locate(player);
    if (player.home !== undefined && player.home.body === undefined) this.setMembers(this.members);
  }

  private locate(player: Writable<Player>): void {
    const record = this.campaign?.game.GetClientCharacterData(player.client);
    const info = player.client.Character?.Info;
    player.home =
      this.campaign === undefined
        ? this.homes().find(({ account }) => account === player.account)
        : ((record && this.byInfo.get(record.CharacterInfo.ID)) as Home | undefined);
    if (player.home !== undefined) (player.home as Entry).resident = player;
    player.driving = undefined;
    this.seat(player, info && this.byInfo.get(info.ID));
  }

  seat(player: Writable<Player>, member: Member | undefined): void {
    if (player.driving !== undefined) (player.driving as Entry).driver = undefined;
    player.driving = member;
    if (member !== undefined) (member as Entry).driver = player;
    if (isBorrowing(player)) this.switched = true;
  }

  /** The player has disconnected. */
  unseat(player: Player): void {
    this.seat(player, undefined);
    if (player.home !== undefined) (player.home as Entry).resident = undefined;
  }

  noteDeath(member: Member): void {
    (member as Entry).dead = true;
  }

  /** Somebody's body has changed, so the round can no longer be left to the game. */
  noteSwitch(): void {
    this.switched = true;
    this.campaign?.noteUnsaved();
  }

  /** Later than every switch that the campaign remembers. */
  nextTurn(): number {
    this.turn += 1;
    return this.turn;
  }

  noteTurn(turn = 0): void {
    if (turn > this.turn) this.turn = turn;
  }

  private setMembers(members: readonly Member[]): void {
    this.members = members;
    this.numbering.update(members, this.phase !== "lobby");
  }

  /** Takes a member out of the index without the consequences of leaving the crew. */
  drop(member: Member): void {
    this.byInfo.delete(member.info.ID);
    this.setMembers(this.members.filter((each) => each !== member));
  }

  /** For a round that is ending. At any other time the next reading finds whoever is new. */
  add(info: CharacterInfo, record?: CharacterCampaignData): void {
    const member = newMember(info);
    describe(this, member, record && accountOfRecord(record), record);
    this.byInfo.set(info.ID, member);
    this.arrivals.push(member);
    this.setMembers([...this.members, member]);
  }

  /** The same person, whom the game now knows by another `CharacterInfo` that has no body. */
  rehouse(member: Member, info: CharacterInfo): void {
    const [from, to] = [member.info.ID, info.ID];
    this.byInfo.delete(from);
    this.byInfo.set(to, member);
    (member as Entry).info = info;
    (member as Entry).body = undefined;
  }

  /** `SavePlayers` replaces records, at a time when the crew is not read again. */
  followRecords(campaign: Campaign): void {
    for (const record of campaign.game.characterData) {
      const home = this.byInfo.get(record.CharacterInfo.ID);
      if (home?.kind === "home") (home as Entry).record = record;
    }
  }

  closeRound(): void {
    for (const member of this.members as readonly Entry[]) {
      member.body = undefined;
      member.bodyId = undefined;
      member.dead = false;
      member.round = {};
      member.left = undefined;
      member.driver = undefined;
    }
    for (const player of this.players.all as readonly Writable<Player>[]) {
      player.home = undefined;
      player.driving = undefined;
      player.round = {};
    }
    this.byBody = new LuaMap();
    this.numbering = new Numbering(standingOf);
    this.carriers = [];
    this.respawns = undefined;
    this.switched = false;
  }

  homes(): Home[] {
    const homes: Home[] = [];
    for (const member of this.members) if (member.kind === "home") homes.push(member);
    return homes;
  }

  bots(): Bot[] {
    const bots: Bot[] = [];
    for (const member of this.members) if (member.kind === "bot") bots.push(member);
    return bots;
  }

  withId(id: MemberId | string | undefined): Member | undefined {
    return id === undefined ? undefined : this.members.find(({ tag }) => tag.id === id);
  }

  /** The crew in the order of their numbers, as this player or the console may see it. */
  numbered(player: Player | undefined): readonly Member[] {
    const { list } = this.numbering;
    if (player === undefined || this.campaign !== undefined) return list;
    const team = this.teamOf(player);
    return list.filter((each) => each.body === undefined || each.team === team);
  }

  /** Only PvP has a second team. */
  teamOf(player: Player): TeamNumber {
    return this.campaign === undefined ? teamOf(player.client) : 1;
  }

  keyOf(player: Player): PlayerKey {
    return this.keys.of(player.home?.account ?? player.account);
  }

  /** The connected player whose home or bot it is. */
  holderOf(member: Member): Player | undefined {
    if (member.kind === "home") return member.resident;
    const { owner } = member.tag;
    return owner && this.players.all.find((player) => this.keyOf(player) === owner);
  }

  mortality(): Mortality {
    return this.campaign === undefined ? "respawn" : campaignMortality();
  }
}
