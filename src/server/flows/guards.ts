import { allowsTakeover, judgeBenching, judgeDiscard, judgeHiringWish } from "../../core/guards";
import type { Overrides } from "../../platform/overrides";
import type { Control } from "../control/control";
import { shownAsBot, shownIn } from "../control/masks";
import { unlist, withoutHomes } from "../control/roster";
import type { Activity } from "../crew/activity";
import type { Member } from "../crew/member";
import { isBorrowing } from "../crew/players";
import type { Player } from "../crew/players";
import type { Chat } from "../game/chat";
import { peekAtWishes } from "../game/hiring";
import { rosterOf } from "../game/roster";
import { taggedHealth } from "../store/tags";
import type { Screens } from "./screens";
import type { Sync } from "./sync";

/** What players ask of the game itself. Each method that returns a flag says whether the game may go ahead. */
export class Guards {
  constructor(
    private readonly sync: Sync,
    private readonly activity: Activity,
    private readonly control: Control,
    private readonly screens: Screens,
    private readonly overrides: Overrides,
    private readonly chat: Chat,
  ) {}

  private refuse(player: Player | undefined, wish: "fire" | "rename" | "bench", home: Member): false {
    if (player !== undefined) this.chat.say(player, `guard.${wish}`, { name: home.name });
    if (wish !== "rename") this.screens.mendCrews(home);
    return false;
  }

  humanResources(player: Player, message: ReadMessage): boolean {
    const crew = this.sync.update();
    if (crew === undefined) return true;
    for (const [wish, id] of peekAtWishes(message)) {
      const member = crew.byInfo.get(id);
      if (member === undefined) continue;
      const { kind, driver, body } = member;
      const isAsker = member === player.home && driver === player;
      const verdict = judgeHiringWish(wish, { kind, driven: driver !== undefined, isAsker });
      if (verdict === "refuse") return this.refuse(player, wish, member);
      if (verdict !== "as-bot" || driver === undefined || body === undefined) continue;
      this.overrides.put(shownAsBot(crew, body));
      // Anyone may rename the character that is their `CharacterInfo`.
      this.overrides.put(shownIn(driver, body));
    }
    this.overrides.put(withoutHomes(this.activity, crew));
    return true;
  }

  afterHumanResources(): void {
    const { crew } = this.sync;
    for (const bot of crew?.bots() ?? []) {
      if (crew !== undefined && bot.driver !== undefined && !rosterOf(crew.manager).includes(bot.info))
        this.control.evict(crew, bot.driver, "fired");
    }
    this.sync.reread();
  }

  bench(player: Player | undefined, info: CharacterInfo, confirmsHire: boolean): boolean {
    const crew = this.sync.update();
    if (crew === undefined) return true;
    const member = crew.byInfo.get(info.ID);
    const verdict = judgeBenching(member?.kind ?? "candidate", confirmsHire);
    if (verdict === "refuse" && member !== undefined) return this.refuse(player, "bench", member);
    if (member?.driver !== undefined) {
      this.control.evict(crew, member.driver, "benched");
      this.screens.mendCrews(undefined);
    }
    this.sync.soon();
    if (verdict === "hire" && crew.campaign?.newer === false) {
      const owner = player && this.activity.settings.pool === "own" ? crew.keyOf(player) : undefined;
      info.HealthData = taggedHealth({ wallet: 0, owner }, info.HealthData);
    }
    // The game counts the roster against its limit, here and for pending hires.
    this.overrides.put(withoutHomes(this.activity, crew));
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
      targetIsBenchedAboard: target?.benched === true && target.info.Character !== undefined,
    });
    if (!allowed) this.chat.say(player, target?.benched === true ? "refused.invalid" : "guard.takeover", {});
    else if (isBorrowing(player)) this.control.sendHome(crew, player);
    this.sync.soon();
    return allowed;
  }

  discard(player: Player): boolean {
    // The client repeats the request in every packet.
    const crew = this.sync.stale || player.home !== undefined ? this.sync.update() : undefined;
    const { home, round } = player;
    if (home === undefined) return true;
    const verdict = judgeDiscard({
      homeLost: home.info.PermanentlyDead,
      borrowed: isBorrowing(player) || (home.driver ?? player) !== player,
      outlivedBody: round.outlivedBody === true,
      refusedBefore: round.discardRefused === true,
    });
    if (verdict === "allow") {
      if (crew !== undefined) unlist(crew, home);
      this.sync.soon();
    }
    if (verdict === "refuse") {
      round.discardRefused = true;
      this.chat.say(player, round.outlivedBody === true ? "guard.alive" : "guard.discard", {});
    }
    return verdict === "allow";
  }
}
