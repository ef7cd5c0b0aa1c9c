import { disagreements } from "./agreement";
import { RealGuest } from "./real-guest";
import { ask, ServerWorld } from "./server-world";
import { AFTER_LOADING, demand, eventually } from "./waiting";
import { REAL_PLAYERS } from "./world";
import type { Actions } from "./actions";
import type { Boot, Person, Observation } from "./world";

/** What tests/agent/main.ts does for real clients only. */
interface LiveActions extends Actions {
  /** Lasts until every real client has acknowledged what it has been sent. */
  deliver(): void;
  /** Whom the next character that this player makes will be. */
  make(seat: number, person: Person): void;
}

type Output = Pick<Observation, "chat" | "packets" | "console" | "errors" | "trace" | "roundsStarted">;
type ByHand = {
  [Name in keyof Actions]?: (this: void, guest: RealGuest, ...values: Parameters<Actions[Name]>) => void;
};

function noOutput(): Output {
  return { chat: [], packets: [], console: [], errors: [], trace: [], roundsStarted: 0 };
}

/** A real server on which the first seats are real clients. After every action, each must agree with the server. */
export class ClientWorld extends ServerWorld {
  readonly guests = REAL_PLAYERS.map((name) => new RealGuest(name));
  /** Runs once, when this client is next seen in a round's opening pan. */
  duringPan: { readonly guest: RealGuest; readonly run: (this: void) => void } | undefined;
  private output = noOutput();
  private latest!: Observation;
  private benched = new LuaSet<number>();
  private readonly names: Record<number, string | undefined> = {};

  /** What a real player does with their own mouse and keyboard. The server's agent does the rest. */
  private readonly byHand: ByHand = {
    enterRound: (guest) => guest.enterRound(),
    returnToLobby: (guest) => guest.returnToLobby(),
    chat: (guest, _, text) => guest.chat(text),
    disconnect: (guest, seat, kicked) => {
      demand(!kicked, "a real client cannot be kicked: it would be left on a screen without Lua");
      guest.quit();
      eventually(() => {
        demand(
          this.onServer("deliver").players.every((each) => each.seat !== seat),
          `${guest.name} has not left`,
        );
      });
    },
    createNewCharacter: (guest, seat, person) => {
      this.onServer("make", seat, person);
      guest.createNewCharacter();
    },
    takeOverBot: (guest, _, mark) => guest.takeOverBot(this.nameOf(mark)),
    fire: (guest, _, mark) => guest.fire(this.nameOf(mark)),
    rename: (guest, _, mark, name) => {
      guest.rename(this.nameOf(mark), name);
      // A benched bot has no body to show it.
      this.names[mark] = name;
    },
    toggleBench: (guest, _, mark) => guest.clickInHr(this.nameOf(mark), "bench"),
  };

  private nameOf(mark: number): string {
    return this.names[mark] ?? error(`${mark} has never had a body`);
  }

  private gather(sight: Observation): Observation {
    const { output } = this;
    this.output = {
      chat: [...output.chat, ...sight.chat],
      packets: [...output.packets, ...sight.packets],
      console: [...output.console, ...sight.console],
      errors: [...output.errors, ...sight.errors],
      trace: [],
      roundsStarted: output.roundsStarted + sight.roundsStarted,
    };
    for (const { mark, name } of sight.bodies) this.names[mark] = name;
    if (sight.roundsStarted > 0) this.benched = new LuaSet();
    for (const mark of sight.bench) this.benched.add(mark);
    for (const guest of this.present()) {
      if (!sight.running) guest.place = "lobby";
      else if (sight.roundsStarted > 0) guest.place = "round";
    }
    this.latest = sight;
    return sight;
  }

  private onServer<Name extends keyof LiveActions>(
    name: Name,
    ...values: Parameters<LiveActions[Name]>
  ): Observation {
    return this.gather(super.perform(name as "wait", ...(values as [number])));
  }

  /** A line in the server's log, by which to find one's way in it. */
  note(text: string): void {
    ask("note", text);
  }

