import type { CaseName } from "../bench/figure";
import { CAMPAIGN } from "../world/world";
import type { RealActions } from "./actions";
import { ClientVoice } from "./bench-client";
import type { Meter } from "./bench-meter";
import { blow, remove, spawnMonster, startFabricator } from "./bench-props";
import { activate } from "./deeds";
import { characters, clients, Game, globals } from "./game";
import { chatPacket, clientAt, deliver, enter, keepClientsAlive, seatOf } from "./players";

/** One go at a case. Only `run` is measured, with the frames after it if the case has any. */
export interface Trial {
  readonly run?: (this: void) => void;
  /** Fails unless the trial did what its name says, and puts things back. */
  readonly finish?: (this: void) => void;
}

export interface Case {
  /**
   * An `instant` is over when `run` returns, and a `command` is an instant that means nothing without the mod.
   * A `state` lasts, and is measured per frame. An `event` goes on until the game is at rest again.
   */
  readonly kind: "instant" | "command" | "state" | "event";
  /** Comes once, before the trials. */
  readonly prepare?: (this: void, client: any) => void;
  readonly trial: (this: void, client: any) => Trial;
  /** Whether it sends a packet to every client. */
  readonly tellsAll?: boolean;
}

/** The agent keeps an outpost's own events from starting. These are some of the game's, which wait for a player. */
const OUTPOST_EVENTS =
  "givingdirections soundinthevent impromptuengineering goodsamaritan propaganda tastetest sleightofhand mediator blackmarket fanclub";

export function demand(holds: boolean, what: string): void {
  if (!holds) error(`the benchmark went wrong: ${what}`);
}

function isBorrowing(client: any): boolean {
  return (client.Character.Name as string).startsWith("Bot");
}

function freeBot(): any {
  const bots = characters().filter(
    (body) => body.IsOnPlayerTeam === true && body.IsBot === true && !body.IsIncapacitated,
  );
  return bots.find((body) => (body.Name as string).startsWith("Bot")) ?? error("no bot is free");
}

function saying(client: any, text: string): () => void {
  const packet = chatPacket(client, text);
  return () => deliver(client, packet);
}

/** Whether the client is where a request meant it to be. */
type Arrival = (client: any, bot: any) => boolean;

const isInBot: Arrival = (client, bot) => client.Character === bot;
const isInMechanic: Arrival = (client) =>
  isBorrowing(client) && client.Character.Info.Job.Prefab.Identifier.Value === "mechanic";

function switching(prepare: () => void, packetFor: (client: any, bot: any) => any, arrived = isInBot): Case {
  return {
    kind: "command",
    prepare,
    tellsAll: true,
    trial: (client) => {
      const bot = freeBot();
      const packet = packetFor(client, bot);
      return {
        run: () => deliver(client, packet),
        finish: () => {
          demand(arrived(client, bot), "a switch was refused");
          saying(client, "!swap home")();
        },
      };
    },
  };
}

function withMonster(act: (monster: any, client: any) => () => void): Case {
  return {
    kind: "instant",
    trial: (client) => {
      const monster = spawnMonster();
      return { run: act(monster, client), finish: () => remove(monster) };
    },
  };
}

