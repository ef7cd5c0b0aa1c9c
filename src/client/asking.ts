import { staticsOf } from "../platform/api";
import { HOME } from "../protocol/messages";
import type { Connection } from "./connection";
import type { Journey } from "./journey";
import type { KnownCrew } from "./known-crew";
import { bodyWithId, isInRound } from "./mod";
import type { Notices } from "./notices";

/** Each of these gives control back to the body that it took it from, whatever the server has done meanwhile. */
const CAMERA_TRANSITIONS = ["CameraTransition", "MultiplayerCampaign.DoInitialCameraTransition"];

/** The one way from a click or a key to a request. */
export class Asking {
  constructor(
    private readonly connection: Connection,
    private readonly crew: KnownCrew,
    private readonly journey: Journey,
    private readonly notices: Notices,
  ) {}

  isPossible(): boolean {
    if (!this.connection.isLive() || !this.crew.active || !isInRound()) return false;
    const coroutines = staticsOf("CoroutineManager");
    return !CAMERA_TRANSITIONS.some((name) => coroutines.IsCoroutineRunning(name));
  }

  ask(body: Character): void {
    const { crew, journey, notices } = this;
    if (body.ID === crew.home()) this.goHome();
    else if (body.ID === journey.destination()) this.seekOffer(body);
    else if (this.mayLeave()) {
      const wait = crew.settings.cooldown - journey.secondsSinceSwitch();
      const refusal = crew.refusal(body);
      if (wait > 0) notices.show("refused.cooldown", { seconds: Math.ceil(wait) });
      else if (refusal !== undefined) notices.show(`refused.${refusal}`, { name: body.Name });
      else this.headFor(body.ID);
    }
  }

  /** Neither the cooldown nor the state of the home stands in the way. */
  goHome(): void {
    const home = this.crew.home();
    if ((home === undefined || home !== this.journey.destination()) && this.mayLeave()) this.headFor(HOME);
  }

  goBack(): void {
    const body = bodyWithId(this.journey.previous());
    // The server remembers what this client may not, as after a reload, and otherwise says why there is no way back.
    if (body !== undefined && body.ID !== this.journey.destination()) this.ask(body);
    else if (this.mayLeave()) this.connection.command("back");
  }

  /** Only the server knows whether a home is dead for good. */
  private seekOffer(body: Character): void {
    const hasHome = bodyWithId(this.crew.home())?.IsDead === false;
    if (!hasHome && !this.journey.isUnderWay() && this.isPossible()) this.connection.seekOffer(body.ID);
  }

  private mayLeave(): boolean {
    if (!this.isPossible()) return false;
    const isTalking = staticsOf("ConversationAction").IsDialogOpen;
    if (isTalking) this.notices.show("refused.dialogue", {});
    return !isTalking;
  }

  private headFor(wish: number): void {
    const { journey } = this;
    journey.headFor(wish);
    const body = journey.isUnderWay() ? bodyWithId(journey.destination()) : undefined;
    if (body !== undefined) this.notices.show("switch.asked", { name: body.Name });
  }
}
