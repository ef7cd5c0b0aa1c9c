import { isShownAtHome } from "../../core/homes";
import type { Whereabouts } from "../../core/homes";
import type { Override } from "../../platform/overrides";
import type { Crew } from "../crew/crew";
import { presentBody } from "../crew/member";
import type { Player } from "../crew/players";

// Overrides that show the game a player in another body for the length of one method. Clients hear nothing of them.

export function shownIn({ client, home }: Player, shown: Character | undefined): Override {
  return (undo) => {
    const { Character: body, CharacterInfo: info, UsingFreeCam: freeCam, HasSpawned: spawned } = client;
    undo(() => {
      client.Character = body;
      client.CharacterInfo = info;
      client.UsingFreeCam = freeCam;
      client.HasSpawned = spawned;
    });
    client.Character = shown;
    client.CharacterInfo = home?.info;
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

function whereaboutsOf({ client, home, driving }: Player): Whereabouts {
  const [body, own] = [client.Character, presentBody(home)];
  let where: Whereabouts["body"] = driving === undefined ? "stranger" : "crew";
  if (body === undefined) where = "none";
  else if (body === own) where = "home";
  else if (body.IsHusk) where = "husk";
  if (own === undefined) return { body: where, home: home === undefined ? "none" : "gone" };
  return { body: where, home: own.IsDead ? "dead" : "alive" };
}

/** With `asBots`, the bodies that they really drive count as bots meanwhile. */
export function everyoneAtHome(crew: Crew, asBots: boolean): Override {
  return (undo) => {
    for (const player of crew.players.all) {
      if (!isShownAtHome(whereaboutsOf(player))) continue;
      const body = player.client.Character;
      if (asBots && body !== undefined) shownAs(body, false)(undo);
      shownIn(player, presentBody(player.home))(undo);
    }
  };
}
