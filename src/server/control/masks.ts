import { isShownAtHome } from "../../core/homes";
import type { Whereabouts } from "../../core/homes";
import type { Override } from "../../platform/overrides";
import type { Crew } from "../crew/crew";
import { presentBody } from "../crew/member";
import { ownInfo } from "../crew/players";
import type { Player } from "../crew/players";

// Overrides that show the game a player in another body for the length of one method. Clients hear nothing of them.

export function shownIn(player: Player, shown: Character | undefined): Override {
  const { client } = player;
  return (undo) => {
    const own = ownInfo(player);
    const { Character: body, CharacterInfo: info, UsingFreeCam: freeCam, HasSpawned: spawned } = client;
    undo(() => {
      client.Character = body;
      client.CharacterInfo = info;
      client.UsingFreeCam = freeCam;
      client.HasSpawned = spawned;
    });
    client.Character = shown;
    client.CharacterInfo = own;
  };
}

/** `IsBot` and its kin go by this flag. */
export function shownAs(body: Character, driven: boolean): Override {
  return (undo) => {
    const was = body.IsRemotePlayer;
    undo(() => (body.IsRemotePlayer = was));
    body.IsRemotePlayer = driven;
  };
}

/** `IsBot` needs the AI too. */
export function shownAsBot({ minds }: Crew, body: Character): Override {
  return (undo) => {
    shownAs(body, false)(undo);
    if (body.AIController === undefined) undo(() => minds.detach(body));
    minds.attach(body);
  };
}

function whereaboutsOf({ client, home, driving }: Player): Whereabouts {
  const [body, own] = [client.Character, presentBody(home)];
  let where: Whereabouts["body"] = driving === undefined ? "stranger" : "crew";
  if (body === undefined) where = "none";
  else if (body === own) where = "home";
  else if (body.IsHusk) where = "husk";
  if (own === undefined) return { body: where, home: home === undefined ? "none" : "gone" };
  return { body: where, home: own.IsDead ? "dead" : "alive" };
}

/** A save shows the bodies that they really drive as bots. Pay leaves out whoever is in none, as the game does. */
export function everyoneAtHome(crew: Crew, purpose: "save" | "pay"): Override {
  return (undo) => {
    for (const player of crew.players.all) {
      if (!isShownAtHome(whereaboutsOf(player))) continue;
      const body = player.client.Character;
      if (purpose === "pay" && body === undefined) continue;
      if (purpose === "save" && body !== undefined) shownAsBot(crew, body)(undo);
      shownIn(player, presentBody(player.home))(undo);
    }
  };
}
