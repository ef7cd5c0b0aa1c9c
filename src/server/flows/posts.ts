import { dutyOf } from "../../core/posts";
import type { Activity } from "../crew/activity";
import type { Crew } from "../crew/crew";
import { livingBody } from "../crew/member";
import type { Member } from "../crew/member";
import type { ServerPlatform } from "../game/features";
import { beginPost, isFromPlayer, postAt, relieve, stationOf, suitOf, waitHere } from "../game/posts";
import type { Sync } from "./sync";

/** What a body does once its player has left it. The game's AI carries it out, so no Lua runs meanwhile. */
export class Posts {
  /** Who was last left at each device. The AIs hold the truth, and this is read from them when first needed. */
  private holders: LuaMap<ItemId, BodyId> | undefined;

  constructor(
    platform: ServerPlatform,
    readonly sync: Sync,
    private readonly activity: Activity,
  ) {
    const left = (body: Character, manager: AIObjectiveManager): void => {
      const { crew } = sync;
      const member = crew?.byBody.get(body.ID);
      if (crew === undefined || member === undefined) return;
      if (manager.ForcedOrder !== undefined) relieve(manager);
      const device = body.SelectedItem;
      if (device !== undefined || member.kind === "home") this.settle(crew, member, manager, device);
      // With `absent=work`, the home of a borrower who leaves the round has nobody to wait for.
      const player = member.left?.player;
      if (player?.driving === undefined && player?.home !== undefined && player.home !== member)
        this.review(crew, player.home);
    };
    sync.minds.onWake = (body, manager) => platform.part("posts", left, body, manager);
  }

  /** Its AI has been given the order. */
  ordered(manager: AIObjectiveManager, order: Order): void {
    const { crew } = this.sync;
    const body = manager.HumanAIController?.Character;
    const member = body && crew?.byBody.get(body.ID);
    if (crew === undefined || member === undefined) return;
    if (order.IsDismissal) {
      if (crew.switched) this.review(crew, member);
      return;
    }
    if (!isFromPlayer(order)) return;
    relieve(manager);
    const station = order.ConnectedController ?? order.TargetItemComponent;
    if (station !== undefined) this.clear(crew, station);
  }

  /** Decides anew whether a body that holds no post waits. */
  private review(crew: Crew, member: Member): void {
    const body = livingBody(member);
    const manager = body?.AIController?.ObjectiveManager;
    if (manager !== undefined && stationOf(body) === undefined) this.rest(crew, member, manager);
  }

  private rest(crew: Crew, member: Member, manager: AIObjectiveManager): void {
    relieve(manager);
    if (manager.ForcedOrder === undefined && this.activity.works("posts"))
      this.settle(crew, member, manager, undefined);
  }

  private settle(crew: Crew, member: Member, manager: AIObjectiveManager, device: Item | undefined): void {
    const { body, kind } = member;
    if (body === undefined) return;
    const suit = device && suitOf(body);
    const post = device && postAt(device, suit);
    const facts = {
      kind,
      atPost: post !== undefined,
      ordered: manager.HasOrders() && manager.CurrentOrders.some((order) => isFromPlayer(order)),
      suited: suit !== undefined,
      ownerPlays: kind === "home" && member.resident?.driving !== undefined,
    };
    const duty = dutyOf(facts, this.activity.settings);
    if (duty === "wait") manager.SetForcedOrder(waitHere(body, manager));
    else if (duty !== "none" && post !== undefined) {
      this.clear(crew, post.station).set(post.station.Item.ID, body.ID);
      beginPost(body, manager, post, duty === "operate and wait");
    }
  }

  /** Relieves whoever holds that post. */
  private clear(crew: Crew, station: ItemComponent): LuaMap<ItemId, BodyId> {
    const holders = (this.holders ??= holdersIn(crew));
    const id = holders.get(station.Item.ID);
    const member = id && crew.byBody.get(id);
    const body = livingBody(member);
    const manager = body?.AIController?.ObjectiveManager;
    if (member !== undefined && manager !== undefined && stationOf(body) === station)
      this.rest(crew, member, manager);
    return holders;
  }
}

function holdersIn(crew: Crew): LuaMap<ItemId, BodyId> {
  const holders = new LuaMap<ItemId, BodyId>();
  for (const { body } of crew.members) {
    const station = stationOf(body);
    if (body !== undefined && station !== undefined) holders.set(station.Item.ID, body.ID);
  }
  return holders;
}
