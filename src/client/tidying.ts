import { liveList, staticsOf } from "../platform/api";
import type { Journey } from "./journey";
import type { ClientPlatform } from "./mod";
import type { Notices } from "./notices";

const LOOKS = 50;
const SECONDS_BEFORE_DEATH_PROMPT = 1;

function closeDeathPrompt(session: GameSession): void {
  const prompt = staticsOf("DeathPrompt");
  // The prompt opens a few seconds after the death, which may be after the switch.
  const pending = prompt.createPromptCoroutine;
  if (pending !== undefined) pending.AbortRequested = true;
  session.DeathPrompt?.Close();
  prompt.CloseBotPanel();
}

/** What `CrewManager.SelectCharacter` does in singleplayer. */
function tidyUp(session: GameSession, body: Character): void {
  const manager = session.CrewManager;
  manager.DisableCommandUI();
  staticsOf("HintManager").OnChangeCharacter();
  const tab = staticsOf("TabMenu").SelectedTab;
  if (tab === LuaUserData.CreateEnumTable("Barotrauma.TabMenu+InfoFrameTab").Talents) {
    staticsOf("GameSession").TabMenuInstance?.SelectInfoFrameTab(tab);
  }
  if (
    body.SelectedItem?.GetComponentString("Controller") === undefined &&
    body.SelectedCharacter === undefined
  ) {
    manager.ResetCrewListOpenState();
    staticsOf("ChatBox").ResetChatBoxOpenState();
  } else {
    manager.AutoHideCrewList();
    staticsOf("ChatBox").AutoHideChatBox();
  }
  closeDeathPrompt(session);
  const inventory = staticsOf("Inventory");
  if (inventory.DraggingItems.length > 0)
    liveList("Barotrauma.Item, Barotrauma", () => inventory.DraggingItems).Clear();
}

/** Returns what to call on hearing of a switch. The game's own word of it travels apart, and may come later. */
export function afterSwitching(
  platform: ClientPlatform,
  notices: Notices,
  journey: Journey,
): (body: number | undefined) => void {
  let awaited: number | undefined;
  let looksLeft = 0;
  const lookSoon: () => void = platform.timer("switching", "tidy", 0.05, () => {
    const body = Game.Client.Character;
    const session = Game.GameSession;
    looksLeft -= 1;
    if (awaited === undefined) return;
    if (body?.ID !== awaited || session === undefined) {
      if (looksLeft > 0) lookSoon();
      return;
    }
    if (!body.IsDead && !journey.isUnderWay()) notices.show("switch.done", { name: body.Name });
    platform.attempt("tidying", "tidy", () => {
      // The server can open the prompt only through a `RespawnManager`, which not every round has.
      if (body.IsDead) staticsOf("DeathPrompt").Create(SECONDS_BEFORE_DEATH_PROMPT);
      else tidyUp(session, body);
    });
  });
  return (body) => {
    if (!journey.isUnderWay()) notices.withdraw();
    awaited = body;
    looksLeft = LOOKS;
    lookSoon();
  };
}
