import { grantClaims } from "../../core/placement";
import { refuseTarget } from "../../core/rules";
import { isActive } from "../activity";
import type { Crew } from "../crew/crew";
import { livingBody } from "../crew/member";
import type { Member } from "../crew/member";
import { isBorrowing } from "../crew/players";
import type { Player } from "../crew/players";
import type { Mod } from "../mod";
import type { Control } from "./control";
import { isAdmin, ifFree, maySwitch, targetOf } from "./facts";

/** Players coming and going: where they are put, and what becomes of the bodies they leave. */
export class Presence {
  constructor(
    private readonly mod: Mod,
    private readonly control: Control,
  ) {}

  install(): void {
    const { platform, players, crews, signals } = this.mod;
    platform.on("client.connected", "switching", (client: Client) => {
      const crew = crews.fresh();
      if (crew?.phase !== "playing") return;
      const { round } = players.of(client);
      // The game returns a parked home by itself.
      const unattended =
        livingBody(round.home) !== undefined && (round.home?.listed === true || crew.campaign === undefined);
      round.awaited = round.home !== undefined && (unattended || this.mod.settings.protect === "off");
      if (round.awaited) signals.wake();
    });
    platform.on("client.disconnected", "switching", (client: Client) => {
      const crew = crews.current();
      const player = players.of(client);
      if (crew !== undefined && crew.phase !== "lobby") this.leave(crew, player);
      players.forget(player);
      if (player.round.home !== undefined) player.round.home.resident = undefined;
      if (player.round.driving !== undefined) player.round.driving.driver = undefined;
      signals.resync();
    });
    // A respawn would give a second body to someone who is about to be put in their working home.
    platform.patch({
      feature: "switching",
      type: "Networking.RespawnManager",
      method: "RespawnCharacters",
      overload: ["Barotrauma.Networking.RespawnManager+TeamSpecificState"],
      before: () => {
        const crew = crews.current();
        if (crew === undefined) return;
        for (const player of players.known) {
          const { round, client } = player;
          if (round.awaited === true && client.InGame && !client.SpectateOnly) this.bringHome(crew, player);
        }
        signals.resync();
      },
    });
  }

  private works(crew: Crew): boolean {
    return this.mod.settings.absent === "work" && isActive(this.mod, crew);
  }

  /** Returns whether it took them out of the body that they were in. */
  leave(crew: Crew, player: Player): boolean {
    const { round } = player;
    const working = this.works(crew) && livingBody(round.home) !== undefined;
    if (!working && !isBorrowing(player) && (round.driving !== undefined || round.home?.listed !== true))
      return false;
    if (working) this.control.release(crew, player);
    else this.control.sendHome(crew, player);
    round.arrived = false;
    round.awaited = true;
    return true;
  }

  private bringHome(crew: Crew, player: Player): void {
    if (player.client.Character === undefined) this.control.sendHome(crew, player);
  }

  private lastDriven(crew: Crew, { round }: Player): Member | undefined {
    const last = this.mod.settings.protect === "off" ? round.home?.tag.last : undefined;
    return last === undefined ? undefined : crew.members.find((member) => member.tag.id === last);
  }

  /** Before any client has loaded, so that none of them ever sees itself in another body. */
  placeAll(crew: Crew): void {
    const { settings, players } = this.mod;
    const claims = players.known.flatMap((player) => {
      const { home, driving } = player.round;
      if (home === undefined || driving !== home) return [];
      const last = settings.who === "everyone" || isAdmin(player) ? this.lastDriven(crew, player) : undefined;
      const vacated = last?.resident !== undefined && last.driver === last.resident;
      const target = last && targetOf(crew, player, last);
      const allowed =
        target && refuseTarget({ ...target, driven: target.driven && !vacated }, settings) === undefined;
      return [{ player, home, wants: allowed === true ? last : undefined, turn: home.tag.turn ?? 0 }];
    });
    const granted = grantClaims(claims);
    for (const { player } of granted) this.control.release(crew, player);
    for (const { player, wants } of granted) if (wants !== undefined) this.control.take(crew, player, wants);
  }

  private arrive(crew: Crew, player: Player): void {
    const { round } = player;
    if (round.home?.record?.HasSpawned === false && !round.home.info.PermanentlyDead) return;
    round.awaited = false;
    this.bringHome(crew, player);
    const last = this.lastDriven(crew, player);
    if (last === undefined || round.home?.info.PermanentlyDead === true) return;
    if (maySwitch(this.mod, crew, player) && ifFree(this.mod, crew, player, last) !== undefined)
      this.control.take(crew, player, last);
  }

  /** Returning to the lobby fires no event, so it is looked for. Returns whether to look again. */
  watch(crew: Crew, player: Player): boolean {
    const { round, client } = player;
    const watched =
      isBorrowing(player) || (this.mod.settings.absent === "work" && round.driving !== undefined);
    if (!watched && round.awaited !== true) return false;
    if (client.InGame) {
      round.arrived = true;
      if (round.awaited === true && !client.NeedsMidRoundSync && !client.SpectateOnly)
        this.arrive(crew, player);
    } else if (watched && (round.arrived === true || round.driving?.body?.ClientDisconnected === true)) {
      this.leave(crew, player);
    }
    return true;
  }
}
