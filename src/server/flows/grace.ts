import { stepGrace } from "../../core/grace";
import type { Grace as Period } from "../../core/grace";
import { now } from "../../platform/platform";
import type { Activity } from "../crew/activity";
import type { Crew } from "../crew/crew";
import { isFree, maySwitch } from "../crew/facts";
import type { Chat } from "../game/chat";

const SECONDS_BETWEEN_CHECKS = 2.5;

/** Keeps a round open while every player is down and a body is free for one of them. */
export class Grace {
  private period: Period | undefined;
  private checkedAt = 0;

  constructor(
    private readonly activity: Activity,
    private readonly chat: Chat,
  ) {}

  /** Winds the game's countdown back if the grace period applies, and returns whether it does. */
  hold(crew: Crew | undefined): boolean {
    const server = Game.Server;
    const { grace } = this.activity.settings;
    const timer = crew?.phase === "playing" && grace > 0 ? server.EndRoundTimer : 0;
    const applies = timer > 0 && crew !== undefined && this.applies(crew);
    this.period = applies ? stepGrace(this.period, now(), grace, timer, server.EndRoundDelay) : undefined;
    if (this.period === undefined) return false;
    server.EndRoundTimer = this.period.timer;
    const { notice, secondsLeft: seconds } = this.period;
    if (notice !== undefined) this.chat.tellPlayers(`grace.${notice}`, { seconds });
    return seconds > 0;
  }

  /** Falling unconscious fires no event, so the end of the game's wait may be the first sign that all are down. */
  holdIfExpired(crew: Crew | undefined): boolean {
    return (
      crew?.phase === "playing" && Game.Server.EndRoundTimer >= Game.Server.EndRoundDelay && this.hold(crew)
    );
  }

  /** A switch stops the game's own countdown, which ends the period at once. Nothing else is so urgent. */
  private applies(crew: Crew): boolean {
    if (this.period !== undefined && now() - this.checkedAt < SECONDS_BETWEEN_CHECKS) return true;
    this.checkedAt = now();
    return this.isWorthHolding(crew);
  }

  private isWorthHolding(crew: Crew): boolean {
    const { activity } = this;
    const players = crew.players.all;
    for (const { client, driving } of players)
      if (driving?.dead !== true && client.Character?.IsIncapacitated === false) return false;
    for (const member of crew.members) {
      if (member.driver !== undefined || member.dead === true || member.body?.IsKnockedDown !== false)
        continue;
      for (const player of players)
        if (isFree(activity, crew, player, member) && maySwitch(activity, crew, player)) return true;
    }
    return false;
  }
}
