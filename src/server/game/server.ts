import type { Mortality } from "../../core/death";
import { MOST_BACKUPS } from "../../core/paths";
import { staticsOf } from "../../platform/api";

export function isIronman(): boolean {
  return Game.ServerSettings.IronmanModeActive;
}

/** In a campaign. The game ignores Permadeath elsewhere. */
export function campaignMortality(): Mortality {
  const settings = Game.ServerSettings;
  const { Permadeath } = LuaUserData.CreateEnumTable("Barotrauma.Networking.RespawnMode");
  if (settings.RespawnMode !== Permadeath) return "respawn";
  if (isIronman()) return "ironman";
  return settings.AllowBotTakeoverOnPermadeath ? "permadeath-with-takeover" : "permadeath";
}

/** The sandbox hides `SaveUtil`. */
export function keepMoreBackups(): void {
  if (!CSActive) return;
  LuaUserData.RegisterType("Barotrauma.SaveUtil");
  const saveUtil = staticsOf("SaveUtil");
  saveUtil.MaxBackupCount = Math.max(saveUtil.MaxBackupCount, MOST_BACKUPS);
}
