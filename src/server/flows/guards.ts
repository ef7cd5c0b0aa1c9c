import { allowsTakeover, judgeBenching, judgeDiscard } from "../../core/guards";
import type { Overrides } from "../../platform/overrides";
import type { Control } from "../control/control";
import { homesAsPlayers } from "../control/masks";
import { unlist, withoutHomes } from "../control/roster";
import type { Activity } from "../crew/activity";
import { isBorrowing } from "../crew/players";
import type { Player } from "../crew/players";
import type { Chat } from "../game/chat";
import { taggedHealth } from "../store/tags";
import type { Sync } from "./sync";

/** What players ask of the game itself. Each method that returns a flag says whether the game may go ahead. */
export class Guards {
  constructor(
    private readonly sync: Sync,
    private readonly activity: Activity,
    private readonly control: Control,
    private readonly overrides: Overrides,
    private readonly chat: Chat,
  ) {}

  /** The HR menu shows idle homes as bots. The game fires and renames only those whose `IsBot` holds. */
  beforeHumanResources(): void {
    const crew = this.sync.update();
    if (crew !== undefined) this.overrides.put(homesAsPlayers(crew));
  }

  bench(player: Player | undefined, info: CharacterInfo, confirmsHire: boolean): boolean {
    const crew = this.sync.update();
    if (crew === undefined) return true;
    const member = crew.byInfo.get(info.ID);
    const verdict = judgeBenching(member?.kind ?? "candidate", confirmsHire);
    if (verdict === "refuse") {
      if (player !== undefined) this.chat.say(player, "guard.bench", { name: info.Name });
      return false;
    }
    if (member?.driver !== undefined) this.control.evict(crew, member.driver, "benched");
    this.sync.soon();
    if (verdict === "hire" && crew.campaign?.newer === false) {
      const owner = player && this.activity.settings.pool === "own" ? crew.keyOf(player) : undefined;
      info.HealthData = taggedHealth({ wallet: 0, owner }, info.HealthData);
    }
    // The game takes the price of a hire before it finds the roster full, so idle homes must not fill it.
    if (verdict === "hire") this.overrides.put(withoutHomes(this.activity, crew));
    return true;
  }

  takeOver(player: Player, message: ReadMessage): boolean {
    const crew = this.sync.reread();
    if (crew?.campaign === undefined) return true;
    const position = message.BitPosition;
    const target = crew.byInfo.get(message.ReadUInt16() as InfoId);
    message.BitPosition = position;
    const allowed = allowsTakeover({
      // On its path through the respawn shuttle, the game discards the sender's home without looking at it.
      homeLives: player.home?.info.PermanentlyDead === false,
      targetIsHome: target?.kind === "home",
      targetHasOtherDriver: (target?.driver ?? player) !== player,
    });
    if (!allowed) this.chat.say(player, "guard.takeover", {});
    else if (isBorrowing(player)) this.control.sendHome(crew, player);
    this.sync.soon();
    return allowed;
  }

  discard(player: Player): boolean {
    // The client repeats the request in every packet.
    if (player.home === undefined && !this.sync.stale && !isBorrowing(player)) return true;
    const crew = this.sync.update();
    const { home, round } = player;
    const verdict = judgeDiscard({
      homeLost: home?.info.PermanentlyDead === true,
      borrowed: isBorrowing(player) || (home?.driver ?? player) !== player,
      refusedBefore: round.discardRefused === true,
    });
    if (verdict === "allow") {
      if (crew !== undefined && home !== undefined) unlist(crew, home);
      this.sync.soon();
    }
    if (verdict === "refuse") {
      round.discardRefused = true;
      this.chat.say(player, "guard.discard", {});
    }
    return verdict === "allow";
  }
}
