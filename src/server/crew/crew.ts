import { Directory, NAMELESS, searchText } from "../../core/names";
import { forServerLog } from "../../core/text";
import type { Campaign } from "../campaign/campaign";
import { PlayerKeys } from "./keys";
import { livingBody, teamOf } from "./member";
import type { Member } from "./member";
import { accountOf, isBorrowing } from "./players";
import type { Player } from "./players";

export interface Turnover {
  readonly arrived: Member[];
  readonly gone: Member[];
}

/** Everyone in one game session's crew, and who drives whom. Its cost never depends on other characters. */
export class Crew {
  readonly manager: CrewManager;
  readonly keys = new PlayerKeys();
  /** In order of first sight, so that the numbers in `list` stay put. */
  members: readonly Member[] = [];
  byInfo = new LuaMap<number, Member>();
  byBody = new LuaMap<number, Member>();
  /** By team. Emptied whenever a member comes or goes, or has another name, body or team. */
  private directories = new LuaMap<number, Directory<Member>>();
  stale = true;
  /** While a round is `ending` the game takes the crew apart, so the index is not refreshed. */
  phase: "lobby" | "playing" | "ending" = "lobby";
  switched = false;
  turn = 0;

  constructor(
    readonly session: GameSession,
    readonly campaign: Campaign | undefined,
  ) {
    this.manager = session.CrewManager;
  }

  refresh(players: readonly Player[]): Turnover {
    const known = this.byInfo;
    const arrived: Member[] = [];
    this.byInfo = new LuaMap();
    this.byBody = new LuaMap();
    const enrol = (info: CharacterInfo, account: string | undefined): Member => {
      const member = known.get(info.ID) ?? newMember(info);
      if (!known.has(info.ID) && !this.byInfo.has(info.ID)) arrived.push(member);
      return this.index(this.byInfo.get(info.ID) ?? member, account);
    };
    const roster: CharacterInfo[] = [];
    for (const info of this.manager.GetCharacterInfos(true)) roster.push(info);

    if (this.campaign === undefined) {
      for (const [account, info] of this.homesOutsideCampaign(players, roster)) enrol(info, account);
    } else {
      for (const record of this.campaign.game.characterData) {
        enrol(record.CharacterInfo, accountOf(record.AccountId, record.ClientAddress)).record = record;
      }
    }
    for (const info of roster) (this.byInfo.get(info.ID) ?? enrol(info, undefined)).listed = true;

    const [staying, gone]: [Member[], Member[]] = [[], []];
    for (const member of this.members) {
      if (this.byInfo.get(member.info.ID) === member) staying.push(member);
      else gone.push(member);
    }
    if (gone.length > 0 || arrived.length > 0) this.setMembers([...staying, ...arrived]);
    for (const player of players) this.seat(player);
    this.stale = false;
    return { arrived, gone };
  }

  setMembers(members: readonly Member[]): void {
    this.members = members;
    this.directories = new LuaMap();
  }

  private index(member: Member, account: string | undefined): Member {
    const { info, name, body: oldBody, team } = member;
    if (member.name !== info.Name) {
      member.name = info.Name;
      member.logName = forServerLog(member.name);
      member.search = searchText(member.name, `${member.job} ${info.Job.Prefab.Identifier.Value}`);
    }
    member.account = account;
    member.record = undefined;
    member.listed = false;
    member.benched = info.IsOnReserveBench;
    member.driver = undefined;
    member.resident = undefined;
    member.body = info.Character ?? member.body;
    if (member.body !== undefined) {
      member.bodyId = member.body.ID;
      member.team = teamOf(member.body);
      if (!member.body.Removed) this.byBody.set(member.bodyId, member);
    }
    if (
      member.name !== name ||
      member.team !== team ||
      (member.body === undefined) !== (oldBody === undefined)
    )
      this.directories = new LuaMap();
    this.byInfo.set(info.ID, member);
    return member;
  }

