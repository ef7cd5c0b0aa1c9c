import { stepRespawn, wayBack } from "../../core/respawn";
import type { WayBack } from "../../core/respawn";
import { now } from "../../platform/platform";
import type { Control } from "../control/control";
import type { Crew } from "../crew/crew";
import { homeStateOf } from "../crew/facts";
import { isParked, livingBody } from "../crew/member";
import { isBorrowing } from "../crew/players";
import type { Player } from "../crew/players";
import { teamOf } from "../game/bodies";
import type { Chat } from "../game/chat";
import { dispatch, hasRespawns, queueOf, recallShuttle, respawnStates } from "../game/respawns";
import type { Sync } from "./sync";

/** Nothing, if their home lives. */
export function wayBackOf(crew: Crew, player: Player): WayBack | undefined {
  const { home, client } = player;
  if (livingBody(home) !== undefined) return undefined;
  const state = homeStateOf(player);
  if (state === "replaced" || (state === "spawned" && home !== undefined && isParked(home))) return undefined;
  return wayBack({
    home: state === "spawned" ? "dead" : state,
    mortality: crew.mortality(),
    respawns: hasRespawns(),
    campaign: crew.campaign !== undefined,
    asked: client.WaitForNextRoundRespawn === false,
  });
}

/** Follows any notice that may leave a player without a living character of their own. */
export function tellWayBack(chat: Chat, crew: Crew, player: Player): void {
  const way = wayBackOf(crew, player);
  const bot = player.driving?.kind === "bot" ? player.driving : undefined;
  if (way === "adopt" && bot !== undefined) chat.say(player, "adopt.offer", { name: bot.name });
  else if (way !== undefined) chat.say(player, `respawn.${way}`, {});
}

function waitingIn(crew: Crew, borrowers: readonly Player[], state: RespawnState): Player[] {
  const waiting: Player[] = [];
  for (const player of borrowers)
    if (crew.teamOf(player) === teamOf(state) && wayBackOf(crew, player) === "waiting") waiting.push(player);
  return waiting;
}

/** The game respawns only those who are in no living body. This keeps the turn of a dead player or a guest in a bot. */
export class Respawn {
  constructor(
    private readonly sync: Sync,
    private readonly control: Control,
    private readonly chat: Chat,
  ) {}

  /** The command. It is the death prompt's choice to respawn now. */
  ask(player: Player): void {
    const crew = this.sync.update();
    if (crew?.phase !== "playing") {
      this.chat.say(player, "refused.round", {});
      return;
    }
    const way = wayBackOf(crew, player);
    if (way === "ask") player.client.WaitForNextRoundRespawn = false;
    if (way === undefined) this.chat.say(player, "respawn.alive", {});
    else tellWayBack(this.chat, crew, player);
  }

  /** Once a second, while somebody borrows or is down. These borrowers have no living home. */
  look(crew: Crew, borrowers: readonly Player[]): void {
    crew.respawns ??= respawnStates().map((state) => ({ state }));
    for (const team of crew.respawns) {
      const { state, countdown: last } = team;
      const waiting = waitingIn(crew, borrowers, state);
      if (waiting.length === 0 && state.RespawnCountdownStarted === (last !== undefined)) continue;
      const time = now();
      const step = stepRespawn(last, time, queueOf(state, crew.session), waiting.length);
      const { countdown, action } = step;
      team.countdown = countdown;
      if (action === "dispatch") dispatch(state);
      else if (action === "recall-shuttle") recallShuttle(state);
      else if (action === "tell" && countdown !== undefined)
        for (const player of waiting)
          this.chat.say(player, "respawn.countdown", { seconds: Math.floor(countdown.due - time + 0.5) });
    }
  }

  /** As the game is about to respawn that team. */
  release(state: RespawnState): void {
    const crew = this.sync.update();
    if (crew?.phase !== "playing") return;
    crew.respawns = crew.respawns?.map((team) => (team.state === state ? { state } : team));
    const borrowers = crew.players.all.filter((each) => isBorrowing(each));
    for (const player of waitingIn(crew, borrowers, state)) this.control.evict(crew, player, "respawned");
  }
}
