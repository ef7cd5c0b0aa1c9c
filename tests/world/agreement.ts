import type { RowView, View } from "./view";
import { REAL_PLAYERS } from "./world";
import type { ObservedBody, Observation } from "./world";

export interface Onlooker {
  readonly seat: number;
  readonly hasClientHalf: boolean;
  /** Who has been on the bench in this round. `UpdateCrewManagerIfNecessary` gives no row back at a recall. */
  readonly benched: LuaSet<number>;
}

function isAlive({ state }: ObservedBody): boolean {
  return state === "well" || state === "down";
}

function aboutRow(row: RowView, { mark, name }: ObservedBody, sight: Observation, seat: number): string[] {
  const home = sight.players.find((player) => player.seat === seat)?.home ?? 0;
  const driver = sight.players.find((player) => player.body === mark)?.seat;
  const isHome = home === 0 ? row.badge === "star" : home === mark;
  const isTaken = driver !== undefined && driver !== seat;
  return [
    ...(row.framed === (driver === seat) ? [] : [`${name}'s row is ${row.framed ? "" : "not "}framed`]),
    ...((row.badge === "star") === isHome && (isHome || (row.badge === "eye") === isTaken)
      ? []
      : [`${name}'s row has the badge "${row.badge}"`]),
  ];
}

/**
 * How a client in a round differs from the server on who drives what, who is in the crew and who is dead. A parked
 * body is left out: the game itself shows one as alive or dead by turns.
 */
export function disagreements(
  sight: Observation,
  view: View,
  { seat, hasClientHalf, benched }: Onlooker,
): string[] {
  const found: string[] = [];
  // A respawned player's corpse has their mark too.
  const crew = sight.bodies.map((body, index) => ({ body, id: sight.entities[index]?.[1] ?? 0 }));
  const nameOf = (id: number): string =>
    crew.find((each) => each.id === id)?.body.name ?? (id === 0 ? "nobody" : `#${id}`);
  const livingId = (mark: number): number =>
    crew.find(({ body }) => body.mark === mark && isAlive(body))?.id ?? 0;

  for (const player of sight.players) {
    const name = REAL_PLAYERS[player.seat - 1];
    const husk = crew.find(({ body }) => body.mark === player.body && body.state === "husk");
    const driven = husk?.id ?? livingId(player.body);
    if (player.seat === seat && view.controlled !== driven)
      found.push(`it controls ${nameOf(view.controlled)}, not ${nameOf(driven)}`);
    if (player.seat === seat && driven !== 0 && husk === undefined && view.deathPrompt)
      found.push(`it shows the death screen, though ${nameOf(driven)} is alive`);
    const listed = name === undefined ? driven : (view.players[name] ?? 0);
    // `GameServer.SetClientCharacter` sends no new list for a player who is left without a body.
    if (driven !== 0 && listed !== driven)
      found.push(`its player list has ${name ?? ""} in ${nameOf(listed)}, not ${nameOf(driven)}`);
  }

  for (const { body, id } of crew.filter(
    (each) => each.body.state !== "parked" && each.body.state !== "husk",
  )) {
    const seen = view.bodies.find((each) => each.id === id);
    const row = view.rows.find((each) => each.body === id);
    const isMember =
      sight.roster.includes(body.mark) ||
      sight.players.some((each) => each.body === body.mark || each.home === body.mark);
    if (seen === undefined) found.push(`it has no body for ${body.name}`);
    else if (seen.dead === isAlive(body))
      found.push(`it shows ${body.name} as ${seen.dead ? "dead" : "alive"}`);
    else if (!seen.dead && id !== view.controlled && seen.remote === body.bot)
      found.push(`it takes ${body.name} for ${seen.remote ? "a player" : "a bot"}`);
    // `CrewManager.FireCharacter` leaves the row of a fired bot with whoever fired it.
    if (row === undefined ? isMember && isAlive(body) && !benched.has(body.mark) : !isAlive(body))
      found.push(`its crew list ${row === undefined ? "lacks" : "still has"} ${body.name}`);
    else if (row?.shown === true && isMember && hasClientHalf)
      found.push(...aboutRow(row, body, sight, seat));
  }
  for (const row of view.rows)
    if (row.shown && !crew.some(({ id }) => id === row.body))
      found.push(`its crew list has a stranger, "${row.text}"`);
  return found;
}
