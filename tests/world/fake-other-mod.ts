import type { Character } from "../../fakes/server/character";
import type { Client } from "../../fakes/server/client";
import { ANSWER } from "./deeds";
import { FakeDeeds } from "./fake-deeds";

function nameOf(body: unknown): string {
  return (body as Character | undefined)?.Info?.Name ?? "nobody";
}

/** What befalls a body, and what another mod does through CrewSwap's hooks. */
export abstract class FakeOtherMod extends FakeDeeds {
  private tell(line: string): void {
    this.game.outputs.console(ANSWER + line);
  }

  harm(mark: number, how: "wound" | "choke" | "crush"): void {
    const body = this.body(mark);
    if (how === "crush") body.PressureTimer = 1;
    else body.afflictions.push(how === "wound" ? "blunttrauma" : "oxygenlow");
  }

  speak(mark: number): void {
    this.game.server.sendChat("Hello", this.body(mark));
  }

  callOut(mark: number, words: string): void {
    this.game.server.sendOrder(words, this.body(mark));
  }

  listenAsMod(vetoed: number): void {
    const { lua } = this.game;
    lua.listen("crewswap.switched", (client, to, from) =>
      this.tell(`${(client as Client).Name} ${nameOf(to)} ${nameOf(from)}`),
    );
    lua.listen("crewswap.veto", (_, body) =>
      lua.bridge.fromLua(body) === this.body(vetoed) ? "it is in surgery" : undefined,
    );
  }

  askForHome(seat: number): void {
    this.tell(nameOf(this.game.lua.fire("crewswap.home", this.client(seat))));
  }

  makeHome(seat: number, mark: number): void {
    const body = mark === 0 ? "Mira" : this.body(mark);
    this.tell(tostring(this.game.lua.fire("crewswap.makehome", this.client(seat), body)));
  }
}
