import { Clr, List, plain } from "../clr";
import type { Character } from "./character";
import type { Client } from "./client";
import type { Engine } from "./engine";

/** Until then the game keeps every event, and a joiner gets them all. */
const SECONDS_THAT_ALL_EVENTS_ARE_KEPT = 60;

/** An event says only what it is about. What a client reads is the state at the time of sending. */
export interface EventData {
  readonly kind: "spawn" | "control" | "status" | "add to crew" | "respawns" | "money";
  readonly owner?: Client;
}

export class EntityEvent extends Clr {
  readonly clr = ["Barotrauma.Networking.ServerEntityEvent"];
  data: EventData = { kind: "respawns" };

  constructor(
    readonly entity: Clr,
    readonly ID: number,
  ) {
    super();
  }

  SetData(data: EventData): void {
    this.data = data;
  }

  repeats(entity: Clr, { kind, owner }: EventData): boolean {
    return this.entity === entity && this.data.kind === kind && this.data.owner === owner;
  }
}

/** `ServerEntityEventManager` */
export class EntityEvents extends Clr {
  readonly clr = ["Barotrauma.Networking.ServerEntityEventManager"];
  all: EntityEvent[] = [];
  /** The catch-up list for joiners. It keeps only the first of each repeated event. */
  readonly UniqueEvents = new List<EntityEvent>(
    "Barotrauma.Networking.ServerEntityEvent, DedicatedServer",
    [],
  );
  private unsent: EntityEvent[] = [];

  constructor(private readonly game: Engine) {
    super();
  }

  create(entity: Clr, data: EventData): void {
    if (this.unsent.some((event) => event.repeats(entity, data))) return;
    const event = new EntityEvent(entity, this.all.length + 1);
    event.SetData(data);
    this.all.push(event);
    this.unsent.push(event);
    if (this.UniqueEvents.items.some((each) => each.repeats(entity, data))) return;
    const copy = new EntityEvent(entity, this.UniqueEvents.Count + 1);
    copy.SetData(data);
    this.UniqueEvents.Add(copy);
  }

  markSent(): void {
    if (this.unsent.length > 0) this.unsent = [];
  }

  /** What a client that enters the round is sent before it follows `all`. */
  catchUp(client: Client): EntityEvent[] {
    const { game } = this;
    const method = "Barotrauma.Networking.ServerEntityEventManager.InitClientMidRoundSync";
    game.lua.invoke(method, this, { client }, () => undefined);
    if (game.time - game.roundStartedAt < SECONDS_THAT_ALL_EVENTS_ARE_KEPT) return [...this.all];
    const { items } = this.UniqueEvents;
    if (items.some(({ ID }, index) => ID !== index + 1)) game.error("a joiner waits for a missing event");
    // `ClientReadIngame` takes a client for caught up when it lacks only the last, and goes on from the newest.
    return [...items.slice(0, -1), ...this.all.slice(-1)];
  }

  clear(): void {
    this.all = [];
    this.unsent = [];
    this.UniqueEvents.Clear();
  }
}

export function eventStatics(): Record<string, Clr> {
  return {
    "Barotrauma.Character+ControlEventData": plain("Barotrauma.Character+ControlEventData", {
      __new(owner: Client) {
        return plain("Barotrauma.Character+ControlEventData", { kind: "control", owner });
      },
    }),
    "Barotrauma.Character+AddToCrewEventData": plain("Barotrauma.Character+AddToCrewEventData", {
      __new() {
        return plain("Barotrauma.Character+AddToCrewEventData", { kind: "add to crew" });
      },
    }),
    "Barotrauma.Character+UpdateMoneyEventData": plain("Barotrauma.Character+UpdateMoneyEventData", {
      __new() {
        return plain("Barotrauma.Character+UpdateMoneyEventData", { kind: "money" });
      },
    }),
    "Barotrauma.Networking.ServerEntityEvent": plain("Barotrauma.Networking.ServerEntityEvent", {
      __new(entity: Character, id: number) {
        return new EntityEvent(entity, id);
      },
    }),
  };
}
