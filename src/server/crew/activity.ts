import { inactivityOf } from "../../core/activity";
import type { Inactivity, Situation } from "../../core/activity";
import { revives } from "../../core/fate";
import type { Settings } from "../../core/settings";
import type { Health } from "../../platform/health";
import type { Feature } from "../game/features";
import type { Rivals } from "../game/rivals";
import { isIronman } from "../game/server";
import type { Crew } from "./crew";

function kindOf(crew: Crew | undefined): Situation["campaign"] {
  if (crew?.campaign === undefined) return "none";
  if (crew.campaign.newer) return "newer";
  return isIronman() ? "ironman" : "ordinary";
}

/** What the mod may do on this server just now. */
export class Activity {
  constructor(
    readonly settings: Readonly<Settings>,
    private readonly health: Health<Feature>,
    readonly rivals: Rivals,
  ) {}

  works(feature: Feature): boolean {
    return this.health.off[feature] !== true;
  }

  /** Why nobody can switch, or nothing if they can. */
  hindrance(crew: Crew | undefined): Inactivity | undefined {
    const { off } = this.health;
    const situation = {
      rival: this.rivals.current() !== undefined,
      switchingWorks: off.switching !== true,
      savingWorks: off.saving !== true,
      campaign: kindOf(crew),
    };
    return inactivityOf(situation, this.settings);
  }

  isOn(crew: Crew | undefined): boolean {
    return this.hindrance(crew) === undefined;
  }

  revives(crew: Crew): boolean {
    return revives(this.settings, crew.mortality());
  }
}