  /** With no campaign there are no records. A home is then `Client.CharacterInfo`, also while borrowing. */
  private homesOutsideCampaign(
    players: readonly Player[],
    roster: CharacterInfo[],
  ): [string, CharacterInfo][] {
    const homes = this.members.flatMap(({ account, info }): [string, CharacterInfo][] =>
      account === undefined ? [] : [[account, info]],
    );
    for (const { client, account } of players) {
      // Changing one's looks in mid-round replaces the info with one that has no body yet.
      const info =
        client.CharacterInfo?.Character === undefined ? client.Character?.Info : client.CharacterInfo;
      if (info === undefined || roster.includes(info) || homes.some((home) => home[1] === info)) continue;
      const old = homes.find((home) => home[0] === account);
      if (old === undefined) homes.push([account, info]);
      else old[1] = info;
    }
    return homes;
  }

  private seat(player: Player): void {
    const { client, round } = player;
    const record = this.campaign?.game.GetClientCharacterData(client);
    round.home =
      this.campaign === undefined
        ? this.members.find((member) => member.account === player.account)
        : record && this.byInfo.get(record.CharacterInfo.ID);
    const info = client.Character?.Info;
    round.driving = info && this.byInfo.get(info.ID);
    if (round.home !== undefined) round.home.resident = player;
    if (round.driving !== undefined) round.driving.driver = player;
    if (this.campaign === undefined && isBorrowing(player)) client.CharacterInfo = round.home?.info;
  }

  /** Takes a member out of the index without the consequences of leaving the crew. */
  drop(member: Member): void {
    this.byInfo.delete(member.info.ID);
    this.setMembers(this.members.filter((each) => each !== member));
  }

  add(info: CharacterInfo, account: string | undefined): Member {
    const member = this.index(newMember(info), account);
    this.setMembers([...this.members, member]);
    return member;
  }

  /** The same person, whom the game now knows by another `CharacterInfo` that has no body. */
  rehouse(member: Member, info: CharacterInfo): void {
    this.byInfo.delete(member.info.ID);
    member.info = info;
    member.body = undefined;
    this.byInfo.set(info.ID, member);
    this.directories = new LuaMap();
  }

  /**
   * Puts an idle home in the roster of bots, where a Permadeath takeover also leaves a home. The game then
   * counts it for talents, recipes and experience, and names it in `SendCrewState`. Should the mod stop dead,
   * `SavePlayers` keeps it as a bot instead of erasing it.
   */
  list(home: Member): void {
    const body = this.campaign === undefined || home.listed ? undefined : livingBody(home);
    if (body === undefined) return;
    this.manager.AddCharacter(body);
    home.listed = true;
  }

  unlist(home: Member): void {
    if (home.listed) this.manager.RemoveCharacterInfo(home.info);
    home.listed = false;
  }

  homes(): Member[] {
    return this.members.filter((member) => member.account !== undefined);
  }

  bots(): Member[] {
    return this.members.filter((member) => member.account === undefined);
  }

  /** The crew as `list` numbers it for a player of this team, or for the console. Those with no body come last. */
  numbered(team: 1 | 2 | undefined): Directory<Member> {
    const known = this.directories.get(team ?? 0);
    if (known !== undefined) return known;
    const list: Member[] = [];
    for (const member of this.members)
      if (member.body !== undefined && (team === undefined || member.team === team)) list.push(member);
    for (const member of this.members)
      if (member.body === undefined && !member.info.PermanentlyDead) list.push(member);
    const directory = new Directory(list);
    this.directories.set(team ?? 0, directory);
    return directory;
  }

  /** Only PvP has a second team. */
  teamOf(player: Player): 1 | 2 {
    return this.campaign === undefined ? teamOf(player.client) : 1;
  }

  keyOf(player: Player): string {
    return this.keys.of(player.round.home?.account ?? player.account);
  }

  closeRound(players: readonly Player[]): void {
    for (const member of this.members) {
      member.body = undefined;
      member.driver = undefined;
      member.alerted = undefined;
      member.unpaid = true;
    }
    for (const player of players) player.round = {};
    this.byBody = new LuaMap();
    this.directories = new LuaMap();
    this.phase = "lobby";
    this.switched = false;
    this.stale = true;
  }
}

function newMember(info: CharacterInfo): Member {
  return {
    info,
    name: "",
    logName: "",
    search: NAMELESS,
    job: info.Job.Name.Value,
    tag: { wallet: 0 },
    unpaid: info.Character === undefined,
    listed: false,
    benched: false,
    bodyId: 0,
    team: 1,
  };
}
