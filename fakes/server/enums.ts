import { enumOf } from "../clr";

export const Team = enumOf(["None", "Team1", "Team2", "FriendlyNPC"]);
export const Cause = enumOf(["Unknown", "Pressure", "Suffocation", "Drowning", "Affliction", "Disconnected"]);
export const RespawnMode = enumOf(["None", "MidRound", "BetweenRounds", "Permadeath"]);
export const BotStatus = enumOf([
  "PendingHireToActiveService",
  "PendingHireToReserveBench",
  "ActiveService",
  "ReserveBench",
]);
export const ChatType = enumOf(["Default", "Error", "Dead", "Server", "Radio", "Private"]);
export const Permission = enumOf(["None", "ManageSettings", "ManageBotTalents", "ServerLog"]);
export const LogType = enumOf(["Chat", "Attack", "ServerMessage"]);
export const Ability = enumOf(["None", "RetainExperienceForNewCharacter"]);
export const NetFlags = enumOf(["Misc", "CharacterInfo"]);
export const Direction = enumOf(["Left", "Right"]);
export const TalentMoment = enumOf(["None", "OnRoundEnd"]);
export const BodyEvent = enumOf(["InventoryState", "UpdateTalents", "ConfirmTalentRefund"]);
