import { argument, replaceArgument } from "../../platform/platform";
import { isActive } from "../activity";
import { livingBody } from "../crew/member";
import { isBorrowing } from "../crew/players";
import type { Mod } from "../mod";
import type { Control } from "./control";

const CREATE_FROM_PREFAB = [
  "Barotrauma.CharacterPrefab",
  "Microsoft.Xna.Framework.Vector2",
  "System.String",
  "Barotrauma.CharacterInfo",
  "System.UInt16",
  "System.Boolean",
  "System.Boolean",
  "System.Boolean",
  "Barotrauma.RagdollParams",
  "System.Boolean",
];

/** The two places where the game itself gives players bodies. */
export function installBodies(mod: Mod, control: Control): void {
  // The game makes players' bodies without an AI, and cannot add one later.
  mod.platform.patch({
    feature: "switching",
    type: "Character",
    method: "Create",
    overload: CREATE_FROM_PREFAB,
    before: (_, call) => {
      if (argument(call, "isRemotePlayer") !== true) return;
      mod.signals.resync();
      if (isActive(mod, mod.crews.peek())) replaceArgument(call, "hasAi", true);
    },
  });

  // Free camera, a body's removal, a rejoin, the console and other mods all come through here.
  mod.platform.patch({
    feature: "switching",
    type: "Networking.GameServer",
    method: "SetClientCharacter",
    unless: () => control.binding,
    before: (_, call) => {
      const crew = mod.crews.current();
      const client = argument(call, "client") as Client | undefined;
      if (crew?.phase !== "playing" || client === undefined) return;
      const player = mod.players.of(client);
      const body = argument(call, "newCharacter") as Character | undefined;
      const member = body && crew.byBody.get(body.ID);
      const { round } = player;
      mod.signals.resync();
      if (isBorrowing(player)) {
        control.release(crew, player);
        if (body === undefined) round.awaited = true;
      }
      if (member?.driver === undefined || member.driver === player) return;
      // Leaving free camera returns to the body that was left, whoever has it by now.
      if (member !== round.home) replaceArgument(call, "newCharacter", livingBody(round.home));
      const occupant = round.home?.driver;
      if (occupant !== undefined && occupant !== player) control.evict(crew, occupant, "moved.reclaimed");
    },
  });
}
