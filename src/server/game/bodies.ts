import { numbersOf } from "../../platform/api";
import { now } from "../../platform/platform";
import { carryThrough } from "../../platform/steps";

/** `KarmaManager` gives these to whatever body a client with bad karma drives, and only it takes them away. */
const KARMA_AFFLICTIONS = ["spaceherpes", "invertcontrols"];

export type TeamNumber = 1 | 2;

export function teamOf(holder: { readonly TeamID: EnumValue }): TeamNumber {
  return holder.TeamID === CharacterTeamType.Team2 ? 2 : 1;
}

export function isOnTeam(holder: { readonly TeamID: EnumValue }, team: TeamNumber): boolean {
  return holder.TeamID === (team === 2 ? CharacterTeamType.Team2 : CharacterTeamType.Team1);
}

/** Clears what a driver leaves on a body. */
export function handToAi(body: Character): void {
  body.ClientDisconnected = false;
  body.ClearInputs();
  if (!Game.ServerSettings.KarmaEnabled) return;
  for (const name of KARMA_AFFLICTIONS)
    body.CharacterHealth.ReduceAfflictionOnAllLimbs(Identifier.__new(name), 100);
}

/** `Character.Kill` returns at once for any other. */
export function canBeKilled(body: Character): boolean {
  return !body.IsDead && !body.GodMode && !body.Removed && !body.CharacterHealth.Unkillable;
}

/** Returns how to put back where it is heading. */
export function notePace({ AnimController: legs }: Character): () => void {
  const { TargetMovement, TargetDir, FlipLockTime } = legs;
  return () => {
    legs.TargetMovement = TargetMovement;
    legs.TargetDir = TargetDir;
    legs.LockFlipping(FlipLockTime - now());
  };
}

let eventKinds: Record<string, number | undefined> | undefined;

/** Peeks at a client's event for a body. */
export function asksForTalents(message: ReadMessage): boolean {
  const kinds = (eventKinds ??= numbersOf("Barotrauma.Character+EventType"));
  const position = message.BitPosition;
  const [_, kind] = pcall(message.ReadRangedInteger, 0, Object.keys(kinds).length - 1);
  carryThrough([() => (message.BitPosition = position)]);
  return kind === kinds.UpdateTalents || kind === (kinds.ConfirmTalentRefund ?? kinds.MaxValue);
}
