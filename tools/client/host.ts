import path from "node:path";
import { setTimeout as pause } from "node:timers/promises";
import { Host } from "../server/host.ts";
import { OwnServer } from "./hosting.ts";
import { ThrowawayClient } from "./throwaway.ts";

const FIRST_DISPLAY = 70;

/** Serves tests/world/client-world.ts: a live server, and a real game for each player who asks for one. */
export class ClientHost extends Host {
  private readonly clients = new Map<string, ThrowawayClient>();
  private readonly ownServer = new OwnServer();
  private readonly game: string;
  private readonly output: string;

  /** Logs and screenshots go into `output`. */
  constructor(server: string, game: string, output: string) {
    super(server, path.join(output, "server.log"), "live");
    this.game = game;
    this.output = output;
  }

  private clientOf(player: string): ThrowawayClient {
    const display = `:${FIRST_DISPLAY + this.clients.size}`;
    const client =
      this.clients.get(player) ??
      new ThrowawayClient(this.game, player, display, path.join(this.output, `${player}.log`));
    this.clients.set(player, client);
    return client;
  }

  private async operate(client: ThrowawayClient, [verb, ...words]: string[]): Promise<string> {
    const [first = "", second = ""] = words;
    if (verb === "ask") return client.ask(first, Number(second));
    if (verb === "news") return client.takeNews();
    if (verb === "running") return String(client.isRunning());
    if (verb === "screenshot") {
      const file = path.join(this.output, `${first.replace(/\W+/g, "-").replace(/^-/, "")}.png`);
      await client.display.screenshot(file);
      return file;
    }
    if (verb === "xdotool") await client.display.xdotool(words);
    if (verb === "shrink") await client.display.shrinkWindow();
    if (verb === "enlarge") await client.display.enlargeWindow();
    if (verb === "install") client.install(first);
    if (verb === "start") await client.start(this.server.port);
    if (verb === "menu") await OwnServer.prepare(client);
    if (verb === "serve") return String(this.ownServer.start(client));
    if (verb === "served") return this.ownServer.console();
    if (verb === "unserve") this.ownServer.stop();
    if (verb === "stop") await client.stop();
    return client.saves;
  }

  override async answer(request: string): Promise<string> {
    const [verb, first = "", ...words] = request.split("\t");
    if (verb === "client") return this.operate(this.clientOf(first), words);
    if (verb === "port") return String(this.server.port);
    if (verb === "note") this.agent.log(`# ${new Date().toISOString().slice(11, 23)} ${first}`);
    if (verb === "pause") return pause(Number(first) * 1000, "");
    return super.answer(request);
  }

  protected override async dispose(): Promise<void> {
    this.ownServer.stop();
    await Promise.all([
      super.dispose(),
      ...[...this.clients.values()].map((client) => client[Symbol.asyncDispose]()),
    ]);
  }
}
