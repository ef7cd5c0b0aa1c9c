import { staticsOf } from "../../platform/api";
import { doNothing } from "../../platform/platform";
import { OwnCall } from "../../platform/steps";

/**
 * The game takes a body with an AI for a bot in dozens of places, whoever drives it, and can give none to a body
 * that was made without. So all are made with one, which waits here while a player has the body.
 */
export class Minds {
  private readonly kept = new LuaMap<BodyId, HumanAIController>();
  /** Of `SetOrder`, for orders that the body already has. */
  readonly briefing = new OwnCall();
  /** A player has left the body, and its AI is about to choose what to do. */
  onWake: (this: void, body: Character, manager: AIObjectiveManager) => unknown = doNothing;

  detach(body: Character): void {
    const ai = body.AIController;
    if (ai === undefined || !body.IsHuman) return;
    this.kept.set(body.ID, ai);
    body.SetAI(undefined);
  }

  /** Returns the AI, unless the body had it already. A Lua reload loses those that were kept. */
  attach(body: Character): HumanAIController | undefined {
    if (body.AIController !== undefined || !LuaUserData.HasMember(body, "SetAI")) return undefined;
    const kept = this.kept.get(body.ID);
    const ai = kept?.Character === body ? kept : staticsOf("HumanAIController").__new(body);
    body.SetAI(ai);
    return ai;
  }

  /** `Character.SetOrder` tells only an AI that is attached. */
  wake(body: Character): void {
    const ai = this.attach(body);
    if (ai === undefined) return;
    const manager = ai.ObjectiveManager;
    const [known, current] = [manager.CurrentOrders, body.CurrentOrders];
    if (known.length + current.length > 0) {
      this.briefing.make(() => {
        for (const order of known) ai.SetOrder(order.GetDismissal(), false);
        for (const order of current) ai.SetOrder(order, false);
      });
    }
    this.onWake(body, manager);
    ai.Reset();
  }

  forgetRemoved(): void {
    for (const [id, ai] of this.kept) if (ai.Character.Removed) this.kept.delete(id);
  }
}
