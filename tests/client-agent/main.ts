// The test-only package of a real client. It reports what the player would see, with or without the mod's client
// half. It turns off drawing between screenshots, the opening slides, and the console's opening by itself.

import { answer, refuse, takeRequest, writeLine } from "../agent/mailbox";
import { patch } from "../agent/reach";
import { literal, parseLiteral } from "../world/literal";
import type { News, Requests } from "../world/view";
import { pickPocket, traits } from "./bodies";
import { enumOf, openGame, statics } from "./game";
import type { ChatMessage } from "./game";
import { countCalls, lap, meterFrame, startMeter, stopMeter } from "./meter";
import { view } from "./view";
import { button, controls, list, panelTexts, slot, texts } from "./widgets";

const SECONDS_A_FRAME = 1 / 60;

openGame();
const game = statics("GameMain");
const debugConsole = statics("DebugConsole");
const settings = statics("GameSettings");
let frame = 0;
let drawing = false;
let drawn = 0;
let leaving = false;

function reloadLua(): void {
  leaving = true;
  debugConsole.FindCommand("cl_reloadlua").Execute([]);
}

function changeSettings(change: (config: typeof settings.currentConfig) => void): void {
  // A struct, so this is a copy.
  const config = settings.currentConfig;
  change(config);
  settings.SetCurrentConfig(config);
  settings.SaveCurrentConfig();
}

function isHeld(): boolean {
  const input = statics("PlayerInput");
  const buttons = [
    input.PrimaryMouseButtonHeld,
    input.SecondaryMouseButtonHeld,
    input.MidButtonHeld,
    input.Mouse4ButtonHeld,
  ];
  return input.GetKeyboardState.GetPressedKeys().length > 0 || buttons.some((isDown) => isDown());
}

const requests: {
  [Name in keyof Requests]: (this: void, ...values: Parameters<Requests[Name]>) => ReturnType<Requests[Name]>;
} = {
  view,
  controls,
  button,
  texts,
  panelTexts,
  startMeter,
  stopMeter,
  list,
  slot,
  traits,
  pickPocket,
  reloadLua,
  input: () => ({ frame, drawn, held: isHeld() }),
  translate: (tag) => statics("TextManager").Get(tag).Value,
  draw: (on) => {
    drawing = on;
    // The first may have been suppressed already, and each is counted before it is drawn.
    drawn = -2;
  },
  openCounter: (counter) => {
    const campaign = game.GameSession?.Campaign ?? error("no campaign is running");
    // The outpost has no staff, and `Store.SelectStore` asks only for the merchant's identifier.
    const merchant =
      statics("Character").Controlled ?? statics("Character").CharacterList[0] ?? error("nobody is here");
    const own = merchant.MerchantIdentifier;
    // A faction's merchant may have a single thing to sell.
    const stores = Object.values(campaign.Map.CurrentLocation.Stores ?? {});
    merchant.MerchantIdentifier =
      stores.sort((a, b) => b.Stock.length - a.Stock.length)[0]?.Identifier ?? own;
    campaign.ShowCampaignUI = true;
    campaign.CampaignUI?.SelectTab(enumOf("Barotrauma.CampaignMode+InteractionType")[counter], merchant);
    merchant.MerchantIdentifier = own;
  },
  setLanguage: (language) => {
    changeSettings((config) => {
      config.Language = statics("LanguageIdentifier").__new(statics("Identifier").__new(language));
    });
  },
  bindNextCharacter: (to) => {
    const from = enumOf(to === "Z" ? "Microsoft.Xna.Framework.Input.Keys" : "Barotrauma.MouseButton");
    const { SelectNextCharacter } = enumOf("Barotrauma.InputType");
    changeSettings((config) => {
      config.KeyMap = config.KeyMap.WithBinding(SelectNextCharacter, statics("KeyOrMouse").__new(from[to]));
    });
  },
  quit: () => {
    game.QuitToMainMenu(false);
    // `LuaCsSetup.OnScreenSelected` stops Lua in the main menu.
    reloadLua();
  },
  connect: (port) => {
    leaving = true;
    game.Instance.OnInvitedToSteamGame(`-connect test 127.0.0.1:${port}`);
  },
};

/** The game sleeps only in `GameMain.Draw`, and Lua only by waiting for a line, which the host sends in a moment. */
function nap(): void {
  writeLine("@nap");
  if (io.read("*l") === undefined) os.exit(3);
}

function onFrame(): void {
  frame += 1;
  if (leaving) return;
  meterFrame();
  // `GameMain.Update` runs as many frames as are due, and then one is drawn.
  const isLastDue = statics("Timing").Accumulator < 2 * SECONDS_A_FRAME;
  if (!drawing) game.Instance.SuppressDraw();
  if (isLastDue && drawing) drawn += 1;
  else if (isLastDue) nap();
  // `DebugConsole.ThrowError` opens it, over everything that a scenario would click.
  debugConsole.IsOpen = false;
  const slides = game.GameSession?.Campaign?.SlideshowPlayer;
  if (slides?.Finished === false) slides.Finish();
  const request = takeRequest();
  if (request === undefined) return;
  const [name, value] = parseLiteral(request) as [keyof Requests, never];
  const [ok, result] = pcall((): unknown[] => [
    (requests[name] as (this: void, value: never) => unknown)(value),
  ]);
  if (ok) answer(literal(result));
  else refuse(name, result);
}

/** At once, so that a reload loses nothing. */
function report(news: News): void {
  writeLine(`@+${literal(news)}`);
}

patch("ChatBox", "AddMessage", "After", (_, call) => {
  const { SenderName, TranslatedText } = call.get("message") as ChatMessage;
  report({ where: "chat", sender: SenderName ?? "", text: TranslatedText });
});
// `NewMessage` is also called by threads that load, and this only by the main one.
patch("DebugConsole", "AddMessage", "After", (_, call) => {
  const { Text, IsError } = call.get("msg") as { Text: string; IsError: boolean };
  report({ where: IsError || Text.includes(".lua:(") ? "error" : "console", text: Text });
});
Hook.Patch(
  "agent.key",
  "EventInput.KeyboardDispatcher",
  "EventInput_KeyDown",
  () => {
    lap("key");
  },
  Hook.HookMethodType.Before,
);
Hook.Add("think", "agent", onFrame);
countCalls();
