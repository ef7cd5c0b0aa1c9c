import { staticsOf } from "../../platform/api";
import { now } from "../../platform/platform";

/** The game never closes a conversation that needs no answer, so one counts as open for this long at most. */
const LONGEST_SECONDS = 60;

export function isTalking(client: Client): boolean {
  const statics = staticsOf("ConversationAction");
  for (const [listener, action] of statics.lastActiveAction) {
    if (listener !== client) continue;
    return (
      action.dialogOpened && action.SelectedOption < 0 && now() - action.lastActiveTime < LONGEST_SECONDS
    );
  }
  return false;
}
