import { readSettings } from "../core/settings";
import { log } from "../platform/log";
import { decode, rewind } from "../protocol/codec";
import { CHANNEL, following, PROTOCOL_VERSION } from "../protocol/messages";
import type { Message } from "../protocol/messages";
import { readRows } from "../protocol/rows";
import type { Row } from "../protocol/rows";
import type { ClientPlatform } from "./mod";
import type { KnownCrew } from "./known-crew";
import { Outbox } from "./outbox";

const FROM_SERVER = {
  call: true,
  mismatch: true,
  welcome: true,
  snapshot: true,
  changes: true,
  rules: true,
  declined: true,
  offer: true,
} as const;
const GREETINGS = 8;
const SECONDS_BETWEEN_GREETINGS = 3;

/** @noSelf */
export interface CrewEvents {
  /** Any row may have changed, and it may be another round. */
  replaced(): void;
  ruled(): void;
  changed(rows: readonly Row[]): void;
  /** The server has put this player in another body, or in none. */
  moved(from: number | undefined, to: number | undefined): void;
  declined(serial: number): void;
  offered(body: number): void;
}

/** The client's side of the protocol. LuaCs drops a message that has no handler yet, so the client speaks first. */
export class Connection {
  private listening = false;
  private welcomed = false;
  private greetingsLeft = 0;
  private epoch: number | undefined;
  private sequence = 0;
  private serial = 0;
  private readonly outbox: Outbox;
  private readonly greetAgainSoon: (this: void) => void;

  constructor(
    private readonly platform: ClientPlatform,
    private readonly crew: KnownCrew,
    private readonly events: CrewEvents,
  ) {
    this.outbox = new Outbox(platform);
    this.greetAgainSoon = platform.timer("network", "greeting", SECONDS_BETWEEN_GREETINGS, () => {
      this.repeatGreeting();
    });
  }

  /** Whether the rules are true, and a command would be heard. */
  isWelcome(): boolean {
    return this.welcomed;
  }

  /** Whether the rows are true, and a request would be heard. */
  isLive(): boolean {
    return this.welcomed && this.epoch !== undefined;
  }

  greet(): void {
    this.epoch = undefined;
    this.welcomed = false;
    if (!Game.IsMultiplayer) return;
    if (!this.listening) {
      const receive = this.platform.guard("network", "message", (input: ReadMessage) => {
        const message = decode(input, FROM_SERVER);
        rewind(input);
        if (message !== undefined) this.receive(message);
      });
      Networking.Receive(CHANNEL, (input) => {
        receive(input, undefined);
      });
      this.listening = true;
    }
    this.greetingsLeft = GREETINGS;
    this.repeatGreeting();
  }

  private repeatGreeting(): void {
    // In the lobby there is a welcome but no snapshot.
    const answered = Game.RoundStarted ? this.isLive() : this.welcomed;
    if (answered || this.greetingsLeft === 0 || !Game.IsMultiplayer) return;
    this.greetingsLeft -= 1;
    this.outbox.post("hello", { kind: "hello", version: PROTOCOL_VERSION });
    this.greetAgainSoon();
  }

  /** Returns its serial. */
  request(body: number): number {
    this.serial = following(this.serial);
    this.postRequest("request", this.serial, body);
    return this.serial;
  }

  /** Returns whether the last request had not left yet. */
  withdrawRequest(): boolean {
    return this.outbox.withdraw("request");
  }

  repeatRequest(serial: number, body: number): void {
    this.postRequest("repeat", serial, body);
  }

  /** `body` is the one that this player drives. */
  seekOffer(body: number): void {
    this.serial = following(this.serial);
    this.postRequest("offer", this.serial, body);
  }

  /** As if typed after `!swap`. Of those on one subject that have to wait, only the last is sent. */
  command(text: string, subject = text): void {
    this.outbox.post(subject, { kind: "command", text });
  }

  private postRequest(subject: string, serial: number, body: number): void {
    const { epoch } = this;
    if (epoch !== undefined) this.outbox.post(subject, { kind: "request", epoch, serial, body });
  }

  private receive(message: Message<keyof typeof FROM_SERVER>): void {
    const { crew, events } = this;
    if (message.kind === "call") {
      this.greet();
    } else if (message.kind === "mismatch") {
      this.greetingsLeft = 0;
      log(
        `the server speaks protocol ${message.version} and this client ${PROTOCOL_VERSION}: use the chat commands`,
      );
    } else if (message.kind === "welcome") {
      this.welcomed = true;
      this.serial = message.serial;
      crew.me = Game.Client.SessionId;
    } else if (message.kind === "rules") {
      crew.active = message.active;
      crew.settings = readSettings(message.settings);
      events.ruled();
    } else if (message.kind === "declined") {
      events.declined(message.serial);
    } else if (message.kind === "offer") {
      events.offered(message.body);
    } else {
      const rows = readRows(message.rows);
      if (rows === undefined) return;
      if (message.kind === "snapshot") this.replace(message, rows);
      else if (this.isLive()) this.change(message.sequence, rows);
    }
  }

  private replace({ epoch, sequence }: Message<"snapshot">, rows: readonly Row[]): void {
    this.epoch = epoch;
    this.sequence = sequence;
    this.crew.rows = new LuaMap();
    for (const row of rows) this.crew.rows.set(row.body, row);
    this.events.replaced();
  }

  private change(sequence: number, rows: readonly Row[]): void {
    if (sequence !== following(this.sequence)) {
      this.greet();
      return;
    }
    this.sequence = sequence;
    const { crew } = this;
    const entered = rows.find(
      (row) => crew.isMine(row) && crew.rows.has(row.body) && !crew.isMine(crew.rows.get(row.body)),
    );
    const left = rows.find((row) => !crew.isMine(row) && crew.isMine(crew.rows.get(row.body)));
    for (const row of rows) crew.rows.set(row.body, row);
    if (entered !== undefined || left !== undefined) this.events.moved(left?.body, entered?.body);
    this.events.changed(rows);
  }
}
