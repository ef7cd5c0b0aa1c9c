import type { Crew } from "../crew/crew";
import { isBorrowing } from "../crew/players";
import { serverLog } from "../game/chat";

/** `Character.ApplyAttack` logs attackers who have no AI, which used to mean players. */
export function logAttack(
  crew: Crew | undefined,
  victim: Character,
  attacker: Character | undefined,
  result: () => AttackResult,
): void {
  if (attacker?.IsRemotePlayer !== true || attacker.AIController === undefined) return;
  const afflictions = result().Afflictions;
  if (afflictions === undefined) return;
  const driver = crew?.byBody.get(attacker.ID)?.driver;
  const by = driver !== undefined && isBorrowing(driver) ? ` (${driver.client.Name})` : "";
  let line = `${victim.LogName} attacked by ${attacker.LogName}${by}.`;
  for (const { Prefab, Strength } of afflictions)
    if (Math.abs(Strength) > 0.1) line += string.format(" %s: %.1f", Prefab.Name.Value, Strength);
  serverLog(line, ServerLogMessageType.Attack);
}
