import { mayUse, parseChat, parseCommand } from "../../core/commands";
import type { Command, Verb } from "../../core/commands";
import { words } from "../../core/words";
import { now } from "../../platform/platform";
import type { Asker, Player, Players } from "../crew/players";
import type { Managing } from "../flows/managing";
import type { Repairing } from "../flows/repairing";
import { roleOf } from "../flows/reports";
import type { Reports } from "../flows/reports";
import type { Respawn } from "../flows/respawn";
import type { Switch } from "../flows/switch";
import type { Chat } from "../game/chat";
import type { Feature, ServerPlatform } from "../game/features";

/** The feature is the one that an error in the command turns off. */
type Handlers = Readonly<
  Record<Verb, readonly [Feature, (this: void, asker: Asker, command: Command) => void]>
>;

export function commandHandlers(
  reports: Reports,
  switching: Switch,
  respawn: Respawn,
  managing: Managing,
  repairing: Repairing,
): Handlers {
  return {
    status: ["commands", (asker) => reports.status(asker)],
    list: ["commands", (asker, command) => reports.list(asker, command)],
    help: ["commands", (asker) => reports.help(asker)],
    switch: ["switching", (asker, command) => switching.request(asker as Player, command)],
    next: ["switching", (asker) => switching.request(asker as Player, "next")],
    prev: ["switching", (asker) => switching.request(asker as Player, "prev")],
    home: ["switching", (asker) => switching.request(asker as Player, "home")],
    back: ["switching", (asker) => switching.request(asker as Player, "back")],
    adopt: ["switching", (asker, command) => switching.requestAdoption(asker as Player, command)],
    respawn: ["switching", (asker) => respawn.ask(asker as Player)],
    bank: ["saving", (asker) => repairing.bank(asker)],
    set: ["switching", (asker, command) => managing.set(asker, command)],
    owner: ["switching", (asker, command) => managing.owner(asker, command)],
    release: ["switching", (asker, command) => managing.release(asker, command)],
    give: ["switching", (asker, command) => managing.give(asker, command)],
    check: ["saving", (asker) => repairing.check(asker)],
    restore: ["saving", (asker, command) => repairing.restore(asker, command)],
    import: ["saving", (asker, command) => repairing.import(asker, command)],
  };
}

/** The two ways in which a typed command arrives: chat and the server console. */
export class Commands {
  /** The game shows each line to the spam filter and then to the hook. */
  private lastText = "";
  private lastCommand: Command | undefined;

  constructor(
    private readonly platform: ServerPlatform,
    private readonly players: Players,
    private readonly chat: Chat,
    private readonly handlers: Handlers,
  ) {}

  install(): void {
    const { platform } = this;
    const fromConsole = platform.guard("commands", "console", (line: string[]) =>
      this.runLine(undefined, line.join(" ")),
    );
    platform.on("chatMessage", "commands", (text: string, client: Client) => {
      const command = this.commandIn(text);
      if (command !== undefined) this.run(client, command);
      return command && true;
    });
    platform.attempt("commands", "console", () => {
      Game.AddCommand("crewswap", "crewswap help: lists CrewSwap's commands.", (line) => {
        fromConsole(line);
      });
    });
  }

  /** Commands are shown to nobody, so they skip the spam filter unless they come faster than anyone types. */
  skipsSpamFilter(text: string, client: () => Client): boolean {
    return this.commandIn(text) !== undefined && this.players.of(client()).commands.allows(now());
  }

  private commandIn(text: string): Command | undefined {
    if (text !== this.lastText) this.lastCommand = parseChat(text);
    this.lastText = text;
    return this.lastCommand;
  }

  /** What follows `!swap`, from the console or a client's own interface. */
  runLine(client: Client | undefined, line: string): void {
    this.run(client, parseCommand(words(line)));
  }

  /** No error gets out of here, so a command is never passed on as chat. */
  private run(client: Client | undefined, command: Command): void {
    const { verb } = command.spec;
    this.platform.attempt(this.handlers[verb][0], verb, () =>
      this.answer(client && this.players.of(client), command),
    );
  }

  private answer(asker: Asker, command: Command): void {
    const { chat } = this;
    const { spec } = command;
    // Whatever is off, players can still ask why, and go home.
    if (this.platform.health.off.commands === true && spec.verb !== "status" && spec.verb !== "home")
      chat.say(asker, "command.off", {});
    else if ((asker === undefined || spec.access === "admin") && !mayUse(spec, roleOf(asker)))
      chat.say(
        asker,
        asker === undefined
          ? "command.players"
          : command.setting?.key === "switching"
            ? "command.switching"
            : "command.admins",
        {},
      );
    else if (!command.complete) chat.say(asker, "command.usage", { usage: spec.usage });
    else this.handlers[spec.verb][1](asker, command);
  }
}
