import { callHook } from "../../platform/hook-call";
import { log } from "../../platform/log";

// What other mods hear through LuaCs's hooks. docs/mod-authors.md is their manual. LuaCs traps their errors.

export function announceSwitch(client: Client, from: Character | undefined): void {
  callHook("crewswap.switched", client, client.Character, from);
}

/** Another mod's reason against a switch, if one has any. */
export function vetoOf(client: Client, body: Character | undefined): string | undefined {
  const answer = callHook("crewswap.veto", client, body);
  return typeof answer === "string" ? answer : undefined;
}

/** Neurotrauma's mark on a body whose brain has been taken out. */
export function isBrainless(body: Character): boolean {
  return body.CharacterHealth.GetAfflictionStrengthByIdentifier(Identifier.__new("brainremoved")) > 0;
}

interface Arguments {
  "Networking.Client": Client;
  Character: Character;
}

/** For what another mod passes, whose mistake must not turn anything off here. */
export function isA<Type extends keyof Arguments>(value: unknown, name: Type): value is Arguments[Type] {
  const [ok, answer] = pcall(LuaUserData.IsTargetType, value, `Barotrauma.${name}`);
  const fits = ok && answer;
  if (!fits) log(`another mod called a crewswap hook with something that is no ${name}`);
  return fits;
}
