import { staticsOf } from "../platform/api";
import { now } from "../platform/platform";
import type { Connection } from "./connection";
import { isInRound } from "./mod";
import type { Notices } from "./notices";
import type { KnownCrew } from "./known-crew";

/** Each of these gives control back to the body that it took it from, whatever the server has done meanwhile. */
const CAMERA_TRANSITIONS = ["CameraTransition", "MultiplayerCampaign.DoInitialCameraTransition"];
/** A held key repeats faster than the server answers. */
const LEAST_SECONDS_BETWEEN_REQUESTS = 0.3;

/** The one way from a click or a key to a request. */
export class Asking {
  switchedAt = -math.huge;
  private askedAt = -math.huge;

  constructor(
    private readonly connection: Connection,
    private readonly crew: KnownCrew,
    private readonly notices: Notices,
  ) {}

  isPossible(): boolean {
    if (!this.connection.isLive() || !this.crew.active || !isInRound()) return false;
    const coroutines = staticsOf("CoroutineManager");
    return !CAMERA_TRANSITIONS.some((name) => coroutines.IsCoroutineRunning(name));
  }

  ask(body: Character): void {
    const { crew, notices } = this;
    if (!this.isPossible() || crew.isMine(crew.rows.get(body.ID))) return;
    const wait = this.switchedAt + crew.settings.cooldown - now();
    const refusal = crew.refusal(body);
    if (staticsOf("ConversationAction").IsDialogOpen) notices.show("refused.dialogue", {});
    else if (wait > 0) notices.show("refused.cooldown", { seconds: Math.ceil(wait) });
    else if (refusal !== undefined) notices.show(`refused.${refusal}`, { name: body.Name });
    else if (now() - this.askedAt >= LEAST_SECONDS_BETWEEN_REQUESTS) {
      this.askedAt = now();
      this.connection.request(body.ID);
    }
  }

  /** Only a switch that the player asked for starts the cooldown. */
  noteMoved(): void {
    if (now() - this.askedAt < 5) this.switchedAt = now();
  }
}
