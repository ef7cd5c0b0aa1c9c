import { answer } from "./deeds";
import { afflict, bodyOf } from "./events";
import { Game, globals, Hook, id } from "./game";
import type { Body, Player } from "./game";
import { clientAt } from "./players";
import { orderFor, orderMessages, spawnItem } from "./posts";
import { RealStories } from "./stories";

function nameOf(body: Body | undefined): string {
  return body?.Info?.Name ?? "nobody";
}

/** What befalls a body, and what another mod does through CrewSwap's hooks. */
export class RealOtherMod extends RealStories {
  harm(mark: number, how: "wound" | "choke" | "crush"): void {
    const body = bodyOf(mark);
    if (how === "wound") afflict(body, "organdamage", 20);
    else if (how === "choke") body.Oxygen = 50;
    else {
      const { X, Y } = body.WorldPosition;
      // Out of the hull, and deep enough for the pressure to tell.
      body.TeleportTo(globals.Vector2.__new(X, (Y as number) - 3000));
    }
  }

  speak(mark: number): void {
    Game.Server.SendChatMessage("Hello", globals.ChatMessageType.Default, undefined, bodyOf(mark));
  }

  callOut(mark: number, words: string): void {
    const body = bodyOf(mark);
    const order = orderFor("reactor", body);
    Game.Server.SendOrderChatMessage(orderMessages().__new(order, words, undefined, body, true));
  }

  listenAsMod(vetoed: number): void {
    Hook.Add("crewswap.switched", "agent", (client: Player, to: Body, from: Body) =>
      answer(client.Name, nameOf(to), nameOf(from)),
    );
    Hook.Add("crewswap.veto", "agent", (_: Player, body: Body) =>
      body === bodyOf(vetoed) ? "it is in surgery" : undefined,
    );
  }

  askForHome(seat: number): void {
    answer(nameOf(Hook.Call("crewswap.home", clientAt(seat)) as Body | undefined));
  }

  makeHome(seat: number, mark: number): void {
    answer(tostring(Hook.Call("crewswap.makehome", clientAt(seat), mark === 0 ? "Mira" : bodyOf(mark))));
  }

  /** With Neurotrauma's own code: the surgeon takes out both brains, and puts the donor's in the other body. */
  transplantBrain(surgeon: number, donor: number, host: number): void {
    const { NT, HF, LimbType } = globals;
    const doctor = bodyOf(surgeon);
    for (const skill of ["medical", "surgery"]) doctor.Info?.SetSkillLevel(id(skill), 100);
    const head = (mark: number): any => bodyOf(mark).AnimController.GetLimb(LimbType.Head);
    for (const mark of [host, donor]) {
      HF.SetAfflictionLimb(bodyOf(mark), "retractedskin", LimbType.Head, 100);
      HF.SetAffliction(bodyOf(mark), "brainswap", 100);
      NT.ItemMethods.organscalpel_brain(
        spawnItem("organscalpel_brain", doctor),
        doctor,
        bodyOf(mark),
        head(mark),
      );
    }
    this.frames = 10;
    this.afterwards = () => {
      const brain = (globals.Item.ItemList as any[]).find(
        (item) =>
          item.Prefab.Identifier.Value === "braintransplant" && item.Description === nameOf(bodyOf(donor)),
      );
      NT.ItemMethods.braintransplant(brain, doctor, bodyOf(host), head(host));
    };
  }
}
