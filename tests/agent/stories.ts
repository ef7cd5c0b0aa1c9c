import type { RealDeeds as Stories, Sighting, Step } from "../world/deeds";
import { activate, answer, levelKarma, RealDeeds } from "./deeds";
import { bodyOf } from "./events";
import { campaign, characters, clients, collect, expose, globals, id, LuaUserData, statics } from "./game";
import type { Body } from "./game";
import { clientAt, seatOf } from "./players";
import { orderFor, orderMessages, spawnItem } from "./posts";
import { isA } from "./reach";
import { isCrew } from "./observe";

function actionsOf(actions: any): any[] {
  return collect<any>(actions).flatMap((action) => [action, ...actionsOf(action.GetSubActions())]);
}

function dialogueOf(client: unknown): any {
  const action = statics("ConversationAction").lastActiveAction[client as string];
  return action?.dialogOpened === true && action.SelectedOption < 0 ? action : undefined;
}

/** The game's own events, and people who are not in the crew. */
export class RealStories extends RealDeeds implements Stories {
  private event: any;
  private stranger: Body | undefined;

  private anyone(mark: number): Body {
    return mark === 0 ? (this.stranger ?? error("there is no stranger")) : bodyOf(mark);
  }

  private trigger(): any {
    return actionsOf(this.event.Actions).find(
      (action) => isA(action, "TriggerAction") && action.isRunning === true && action.isFinished === false,
    );
  }

  inOneFrame(first: Step, second: Step): void {
    for (const [name, a, b, c] of [first, second]) (this as any)[name](this, a, b, c);
  }

  setTraitorChance(chance: number): void {
    globals.Game.ServerSettings.TraitorProbability = chance;
  }

  startEvent(name: string): void {
    for (const type of ["EventAction", "TriggerAction"]) LuaUserData.RegisterType(`Barotrauma.${type}`);
    expose("TriggerAction", "Field", "isFinished");
    expose("ConversationAction", "Field", "dialogOpened");
    expose("AICharacter", "Field", "onCustomInteract");
    this.event = activate(name);
    this.frames = 60;
  }

  observeEvent(): void {
    const actions = actionsOf(this.event.Actions);
    const talking = clients().filter((client) => dialogueOf(client)?.ParentEvent === this.event);
    if (this.event.IsFinished === true) answer("done");
    else if (this.trigger() !== undefined) answer("trigger", actions.indexOf(this.trigger()));
    else if (talking.length === 0) answer("busy");
    else
      answer("dialogue", actions.indexOf(dialogueOf(talking[0])), ...talking.map((client) => seatOf(client)));
  }

  visitTrigger(mark: number): void {
    const [body, { Target1Tag, Target2Tag, WaitForInteraction }] = [bodyOf(mark), this.trigger()];
    const goal = [Target1Tag, Target2Tag]
      .flatMap((tag) => collect<any>(this.event.GetTargets(tag)))
      .find((target) => !isA(target, "Character") || !isCrew(target));
    const from = body.WorldPosition;
    body.TeleportTo(goal.WorldPosition);
    if (WaitForInteraction === true && isA(goal, "Character")) goal.onCustomInteract?.(goal, body);
    this.frames = 3;
    this.afterwards = () => body.TeleportTo(from);
  }

  reply(seat: number): void {
    dialogueOf(clientAt(seat)).SelectedOption = 0;
  }

  spawnStranger(beside: number): void {
    const info = globals.CharacterInfo.__new(id("human"), "Stranger");
    info.TeamID = globals.CharacterTeamType.FriendlyNPC;
    const body = globals.Character.Create(info, bodyOf(beside).WorldPosition, "stranger", 0, false, true);
    body.TeamID = info.TeamID;
    this.stranger = body;
    this.frames = 30;
  }

  strike(attacker: number, victim: number): void {
    const body = this.anyone(victim);
    const attack = statics("Attack").__new(25, 0, 0, 0, 0, 0);
    const { MainLimb } = body.AnimController;
    body.ApplyAttack(
      this.anyone(attacker),
      body.WorldPosition,
      attack,
      1,
      globals.Vector2.Zero,
      false,
      MainLimb,
      0,
    );
  }

  /** What `Throwable.Update` does, without the flight. */
  throwGrenade(thrower: number, victim: number): void {
    const grenade = spawnItem("fraggrenade", this.anyone(victim));
    const lists = Object.values<any[]>(grenade.GetComponentString("Throwable").statusEffectLists);
    for (const effect of lists.flatMap((list) => list)) effect.SetUser(bodyOf(thrower));
    levelKarma();
    grenade.Use(1 / 60, bodyOf(thrower));
  }

  cure(mark: number): void {
    bodyOf(mark).CharacterHealth.RemoveAllAfflictions();
    bodyOf(mark).SetStun(0, true, true);
  }

  seize(mark: number): void {
    const stranger = this.anyone(0);
    (stranger.AIController as any).Enabled = false;
    stranger.TeleportTo(bodyOf(mark).WorldPosition);
    stranger.SelectCharacter(bodyOf(mark));
  }

  /** As `ChatMessage.ServerRead` does with a player's order. */
  orderToReactor(giver: number, mark: number): void {
    const order = orderFor("reactor", bodyOf(giver));
    bodyOf(mark).SetOrder(order, true, true, true);
    const message = orderMessages().__new(order, bodyOf(mark), bodyOf(giver), true);
    globals.Game.Server.SendOrderChatMessage(message);
  }

  observeGame(question: "orders" | "foes" | "reputation" | "held" | Sighting, mark: number): void {
    const fights = ({ AIController: ai }: any): boolean =>
      ai !== undefined &&
      (ai.ObjectiveManager.Objectives as any[]).some(
        (objective) => isA(objective, "AIObjectiveCombat") && objective.Enemy === this.anyone(mark),
      );
    const answers = {
      orders: () => bodyOf(mark).CurrentOrders.map((order) => order.Identifier.Value),
      foes: () => [characters().some((body) => isCrew(body) && fights(body))],
      reputation: () => [campaign().Map.CurrentLocation.Reputation.Value],
      ...this.sightings(mark),
      held: () => [bodyOf(mark).SelectedBy !== undefined],
    };
    answer(...answers[question]());
  }
}
