import { followsPlayer } from "../../core/following";
import type { Crew } from "../crew/crew";
import { presentBody } from "../crew/member";
import type { Player, PlayerRound, Role } from "../crew/players";
import { plotOf, readTags, untag } from "../game/events";
import type { EventTag } from "../game/events";

// A player's parts in events, and a traitor's role, are marks on a body. `EntitySpawned` makes events look again for
// who is a player.

/** That of a player in no body waits in their home. */
export function bearerOf({ client, home }: Player): Character | undefined {
  return client.Character ?? (home?.driver === undefined ? presentBody(home) : undefined);
}

/** Returns the tags that stay on the body. */
function takeUp(role: Role, found: Role | undefined, body: Character, tags: readonly EventTag[]): EventTag[] {
  const staying: EventTag[] = [];
  for (const each of tags) {
    const wasThere = found?.tags.some(({ event, tag }) => event === each.event && tag === each.tag);
    const follows = followsPlayer({ found: wasThere === true, plot: plotOf(each, tags) });
    (follows ? role.tags : staying).push(each);
    if (follows) untag(each, body);
  }
  if (found?.traitor !== true && body.IsTraitor) [role.traitor, body.IsTraitor] = [true, false];
  return staying;
}

/** Returns whether the role is a traitor's. */
function putDown(round: PlayerRound, body: Character, tags: EventTag[]): boolean {
  const { role } = round;
  if (role === undefined) return false;
  round.found = { tags, traitor: body.IsTraitor };
  for (const { event, tag } of role.tags) event.AddTarget(tag, body);
  if (role.traitor) body.IsTraitor = true;
  round.role = undefined;
  return role.traitor;
}

export interface Departure {
  readonly player: Player;
  /** What bore their role until they moved. */
  readonly bearer: Character | undefined;
}

/** On the bodies that roles leave or come to. */
function tagsAround(crew: Crew, departures: readonly Departure[]): LuaMap<BodyId, EventTag[]> {
  const lists = new LuaMap<BodyId, EventTag[]>();
  const include = (body: Character | undefined): void => body && lists.set(body.ID, []);
  for (const { player, bearer } of departures) {
    include(bearer);
    include(bearerOf(player));
  }
  for (const player of crew.carriers) include(bearerOf(player));
  readTags(crew.session.EventManager, lists);
  return lists;
}

/** All take theirs up before any puts it down, since two can change places. Returns whether a traitor has moved. */
export function carryRoles(crew: Crew, departures: readonly Departure[]): boolean {
  const { carriers } = crew;
  if (departures.length + carriers.length === 0) return false;
  const manager = crew.session.EventManager;
  const tags = tagsAround(crew, departures);
  for (const { player, bearer } of departures) {
    const { round } = player;
    if (round.role === undefined) carriers.push(player);
    round.role ??= { tags: [], traitor: false };
    if (bearer === undefined) continue;
    const { ID } = bearer;
    tags.set(ID, takeUp(round.role, round.found, bearer, tags.get(ID) ?? []));
    manager.EntitySpawned(bearer);
  }
  let traitor = false;
  crew.carriers = [];
  for (const player of carriers) {
    const body = bearerOf(player);
    if (body === undefined) {
      if (crew.players.all.includes(player)) crew.carriers.push(player);
      continue;
    }
    if (putDown(player.round, body, tags.get(body.ID) ?? [])) traitor = true;
    manager.EntitySpawned(body);
  }
  return traitor;
}
