import { mayUse, parseChat, parseCommand } from "../../core/commands";
import type { Command, Verb } from "../../core/commands";
import { words } from "../../core/words";
import { argument, now } from "../../platform/platform";
import type { Mod } from "../mod";
import { isAdmin } from "../switching/facts";
import type { Listener } from "../talk";

export type Handler = (this: void, asker: Listener, command: Command) => void;

export function roleOf(asker: Listener): "player" | "admin" | "console" {
  if (asker === undefined) return "console";
  return isAdmin(asker) ? "admin" : "player";
}

/** The two ways in which a typed command arrives: chat and the server console. */
export function installCommands(mod: Mod, handlers: Readonly<Record<Verb, Handler>>): void {
  const { platform, players, talk } = mod;
  const run = (asker: Listener, command: Command): void => {
    const { spec } = command;
    const restricted = spec.access === "admin" || asker === undefined;
    if (restricted && !mayUse(spec, roleOf(asker)))
      talk.say(asker, asker === undefined ? "command.players" : "command.admins", {});
    else if (!command.complete) talk.say(asker, "command.usage", { usage: spec.usage });
    else handlers[spec.verb](asker, command);
  };

  // The game shows each line to the spam filter and then to the hook.
  let lastText = "";
  let lastCommand: Command | undefined;
  const commandIn = (text: string): Command | undefined => {
    if (text !== lastText) lastCommand = parseChat(text);
    lastText = text;
    return lastCommand;
  };

  platform.on("chatMessage", "commands", (text: string, client: Client) => {
    const command = commandIn(text);
    if (command === undefined) return undefined;
    run(players.of(client), command);
    return true;
  });

  platform.attempt("commands", "console", () => {
    const fromConsole = platform.guard("commands", "console", (line: string[]) => {
      run(undefined, parseCommand(words(line.join(" "))));
    });
    Game.AddCommand("crewswap", "crewswap help: lists CrewSwap's commands.", (line) => {
      fromConsole(line);
    });
  });

  // The filter runs before the chat hook, and mutes and then kicks whoever repeats a line. Commands are shown to
  // nobody, so they pass unless they come faster than anyone types.
  platform.patch({
    feature: "spam-filter",
    type: "Networking.ChatMessage",
    method: "HandleSpamFilter",
    before: (_, call) => {
      if (commandIn(argument(call, "messageText") as string) === undefined) return;
      if (players.of(argument(call, "c") as Client).commands.allows(now())) call.PreventExecution = true;
    },
  });
}
