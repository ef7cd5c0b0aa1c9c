import { followsPlayer } from "../../core/following";
import type { Crew } from "../crew/crew";
import { presentBody } from "../crew/member";
import type { Player } from "../crew/players";
import { tagsOn, untag } from "../game/events";

// A player's parts in events, and a traitor's role, are marks on a body. All who move take theirs off before any
// puts them down, since two players can change places. `EntitySpawned` makes events look again for who is a player.

/** That of a player in no body waits in their home. */
function bearerOf({ client, home }: Player): Character | undefined {
  return client.Character ?? (home?.driver === undefined ? presentBody(home) : undefined);
}

export function takeRole({ session, carriers }: Crew, player: Player): void {
  const { round } = player;
  if (round.role === undefined) carriers.push(player);
  const role = (round.role ??= { tags: [], traitor: false });
  const body = bearerOf(player);
  if (body === undefined) return;
  const manager = session.EventManager;
  manager.EntitySpawned(body);
  for (const each of tagsOn(manager, body)) {
    const found = round.found?.tags.some(({ event, tag }) => event === each.event && tag === each.tag);
    if (!followsPlayer({ found: found === true, plot: each.plot })) continue;
    role.tags.push(each);
    untag(each, body);
  }
  if (round.found?.traitor === true || !body.IsTraitor) return;
  role.traitor = true;
  body.IsTraitor = false;
}

/** Returns whether a traitor has moved. */
export function putRolesDown(crew: Crew): boolean {
  const { session, carriers } = crew;
  let traitor = false;
  crew.carriers = [];
  for (const player of carriers) {
    const { round } = player;
    const { role } = round;
    const body = role && bearerOf(player);
    if (role === undefined) continue;
    if (body === undefined) {
      if (crew.players.all.includes(player)) crew.carriers.push(player);
      continue;
    }
    const manager = session.EventManager;
    round.found = { tags: tagsOn(manager, body), traitor: body.IsTraitor };
    for (const { event, tag } of role.tags) event.AddTarget(tag, body);
    if (role.traitor) [body.IsTraitor, traitor] = [true, true];
    manager.EntitySpawned(body);
    round.role = undefined;
  }
  return traitor;
}
