import { staticsOf } from "../../platform/api";

/**
 * The game takes a body with an AI for a bot in dozens of places, whoever drives it, and can give none to a body
 * that was made without. So all are made with one, which waits here while a player has the body.
 */
export class Minds {
  private readonly kept = new LuaMap<BodyId, HumanAIController>();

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
    for (const order of ai.ObjectiveManager.CurrentOrders) ai.SetOrder(order.GetDismissal(), false);
    for (const order of body.CurrentOrders) ai.SetOrder(order, false);
    ai.Reset();
  }

  forgetRemoved(): void {
    for (const [id, ai] of this.kept) if (ai.Character.Removed) this.kept.delete(id);
  }
}
