// The test-only package. It stops the game between actions: it reads one from standard input, plays it with as
// many frames as it takes, as fast as they run, and writes back what can then be seen. For real clients it
// does the same in a game that runs on by the clock.

import { Instrument } from "../world/instrument";
import { literal, parseLiteral } from "../world/literal";
import { RealActions } from "./actions";
import { Bench } from "./bench";
import { crashAt } from "./crash";
import { keepSleepersAlive } from "./events";
import { clients, expose, Game, globals, Hook, LuaUserData, patch, statics } from "./game";
import type { Dynamic } from "./game";
import { answer, refuse, takeRequest } from "./mailbox";
import { emptyOutput, keepMemory, memory } from "./memory";
import { catchPackets, keepClientsAlive } from "./players";
import { awaitDelivery, markRealCharacters } from "./real-players";
import { look, readChat } from "./observe";
import { setStage } from "./stage";

const SETTLING_FRAMES = 3;

expose("Networking.GameServer", "Field", "initiatedStartGame");
const live = memory.live === true;
const timing = statics("Timing");
const coroutines = statics("CoroutineManager");
const actions = new RealActions();
const instrument = new Instrument(memory.failingPatch);
let settling = SETTLING_FRAMES;
let frame = 0;
let reloaded = false;
let idle = false;
let isDelivered: (() => boolean) | undefined;

function reloadLua(): void {
  readChat();
  // The old interpreter's last callback has yet to run.
  Hook.Add("stop", "agent", () => {
    memory.output.trace.push(...instrument.takeTrace());
    keepMemory();
  });
  reloaded = true;
  Game.ExecuteCommand("reloadlua");
}

/** Back to an empty lobby. The host empties the save folder and rewrites the memory afterwards. */
function clear(): void {
  coroutines.StopCoroutines("LevelTransition");
  if (Game.RoundStarted) Game.EndGame();
  for (const client of clients()) client.Kick("test over");
  statics("GameMain").GameSession = undefined;
  memory.output = emptyOutput();
}

/** Puts the size of the managed heap after a full collection on the console. Lua's objects are in it too. */
function weigh(): void {
  LuaUserData.RegisterType("System.GC");
  const collector = LuaUserData.CreateStatic("System.GC") as Dynamic;
  memory.output.console.push(literal(collector.GetTotalMemory(true)));
}

function perform(name: string, a: any, b: any, c: any): void {
  if (name === "poison") instrument.poisoned = a;
  else if (name === "crashAt") crashAt(instrument, a);
  else if (name === "failCall") instrument.failCall(a);
  else if (name === "reloadLua") reloadLua();
  else if (name === "clear") clear();
  else if (name === "deliver") isDelivered = awaitDelivery();
  else if (name === "make") memory.made[a] = b;
  else if (name === "weigh") weigh();
  else if (name === "measure") bench?.measure(a);
  else if (name === "populate") bench?.populate(a);
  else if (name === "begin") {
    reloaded = true;
    Game.ExecuteCommand("reloadlua");
  } else (actions as any)[name](actions, a, b, c);
}

function isBusy(): boolean {
  if (isDelivered?.() === false) return true;
  return Game.Server.initiatedStartGame === true || coroutines.IsCoroutineRunning("LevelTransition") === true;
}

function onFrame(): void {
  if (reloaded) return;
  frame += 1;
  // The main loop runs frames back to back for as long as this holds one.
  if (!live) timing.Accumulator = 0.04;
  if ((actions.frames === 0 && !idle) || frame % 10 === 0) keepClientsAlive();
  if (frame % 30 === 0) keepSleepersAlive();
  if (idle) {
    const request = takeRequest();
    idle = request === undefined || !begin(request);
    return;
  }
  if (actions.frames > 0) {
    actions.frames -= 1;
    return;
  }
  const { afterwards } = actions;
  actions.afterwards = undefined;
  afterwards?.();
  settling = isBusy() || afterwards !== undefined ? SETTLING_FRAMES : settling - 1;
  if (settling > 0) return;
  memory.output.trace.push(...instrument.takeTrace());
  const [seen, sight] = pcall(look);
  answer(seen ? literal(sight) : `!${tostring(sight)}`);
  isDelivered = undefined;
  settling = SETTLING_FRAMES;
  if (live) idle = true;
  else while (!begin(io.read("*l") ?? os.exit(3)));
}

/** An action that cannot begin is answered at once. */
function begin(request: string): boolean {
  const [name, a, b, c] = parseLiteral(request) as [string, unknown, unknown, unknown];
  const [ok, caught] = pcall(perform, name, a, b, c);
  if (!ok) refuse(name, caught);
  return ok;
}

/** The rewritten LuaCs puts its own prefix on what Lua prints, and prints a frame late. */
function catchConsole(): void {
  const parameters = ["System.String", "Microsoft.Xna.Framework.Color", "System.Boolean", "System.Boolean"];
  patch(
    "DebugConsole",
    "NewMessage",
    "Before",
    (_, call) => {
      const text = call.get("msg") as string | undefined;
      call.skip();
      if (text === undefined || text.includes("[Lua] [CrewSwap]")) return;
      // The mod's own report of a fault may quote where it was.
      const isLuaError =
        text.includes("LUA ERROR") || (text.includes(".lua:(") && !text.startsWith("[CrewSwap] "));
      (call.get("isError") === true || isLuaError ? memory.output.errors : memory.output.console).push(text);
    },
    parameters,
  );
}

function catchPrinting(): void {
  const { print } = globals;
  globals.print = (text: string) => {
    memory.output.console.push(text);
    print(text);
  };
}

catchPrinting();
setStage();
if (live) markRealCharacters();
Hook.Add("think", "agent", onFrame);
const bench = memory.measuring === true ? new Bench(actions, isBusy) : undefined;
if (bench === undefined) {
  catchConsole();
  catchPackets();
  instrument.install(globals as never);
}