export function cases(actions: RealActions, meter: Meter, withMod: boolean): Record<CaseName, Case> {
  const voice = new ClientVoice();
  const greetAll = (): void => {
    meter.attach();
    for (const client of clients()) deliver(client, voice.hello(client));
    if (withMod) voice.hearSnapshot(clients()[0], meter.sent[meter.sent.length - 1]);
    meter.detach();
  };
  const byChat = (wordsFor: (bot: any) => string, arrived?: Arrival): Case =>
    switching(greetAll, (client, bot) => chatPacket(client, `!swap ${wordsFor(bot)}`), arrived);
  let leaver: { seat: number; name: string };
  return {
    "an idle frame": { kind: "state", prepare: greetAll, trial: () => ({}) },
    "a frame with a working fabricator": {
      kind: "state",
      trial: (client) => {
        const fabricator = startFabricator(client.Character);
        return {
          finish: () => {
            demand(fabricator.IsActive === true && fabricator.HasPower === true, "the fabricator stopped");
            fabricator.IsActive = false;
          },
        };
      },
    },
    "ordinary chat": {
      kind: "instant",
      trial: (client) => {
        client.ChatSpamSpeed = 0;
        return { run: saying(client, "The reactor is on fire") };
      },
    },
    "a monster's spawn": {
      kind: "instant",
      trial: () => {
        let monster: any;
        return { run: () => (monster = spawnMonster()), finish: () => remove(monster) };
      },
    },
    "a monster's death": withMonster(
      (monster) => () => monster.Kill(globals.CauseOfDeathType.Unknown, undefined, false, true),
    ),
    "a hit by a player": withMonster((monster, client) => blow(client.Character, monster)),
    "a hit by a monster": withMonster((monster, client) => blow(monster, client.Character)),
    "a switch by chat, by quoted full name": byChat((bot) => `"${bot.Name}"`),
    "a switch by packet": switching(greetAll, (client, bot) => voice.request(client, bot)),
    "a switch by chat, by name": byChat((bot) => (bot.Name as string).split(" ")[0] ?? ""),
    "a switch by chat, by number": byChat(() => `${clients().length + 1}`),
    "a switch by chat, to the next": byChat(() => "next", isBorrowing),
    "a switch by chat, by full name": byChat((bot) => bot.Name),
    "a switch by chat, by job": byChat(() => "mechanic", isInMechanic),
    "a switch by chat, by the start of a job": byChat(() => "mech", isInMechanic),
    "a switch among ten running events": switching(
      () => {
        greetAll();
        for (const name of OUTPOST_EVENTS.split(" ")) activate(name);
      },
      (client, bot) => voice.request(client, bot),
    ),
    list: { kind: "command", trial: (client) => ({ run: saying(client, "!swap list") }) },
    "a join": {
      kind: "event",
      prepare: (client) => {
        leaver = { seat: seatOf(client), name: client.Name };
        actions.disconnect(leaver.seat, false);
      },
      trial: () => ({
        run: () => {
          const person = { mark: 0, name: leaver.name, job: "mechanic", money: 0 };
          actions.connect({ ...leaver, admin: false, language: "English", person });
          const client = clientAt(leaver.seat);
          enter(client);
          // Late in a round, the game kicks a client that has acknowledged no event.
          keepClientsAlive();
          deliver(client, voice.hello(client));
        },
        finish: () => demand(clientAt(leaver.seat).Character !== undefined, "a player got no body"),
      }),
    },
    "a frame while all are borrowing": {
      kind: "state",
      prepare: () => {
        greetAll();
        if (withMod) for (const client of clients()) deliver(client, voice.request(client, freeBot()));
      },
      trial: () => ({
        finish: () => {
          const borrowing = clients().every((client) => isBorrowing(client));
          demand(borrowing === withMod, "someone is not borrowing");
        },
      }),
    },
    "a save": {
      kind: "event",
      trial: () => ({
        run: () => actions.saveAndQuit(),
        finish: () => demand(!Game.RoundStarted, "the round did not end"),
      }),
    },
    "a round start": {
      kind: "event",
      prepare: () => {
        if (Game.RoundStarted) actions.saveAndQuit();
      },
      trial: () => ({
        run: () => actions.loadCampaign(CAMPAIGN, false),
        finish: () => demand(Game.RoundStarted, "no round started"),
      }),
    },
    "a frame with every player down": {
      kind: "state",
      prepare: () => {
        greetAll();
        for (const client of clients()) {
          if (withMod) saying(client, "!swap home")();
          client.Character?.Kill(globals.CauseOfDeathType.Unknown, undefined, false, true);
        }
      },
      trial: () => ({
        finish: () => {
          const down = clients().every(({ Character }) => Character?.IsDead !== false);
          demand(down && (!withMod || Game.RoundStarted), "the round was not held open for the dead");
        },
      }),
    },
  };
}
