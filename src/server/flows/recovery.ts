import type { Control } from "../control/control";
import { reconcileRoster } from "../control/roster";
import type { Activity } from "../crew/activity";
import { livingBody } from "../crew/member";
import { writeTag } from "../store/tags";
import { collect } from "../store/wallets";
import type { Sync } from "./sync";

/** After any error. With switching off, it leaves the game as with nobody switching, so that it saves rightly by itself. */
export function recover(sync: Sync, activity: Activity, control: Control): void {
  const crew = sync.reconcile();
  if (crew === undefined || activity.hindrance(crew) !== "fault") return;
  for (const player of crew.players.all) {
    const { client, home } = player;
    control.evict(crew, player, "fault");
    // An error in mid-switch leaves a player between two bodies.
    const stranded = !client.SpectateOnly && client.Character === undefined;
    if (stranded && livingBody(home) !== undefined) control.sendHome(crew, player);
  }
  reconcileRoster(activity, crew, crew.members);
}

/** Nothing in Lua survives a reload, and a removed body's wallet cannot be found again. */
export function beforeLuaStops({ crew }: Sync): void {
  if (crew?.campaign?.newer !== false) return;
  for (const member of crew.members) {
    if (member.kind === "bot" && member.body?.Removed === true) collect(crew, member);
    else writeTag(crew, member);
    if (
      member.kind === "home" &&
      member.record !== undefined &&
      member.body?.Removed === true &&
      !member.info.PermanentlyDead
    )
      member.record.WalletData = member.body.Wallet.Save();
  }
}
