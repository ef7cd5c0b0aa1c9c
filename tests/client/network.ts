import { ClientEngine } from "../../fakes/client/client-engine";
import type { Widget } from "../../fakes/client/widgets";
import type { Setup } from "../../fakes/luacs";
import type { Packet } from "../../fakes/message";
import type { FakeWorld } from "../world/fake-world";
import type { Play } from "../world/play";
import type { Staging } from "../world/staging";
import { fakeScenario } from "../world/scenario";

interface Flight {
  readonly at: number;
  readonly land: (this: void) => void;
}

/** Joins fake clients, each with its own Lua and the shipped client bundle, to a fake server. */
export class Network {
  delay = 0;
  /** Loses the packets for which it returns true. */
  drops: (this: void, kind: number, toServer: boolean) => boolean = () => false;
  readonly clients: ClientEngine[] = [];
  /** The kind of each packet that a client has sent. */
  sent: number[] = [];
  private flights: Flight[] = [];

  constructor(
    private readonly play: Play,
    private readonly world: FakeWorld,
  ) {
    world.onPacket = (to, packet) => {
      this.fly(packet, false, () =>
        this.clients.find(({ client }) => client === to)?.lua.receive(packet.delivered()),
      );
    };
    let before = world.actions.game.time;
    world.actions.onFrame = () => {
      const now = world.actions.game.time;
      const due = this.flights.filter(({ at }) => at <= now);
      this.flights = this.flights.filter(({ at }) => at > now);
      for (const { land } of due) land();
      for (const client of this.clients) client.frame(now - before);
      before = now;
    };
  }

  private fly(packet: Packet, toServer: boolean, land: () => void): void {
    if (!this.drops(packet.cells[0] as number, toServer))
      this.flights.push({ at: this.world.actions.game.time + this.delay, land });
  }

  /** Starts LuaCs on a player's machine. */
  start(player: string, setup: Partial<Setup> = {}, prepare?: (game: ClientEngine) => void): ClientEngine {
    const { world, play } = this;
    const server = world.actions.game;
    const client = world.actions.client(play.seat(player));
    const language = (client.Language as unknown as { Value: { Value: string } }).Value.Value;
    const game = new ClientEngine(
      server,
      client,
      { dialect: world.dialect, sandbox: true, withMod: true, ...setup },
      language,
    );
    game.send = (packet) => {
      this.sent.push(packet.cells[0] as number);
      this.fly(packet, true, () => server.lua.receive(packet.delivered(), client));
    };
    this.clients.push(game);
    game.frame(0);
    prepare?.(game);
    game.reloadLua();
    this.settle();
    return game;
  }

  settle(): void {
    this.play.wait(0.5 + 2 * this.delay);
  }

  click(game: ClientEngine, name: string): void {
    game.release(name);
    this.settle();
  }
}

const BADGES: Record<string, string | undefined> = {
  GUIStarIconBright: "star",
  SpectateIcon: "eye",
  LockIcon: "lock",
};

/** Each row's name, and after it the caption, the badge and the frame that it has. */
export function looksOf(game: ClientEngine): string[] {
  return game.list.children.map((row) => {
    const part = (role: string): Widget | undefined => row.FindChild(`crewswap.${role}`, true);
    const marks = [
      part("caption")?.text() ?? "",
      BADGES[part("badge")?.style ?? ""] ?? "",
      part("frame") === undefined ? "" : "frame",
    ];
    return [row.label.text(), ...marks.filter((mark) => mark !== "")].join("/");
  });
}

export function toolTipOf(game: ClientEngine, name: string): string[] {
  return (game.row(name).ToolTip?.NestedStr.Value ?? "").split("\n");
}

export function clientScenario(
  name: string,
  staging: Staging,
  script: (play: Play, network: Network) => void,
): void {
  fakeScenario("FD-4", name, { players: ["Alice", "Boris"], ...staging }, (play, world) => {
    const network = new Network(play, world);
    script(play, network);
    for (const { errors, console } of network.clients) {
      const faults = staging.expectsFault === true ? [] : console.filter((line) => line.includes("OFF"));
      if (errors.length + faults.length > 0) error([...errors, ...faults].join("\n"), 0);
    }
  });
}

export const WITHOUT_HALF: Partial<Setup> = { withMod: false };
export const BOTH_KINDS = [
  { kind: "with the client half", setup: {} },
  { kind: "without the client half", setup: WITHOUT_HALF },
];
