import type { Overrides } from "../../platform/overrides";
import type { Control } from "../control/control";
import type { Players } from "../crew/players";
import type { Death } from "../flows/death";
import type { Guards } from "../flows/guards";
import type { Handling } from "../flows/handling";
import type { Load } from "../flows/load";
import type { Lobby } from "../flows/lobby";
import type { Permanence } from "../flows/permanence";
import type { Presence } from "../flows/presence";
import type { Respawn } from "../flows/respawn";
import type { RoundStart } from "../flows/round-start";
import type { Save } from "../flows/save";
import type { Screens } from "../flows/screens";
import type { Sync } from "../flows/sync";
import type { Watch } from "../flows/watch";
import type { Write } from "../flows/write";

/** Whom the patches forward to. */
export interface Receivers {
  readonly players: Players;
  readonly sync: Sync;
  readonly control: Control;
  readonly presence: Presence;
  readonly respawn: Respawn;
  readonly permanence: Permanence;
  readonly death: Death;
  readonly roundStart: RoundStart;
  readonly save: Save;
  readonly write: Write;
  readonly load: Load;
  readonly lobby: Lobby;
  readonly guards: Guards;
  readonly screens: Screens;
  readonly watch: Watch;
  readonly handling: Handling;
  readonly overrides: Overrides;
}
