import { Clr, identifier, plain } from "../clr";
import type { Character } from "./character";

const COMPONENT = "Barotrauma.Items.Components.ItemComponent";

export class Part extends Clr {
  readonly clr: readonly string[];

  constructor(
    readonly Item: Device,
    type: string,
  ) {
    super();
    this.clr = type === "Controller" ? ["Barotrauma.Items.Components.Controller", COMPONENT] : [COMPONENT];
  }

  GetFocusTarget(): Device | undefined {
    return this.Item.wiredTo;
  }
}

/** An item of which only the tag and the components matter. */
export class Device extends Clr {
  readonly clr = ["Barotrauma.Item"];
  readonly parts: Record<string, Part | undefined> = {};

  constructor(
    readonly ID: number,
    readonly tag: string,
    types: readonly string[],
    readonly wiredTo?: Device,
  ) {
    super();
    for (const type of types) this.parts[type] = new Part(this, type);
  }

  HasTag({ Value }: { Value: string }): boolean {
    return Value === this.tag;
  }

  GetComponentString(type: string): Part | undefined {
    return this.parts[type];
  }
}

/** `AIObjective`. Nothing carries it out: the fake has no space. */
export class Objective extends Clr {
  readonly clr: readonly string[];
  Identifier = identifier("objective");
  SourceObjective: Objective | undefined;
  Abandon = false;

  constructor(
    type: string,
    readonly station?: Part,
  ) {
    super();
    this.clr = [`Barotrauma.${type}`, "Barotrauma.AIObjective"];
  }

  GetTarget(): Part | undefined {
    return this.station;
  }
}

export const POST_METHODS = { "Barotrauma.AIObjectiveManager.SetOrder": ["order"] };

export function postStatics(): Record<string, Clr> {
  return {
    "Barotrauma.OrderTarget": plain("Barotrauma.OrderTarget", {
      __new() {
        return plain("Barotrauma.OrderTarget", {});
      },
    }),
    "Barotrauma.AIObjectiveGoTo": plain("Barotrauma.AIObjectiveGoTo", {
      __new() {
        return new Objective("AIObjectiveGoTo");
      },
    }),
    "Barotrauma.AIObjectiveOperateItem": plain("Barotrauma.AIObjectiveOperateItem", {
      __new(...values: [Part, Character, Clr, Clr, boolean, undefined, boolean, Part]) {
        return new Objective("AIObjectiveOperateItem", values[7]);
      },
    }),
  };
}
