import { Clr, Dictionary, Enumerable, identifier, List } from "../clr";
import type { Character } from "./character";
import type { Client } from "./client";

type Tag = Clr & { Value: string };

function listOf(bodies: Character[]): List<Character> {
  return new List("Barotrauma.Entity, DedicatedServer", bodies);
}

/** A `ScriptedEvent` that only waits, or with a `Traitor` a `TraitorEvent`. Its actions would go by `cached`. */
export class ScriptedEvent extends Clr {
  readonly clr: string[];
  readonly tags: { readonly tag: Tag; readonly listed: Character[]; readonly cached: Character[] }[] = [];

  constructor(readonly Traitor?: Client) {
    super();
    this.clr = [...(Traitor === undefined ? [] : ["Barotrauma.TraitorEvent"]), "Barotrauma.ScriptedEvent"];
  }

  get Targets(): Dictionary {
    return new Dictionary(this.tags.map(({ tag, listed }) => [tag, listOf(listed)]));
  }

  GetTargets({ Value }: Tag): List<Character> {
    return listOf(this.tags.find(({ tag }) => tag.Value === Value)?.cached ?? []);
  }

  AddTarget({ Value }: { Value: string }, body: Character): void {
    const known = this.tags.find(({ tag }) => tag.Value === Value);
    if (known === undefined) this.tags.push({ tag: identifier(Value), listed: [body], cached: [body] });
    else for (const list of [known.listed, known.cached]) if (!list.includes(body)) list.push(body);
  }
}

export class EventManager extends Clr {
  readonly clr = ["Barotrauma.EventManager"];
  events: ScriptedEvent[] = [];

  get ActiveEvents(): Enumerable {
    return new Enumerable(this.events);
  }

  EntitySpawned(): void {
    // No event here finds its targets by a predicate.
  }
}
