import { collect } from "../agent/reach";
import type { RowView, View } from "../world/view";
import { statics } from "./game";
import type { Body, Label, Summary, Widget } from "./game";
import { openSummary, targetOf, textOf } from "./widgets";

const JOURNEYS = [
  "CameraTransition",
  "MultiplayerCampaign.DoInitialCameraTransition",
  "LevelTransition",
  "EndGame",
];

function screen(): View["screen"] {
  const game = statics("GameMain");
  const { Selected } = statics("Screen");
  if (game.Client === undefined) return "menu";
  if (game.Instance.LoadingScreenOpen) return "loading";
  if (Selected === game.NetLobbyScreen) return "lobby";
  return Selected === game.GameScreen && game.Client.GameStarted ? "round" : "loading";
}

const BADGES: Record<string, RowView["badge"] | undefined> = {
  guistariconbright: "star",
  spectateicon: "eye",
  lockicon: "lock",
};

function partOf(row: Widget, role: string): Widget | undefined {
  return row.FindChild(`crewswap.${role}`, true);
}

export function framedRow(): number {
  const list = statics("GameMain").GameSession?.CrewManager.crewList.Content as Widget | undefined;
  const row = list && collect(list.Children).find((each) => partOf(each, "frame") !== undefined);
  return (row?.UserData as Body | undefined)?.ID ?? 0;
}

function rowOf(row: Widget): RowView {
  const label = row.FindChild("name", true) as Label;
  const caption = partOf(row, "caption");
  return {
    ...targetOf(label, row),
    body: (row.UserData as Body).ID,
    shown: row.Visible,
    text: textOf(label),
    caption: caption === undefined ? "" : textOf(caption),
    badge: BADGES[string.lower(partOf(row, "badge")?.Style?.Name ?? "")] ?? "none",
    framed: partOf(row, "frame") !== undefined,
    toolTip: row.ToolTip?.SanitizedValue ?? "",
  };
}

function isPromptPending(): boolean {
  const pending = statics("DeathPrompt").createPromptCoroutine;
  return pending !== undefined && statics("CoroutineManager").IsCoroutineRunning(pending as never);
}

export function view(): View {
  const { Client: client, GameSession: session } = statics("GameMain");
  const gui = statics("GUI");
  const where = screen();
  const round = where === "round" ? session : undefined;
  const players: View["players"] = {};
  if (client !== undefined)
    for (const each of client.ConnectedClients) players[each.Name] = each.Character?.ID ?? 0;
  const list = round?.CrewManager.crewList.Content as Widget | undefined;
  const summary = openSummary();
  const button = (summary?.UserData as Summary | undefined)?.ContinueButton;
  const typedIn = gui.KeyboardDispatcher.Subscriber;
  const isTyping = typedIn !== undefined && LuaUserData.HasMember(typedIn, "OnEnterPressed");
  return {
    screen: where,
    panning: JOURNEYS.some((name) => statics("CoroutineManager").IsCoroutineRunning(name)),
    controlled: statics("Character").Controlled?.ID ?? 0,
    bodies: (round === undefined ? [] : statics("Character").CharacterList).map((body) => ({
      id: body.ID,
      dead: body.IsDead,
      remote: body.IsRemotePlayer,
      x: body.Position.X,
    })),
    players,
    rows: list === undefined ? [] : collect(list.Children).map((row) => rowOf(row)),
    messages: gui.messages.filter((message) => !message.WorldSpace).map((message) => message.Text),
    deathPrompt: round !== undefined && (round.DeathPrompt !== undefined || isPromptPending()),
    deadForGood: client?.CharacterInfo?.PermanentlyDead === true,
    commandWheel: statics("CrewManager").IsCommandInterfaceOpen,
    dragging: statics("Inventory").DraggingItems.length > 0,
    conversing: statics("ConversationAction").IsDialogOpen,
    summaryButton: button?.Visible === true ? targetOf(button) : undefined,
    counterOpen: round?.Campaign?.ShowCampaignUI === true,
    tabMenuOpen: statics("GameSession").TabMenuInstance !== undefined,
    pauseMenuOpen: gui.PauseMenuOpen,
    typing: isTyping ? (typedIn as { Text: string }).Text : undefined,
    unsent: client?.chatMsgQueue.length ?? 0,
  };
}
