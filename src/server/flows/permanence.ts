import { isTransplant } from "../../core/giving";
import type { Control } from "../control/control";
import type { Activity } from "../crew/activity";
import type { Member } from "../crew/member";
import { presentBody } from "../crew/member";
import { isAdmin } from "../crew/players";
import type { Asker, Player } from "../crew/players";
import type { Chat } from "../game/chat";
import type { ServerPlatform } from "../game/features";
import { isBrainless } from "../game/other-mods";
import { give } from "./give";
import type { Sync } from "./sync";

/** What other mods ask about homes, and their moves that are meant for good. */
export class Permanence {
  private wishes: (readonly [Player, Member])[] = [];
  /** The asking mod may be in the middle of a move. */
  private readonly grantSoon: (this: void) => void;

  constructor(
    platform: ServerPlatform,
    private readonly sync: Sync,
    private readonly activity: Activity,
    private readonly control: Control,
    private readonly chat: Chat,
  ) {
    this.grantSoon = platform.timer("switching", "make home", 0, () => this.grant());
  }

  homeOf(player: Player): Character | undefined {
    this.sync.update();
    return presentBody(player.home);
  }

  /** Returns whether the body is of the crew. */
  makeHome(player: Player, body: Character): boolean {
    const member = this.sync.reread()?.byBody.get(body.ID);
    if (member === undefined) return false;
    this.wishes.push([player, member]);
    this.grantSoon();
    return true;
  }

  /** Something other than this mod is about to put them in that body. */
  noticeMove(player: Player, body: Character): void {
    const own = player.home?.body;
    const member = this.sync.crew?.byBody.get(body.ID);
    const into = member === undefined ? "stranger" : member === player.home ? "own-home" : "crew";
    if (own !== undefined && isTransplant({ into, brainless: isBrainless(own) })) this.makeHome(player, body);
  }

  private grant(): void {
    const { wishes, chat } = this;
    this.wishes = [];
    for (const [player, member] of wishes) {
      const crew = this.sync.reread();
      const stands = crew?.members.includes(member) === true && crew.players.all.includes(player);
      if (!stands || crew.phase !== "playing" || member === player.home || !this.activity.isOn(crew))
        continue;
      const values = { name: member.name, player: player.client.Name, number: member.number };
      const refusal = give(this.sync, this.control, crew, member, player);
      if (refusal === undefined) chat.announce("give.done", values);
      if (refusal === undefined || crew.campaign === undefined) continue;
      const explain = (reader: Asker): void =>
        chat.say(reader, "give.unmade", { ...values, reason: chat.text(reader, `give.${refusal}`, values) });
      explain(undefined);
      for (const each of crew.players.all) if (isAdmin(each)) explain(each);
    }
  }
}
