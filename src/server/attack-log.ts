import { forServerLog } from "../core/text";
import { argument } from "../platform/platform";
import type { Mod } from "./mod";

/** `Character.ApplyAttack` logs attackers who have no AI, which used to mean players. */
export function installAttackLog(mod: Mod): void {
  mod.platform.patch({
    feature: "attack-log",
    type: "Character",
    method: "ApplyAttack",
    after: (victim: Character, call) => {
      const attacker = argument(call, "attacker") as Character | undefined;
      if (attacker?.IsRemotePlayer !== true || attacker.AIController === undefined) return;
      const afflictions = (call.ReturnValue as AttackResult).Afflictions;
      if (afflictions === undefined) return;
      const member = mod.crews.last?.byBody.get(attacker.ID);
      const driver =
        member?.driver === undefined || member.driver === member.resident
          ? ""
          : ` (${member.driver.client.Name})`;
      let line = `${victim.LogName} attacked by ${attacker.LogName}${driver}.`;
      for (const { Prefab, Strength } of afflictions) {
        if (Math.abs(Strength) > 0.1) line += string.format(" %s: %.1f", Prefab.Name.Value, Strength);
      }
      Game.Log(forServerLog(line), ServerLogMessageType.Attack);
    },
  });
}
