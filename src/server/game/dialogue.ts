import { staticsOf } from "../../platform/api";
import { now } from "../../platform/platform";

/** The game never closes a conversation that needs no answer, so one counts as open for this long at most. */
const LONGEST_SECONDS = 60;

export function isTalking(client: Client): boolean {
  const action = staticsOf("ConversationAction").lastActiveAction.get(client);
  if (action === undefined) return false;
  return action.dialogOpened && action.SelectedOption < 0 && now() - action.lastActiveTime < LONGEST_SECONDS;
}