  present(): RealGuest[] {
    return this.guests.filter(({ place }) => place !== "away");
  }

  /** Side by side, since a game takes a while to start. */
  connect(guests: readonly RealGuest[]): void {
    const absent = guests.filter(({ place }) => place === "away");
    for (const guest of absent) guest.beginConnecting();
    eventually(() => {
      const late = absent.filter((guest) => !guest.nudge());
      demand(late.length === 0, `${late.map(({ name }) => name).join(" and ")} did not reach the lobby`);
    }, AFTER_LOADING);
    for (const guest of absent) guest.closeNotices();
  }

  private awaitArrival(guest: RealGuest): void {
    eventually(() => {
      const view = guest.view();
      const { duringPan } = this;
      if (duringPan?.guest === guest && view.screen === "round" && view.panning && view.rows.length > 0) {
        this.duringPan = undefined;
        duringPan.run();
      }
      if (view.summaryButton !== undefined && !view.panning) guest.closeSummary();
      const hasArrived = view.screen === guest.place && !view.panning && view.summaryButton === undefined;
      demand(
        hasArrived && view.unsent === 0,
        `${guest.name} is at "${view.screen}", and should be at "${guest.place}"`,
      );
    }, AFTER_LOADING);
  }

  private demandAgreement(): void {
    const sight = this.onServer("deliver");
    for (const guest of this.present().filter(({ place }) => place === "round")) {
      const found = disagreements(sight, guest.view(), {
        seat: this.guests.indexOf(guest) + 1,
        hasClientHalf: guest.hasClientHalf,
        benched: this.benched,
      });
      demand(found.length === 0, `${guest.name}'s client disagrees with the server: ${found.join("; ")}`);
    }
  }

  /** The mod's messages and players' public ones, as for a simulated player, and the errors of the mod's Lua. */
  private readNews(guest: RealGuest): void {
    const seat = this.guests.indexOf(guest) + 1;
    for (const news of guest.takeNews()) {
      const { where, sender, text } = news;
      guest.news.push(news);
      if (where === "chat" && sender === "CrewSwap") this.output.chat.push({ seat, text });
      else if (where === "chat" && sender !== "") this.output.chat.push({ seat, text: `(public) ${text}` });
      else if (text.includes(".lua:(") || (text.includes("[CL]") && text.includes("[CrewSwap] OFF ")))
        this.output.errors.push(`${guest.name}'s client: ${text}`);
    }
  }

  private settle(): Observation {
    const isFirst = (guest: RealGuest): number => (guest === this.duringPan?.guest ? 0 : 1);
    for (const guest of this.present().sort((a, b) => isFirst(a) - isFirst(b))) this.awaitArrival(guest);
    eventually(() => this.demandAgreement());
    for (const guest of this.present()) this.readNews(guest);
    const { output } = this;
    this.output = noOutput();
    return { ...this.latest, ...output };
  }

  override reset(boot: Boot, files: Record<string, string>): Observation {
    for (const guest of this.guests) guest.abandon();
    this.output = noOutput();
    this.duringPan = undefined;
    return super.reset(boot, files);
  }

  override restart(boot: Boot): Observation {
    for (const guest of this.guests) guest.quit();
    return super.restart(boot);
  }

  override perform<Name extends keyof Actions>(
    name: Name,
    ...values: Parameters<Actions[Name]>
  ): Observation {
    const [first] = values as unknown[];
    const action = this.byHand[name] as
      ((this: void, guest: RealGuest, ...values: unknown[]) => void) | undefined;
    const guest = action === undefined ? undefined : this.guests[(first as number) - 1];
    if (name === "connect") {
      const joiner = this.guests[(first as { seat: number }).seat - 1];
      if (joiner !== undefined) this.connect([joiner]);
    }
    if (guest !== undefined) action?.(guest, ...values);
    else this.onServer(name, ...(values as Parameters<LiveActions[Name]>));
    return this.settle();
  }
}
