import { log } from "../../platform/log";
import { check, demand, report } from "../../selftest/runner";
import { inactivity, isActive } from "../activity";
import { takeCensus } from "../campaign/settlement";
import { stamp } from "../campaign/tags";
import { collect } from "../campaign/wallets";
import type { Crew } from "../crew/crew";
import { livingBody } from "../crew/member";
import { isBorrowing } from "../crew/players";
import type { Mod } from "../mod";
import type { Control } from "./control";
import type { Masks } from "./masks";
import type { Presence } from "./presence";
import type { Watch } from "./watch";

/** The edges of a round, and of the mod's own life within one. */
export class Rounds {
  private readonly greeted = new LuaSet<string>();

  constructor(
    private readonly mod: Mod,
    private readonly control: Control,
    private readonly masks: Masks,
    private readonly presence: Presence,
    private readonly watch: Watch,
  ) {}

  install(): void {
    const { platform } = this.mod;
    platform.on("roundStart", "switching", () => {
      this.start();
    });
    // LuaCs's `roundEnd` comes before the save in one dialect and after it in the other.
    platform.patch({
      feature: "switching",
      type: "Networking.GameServer",
      method: "EndGame",
      before: (server: GameServer, call) => {
        this.masks.lift();
        const crew = this.mod.crews.current();
        // Falling unconscious fires no event, so this may be the first sign that everyone is down.
        const expired =
          crew?.phase === "playing" &&
          this.mod.health.off.grace !== true &&
          server.EndRoundTimer >= server.EndRoundDelay;
        if (expired && this.watch.hold(crew)) {
          call.PreventExecution = true;
          this.watch.wake();
          return;
        }
        for (const home of takeCensus(this.mod)?.homes() ?? []) crew?.unlist(home);
        this.handBackOwnInfos();
        this.mod.signals.resync();
      },
    });
    // Nothing in Lua survives a reload, and a removed body's wallet cannot be found again.
    platform.on("stop", "saving", () => {
      const crew = this.mod.crews.last;
      if (crew?.campaign?.newer !== false) return;

      for (const member of crew.members) {
        if (member.account === undefined && member.body?.Removed === true) collect(member);
        stamp(crew, member);
      }
    });
  }

  /** `StartGame` makes a body from `Client.CharacterInfo` for a player who is not in the save that it loads. */
  private handBackOwnInfos(): void {
    for (const { client, round } of this.mod.players.known) {
      if (round.driving !== undefined && client.CharacterInfo === round.driving.info)
        client.CharacterInfo = round.home?.info;
    }
  }

  private start(): void {
    const { crews, talk, players } = this.mod;
    const crew = crews.fresh();
    if (crew === undefined) return;
    if (crew.campaign?.played === false) {
      crew.campaign.played = true;
      this.checkLiveCrew(crew);
    }
    const reason = inactivity(this.mod, crew);
    log(`round start, active: ${reason === undefined}`);
    if (reason === undefined) this.presence.placeAll(crew);
    else for (const player of players.known) talk.say(player, `inactive.${reason}`, {});
  }

  private checkLiveCrew(crew: Crew): void {
    const live = check("live-crew-list", () => {
      for (const { client, round } of this.mod.players.known) {
        demand(
          client.Character === undefined || round.driving !== undefined,
          `${client.Name}'s body is not in the crew`,
        );
      }
      for (const info of crew.manager.GetCharacterInfos(false)) {
        demand(
          crew.byInfo.get(info.ID)?.body === info.Character,
          `${info.Name} is not in the crew as spawned`,
        );
      }
    });
    if (report(live) === "failed") this.mod.health.fail("switching", "the live crew cannot be read");
  }

  /** After each reading of the crew: the game, or another mod, may have moved anyone. */
  review(crew: Crew): void {
    if (crew.phase !== "playing") return;
    const active = isActive(this.mod, crew);
    for (const player of this.mod.players.known) {
      const { round, client } = player;
      const { home, driving } = round;
      round.down = home !== undefined && livingBody(driving) === undefined;
      if (client.InGame) round.arrived = true;
      if (isBorrowing(player)) crew.switched = true;
      if (home === undefined) continue;
      if (driving === home) {
        if (crew.switched) crew.unlist(home);
      } else if (active && (home.driver !== undefined || livingBody(home)?.IsRemotePlayer === false)) {
        crew.list(home);
        if (driving === undefined && !client.InGame) round.awaited = true;
      }
      if (active && driving !== undefined && home.tag.turn === undefined) {
        home.tag.turn = 0;
        if (!this.greeted.has(player.account)) this.mod.talk.say(player, "hint", {});
        this.greeted.add(player.account);
      }
    }
    const watched = this.mod.players.known.some(
      (p) => p.round.down === true || p.round.awaited === true || isBorrowing(p),
    );
    if (active && (watched || this.mod.settings.absent === "work")) this.watch.wake();
  }

  /** Leaves the game as it would be with nobody switching, so that it saves rightly by itself. */
  standDown(): void {
    this.control.binding = false;
    this.masks.lift();
    const crew = this.mod.crews.current();
    if (crew === undefined || isActive(this.mod, crew)) return;
    for (const player of this.mod.players.known) {
      this.control.evict(crew, player, "moved.fault");
      const { client, round } = player;
      // An error in mid-switch leaves a player between two bodies.
      const stranded = client.InGame && !client.SpectateOnly && client.Character === undefined;
      if (stranded && livingBody(round.home) !== undefined) this.control.sendHome(crew, player);
    }
    for (const home of crew.homes()) crew.unlist(home);
  }
}
